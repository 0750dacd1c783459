// The campaign's odds by plain Monte Carlo: independent dice, rolled one by one, and no early stop.

import { expected } from '../src/core/errors.js';
import { ROAD_SPRING_HEALS, SPARE_CARDS } from '../src/games/knights/campaign/constants.js';
import { choicesIn, withHealth } from '../src/games/knights/campaign/forecast.js';
import { bestOrder, withFortune } from '../src/games/knights/campaign/heuristics.js';
import type { Scenario } from '../src/games/knights/campaign/simulation.js';
import { campaignOf } from '../src/games/knights/campaign/situation.js';
import { type FortuneRecord, SURE_HIT } from '../src/games/knights/model/attributes.js';
import type { Prospect, Prospects } from '../src/games/knights/model/campaign-view.js';
import { might } from '../src/games/knights/model/damage.js';
import { cardOf } from '../src/games/knights/model/fortune.js';
import type { MobView } from '../src/games/knights/model/mob.js';
import { type KnightsView, partyOf } from '../src/games/knights/model/rules.js';
import { type PackedStats, packStats } from '../src/games/knights/odds/battlefield.js';
import { Chance } from '../src/games/knights/odds/chance.js';

const ATTACKS = 2_000_000;
const MOST_TRIALS = 2000;
const SETTING_UP = 150;
const BISECTIONS = 9;

type PackedMob = Omit<PackedStats, 'hp'> & { hp: number };
const pack = (view: MobView): PackedMob => packStats(view, view.hp);

/** `effort` multiplies the trials, and changes the dice. */
export function plainForecast(state: KnightsView, fortunes: readonly FortuneRecord[], effort = 1): Prospects {
  const [campaign, party] = [campaignOf(state), partyOf(state)];
  const choices = state.status === 'fortune' ? cardChoices(state, effort) : choicesIn(state, campaign, party, fortunes);
  return Object.fromEntries(
    choices.map(([command, scenario]) => [command, sample(scenario, ATTACKS / choices.length, effort)]),
  );
}

function cardChoices(state: KnightsView, effort: number): [string, Scenario][] {
  const [{ roads, lord, offer, chooser }, party] = [campaignOf(state), partyOf(state)];
  const monsters = roads.at(-1)?.battles.at(-1) ?? lord.filter(({ hp }) => hp > 0);
  let [least, most] = [1, 5000];
  const match = (knights: readonly MobView[]): Scenario => {
    return { parties: [knights], dealt: 1, fortunes: [], battles: [withHealth(monsters, Math.sqrt(least * most))] };
  };
  for (let step = 0; step < BISECTIONS + Math.log2(effort) / 2; step++) {
    if (sample(match(party), ATTACKS / 3 / BISECTIONS, effort).win > 0.5) least = Math.sqrt(least * most);
    else most = Math.sqrt(least * most);
  }
  return offer.map((card, index) => [
    `take ${index + 1}`,
    match(party.map((knight) => (knight.id === chooser ? withFortune(knight, cardOf(card)) : knight))),
  ]);
}

function sample(
  { parties, dealt, fortunes, battles, first, spring }: Scenario,
  budget: number,
  effort: number,
): Prospect {
  const chance = Chance.fromSeed(`${effort}`, 'baseline');
  const orders = battles.map((group) =>
    bestOrder(expected(parties[0]), group).sort((a, b) => Number(b === first) - Number(a === first)),
  );
  const optionsOf = (bare: MobView) =>
    fortunes.map((card) => withFortune(bare, card)).map((knight) => ({ knight, might: might(knight, orders.flat()) }));
  const options = parties.map((party, index) => (index < dealt ? undefined : party.map(optionsOf)));
  let [trials, wins, falls, attacks] = [0, 0, 0, 0];

  function send(index: number): readonly MobView[] {
    const party = options[index];
    if (!party) return expected(parties[index]);
    const table: number[] = [];
    while (table.length < party.length + SPARE_CARDS) table.push(chance.below(fortunes.length));
    return party.map((his) => {
      table.sort((a, b) => expected(his[a]).might - expected(his[b]).might);
      return expected(his[expected(table.pop())]).knight;
    });
  }

  function trial(): boolean {
    let sent = 0;
    let knights: PackedMob[] = [];
    for (const order of orders) {
      const monsters = order.map(pack);
      while (monsters.length > 0) {
        if (knights.length === 0 && sent === parties.length) return false;
        if (knights.length === 0) knights = send(sent++).map(pack);
        const standing = knights.length;
        attacks += round(knights, monsters, chance);
        falls += standing - knights.length;
      }
      for (const knight of spring ? knights : [])
        knight.hp = Math.min(knight.maxHp, knight.hp + Math.ceil(knight.maxHp * ROAD_SPRING_HEALS));
    }
    return true;
  }

  for (; trials < MOST_TRIALS * effort && attacks + trials * SETTING_UP < budget * effort; trials++)
    if (trial()) wins++;
  return { win: wins / trials, falls: falls / trials };
}

/** Returns the number of attacks. */
function round(knights: PackedMob[], monsters: PackedMob[], chance: Chance): number {
  const target = monsters[0] as PackedMob;
  for (const knight of knights)
    if (monsters.length > 0) attack(knight, monsters, target.hp > 0 ? 0 : chance.below(monsters.length), chance);
  const attacks = knights.length + monsters.length;
  for (const monster of monsters)
    if (knights.length > 0) attack(monster, knights, chance.below(knights.length), chance);
  return attacks;
}

function attack({ hitModifier, sides }: PackedMob, foes: PackedMob[], place: number, chance: Chance): void {
  const foe = foes[place] as PackedMob;
  const roll = 1 + chance.below(20);
  if (roll >= SURE_HIT || roll + hitModifier > foe.armor) foe.hp -= 1 + chance.below(sides);
  if (foe.hp <= 0) foes.splice(place, 1);
}
