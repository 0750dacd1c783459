// This file fights a campaign's battles many times on a `Battlefield`, and counts how they end.
import { expected } from '../../../core/errors.js';
import type { FortuneRecord } from '../model/attributes.js';
import type { Prospect } from '../model/campaign-view.js';
import type { MobView } from '../model/mob.js';
import { Battlefield, type Figures, figuresOf } from '../odds/battlefield.js';
import { Chance } from '../odds/chance.js';
import { ROAD_SPRING_HEALS, SPARE_CARDS } from './constants.js';
import { bestOrder, might, withFortune } from './heuristics.js';

/** A Scenario says which battles to simulate, and who fights them. */
export interface Scenario {
  /** Each party takes over when the party before it has fallen. */
  readonly parties: readonly (readonly MobView[])[];
  /** This many parties, from the first, hold their fortunes already. The others choose theirs from `fortunes`. */
  readonly dealt: number;
  readonly fortunes: readonly FortuneRecord[];
  readonly battles: readonly (readonly MobView[])[];
  /** The knights attack this monster first, and then the others in the best order. */
  readonly first?: MobView;
  readonly spring?: boolean;
}

/** A Holder is a knight as one fortune would make him. */
interface Holder {
  readonly figures: Figures;
  readonly might: number;
}

const MOST_TRIALS = 3000;
/** If no knight has fallen in this many trials, a fall is very unlikely, and the other trials are skipped. */
const SAFE_AFTER = 500;
/** Setting up a trial takes about as long as this many turns of fighting. */
const SETTING_UP = 150;

/** Repeats a scenario until about `turns` turns have been fought. Every call rolls the same dice. */
export function simulate({ parties, dealt, fortunes, battles, first, spring }: Scenario, turns: number): Prospect {
  const orders = battles.map((group) =>
    bestOrder(expected(parties[0]), group).sort((a, b) => Number(b === first) - Number(a === first)),
  );
  const stages = orders.map((order) => ({ foes: order.map((foe) => figuresOf(foe, foe.hp)), wins: 0, falls: 0 }));
  const choices = parties.map((party, index) =>
    party.map((knight) => holdersOf(knight, index < dealt ? [] : fortunes, orders.flat())),
  );
  const field = new Battlefield('campaign');

  function fightUntilBeaten(chance: Chance): void {
    let sent = 0;
    let knights: Figures[] = [];
    for (const stage of stages) {
      let monsters = stage.foes;
      while (monsters.length > 0) {
        if (knights.length === 0 && sent === choices.length) return;
        if (knights.length === 0) knights = deal(expected(choices[sent++]), chance);
        const stood = knights.length;
        lineUp(field, 0, knights);
        lineUp(field, 4, monsters);
        field.fight(knights.length, monsters.length, chance.next());
        knights = survivors(field, 0, knights, spring ? ROAD_SPRING_HEALS : 0);
        monsters = survivors(field, 4, monsters, 0);
        stage.falls += stood - knights.length;
      }
      stage.wins++;
    }
  }

  const seeds = Chance.fromSeed('', 'forecast');
  let trials = 0;
  while (trials < MOST_TRIALS && field.work + trials * SETTING_UP < turns) {
    fightUntilBeaten(new Chance(seeds.next()));
    if (++trials === SAFE_AFTER && stages.every(({ falls }) => falls === 0)) break;
  }

  let fallen = 0;
  const prospects = stages.map(({ wins, falls }) => {
    fallen += falls;
    return { win: wins / trials, falls: fallen / trials };
  });
  const whole = expected(prospects.at(-1));
  return prospects.length > 1 ? { ...whole, battles: prospects } : whole;
}

/** Returns the knight as each of the fortunes would make him. With no fortunes, it returns him as he is. */
function holdersOf(knight: MobView, fortunes: readonly FortuneRecord[], foes: readonly MobView[]): Holder[] {
  const views = fortunes.length > 0 ? fortunes.map((card) => withFortune(knight, card)) : [knight];
  return views.map((view) => ({ figures: figuresOf(view, view.hp), might: might(view, foes) }));
}

/** Deals fortunes to a party. Each knight in turn takes the card that makes him strongest. */
function deal(party: readonly Holder[][], chance: Chance): Figures[] {
  const kinds = expected(party[0]).length;
  if (kinds === 1) return party.map(([only]) => expected(only).figures);
  const cards: number[] = [];
  while (cards.length < party.length + SPARE_CARDS) cards.push(chance.below(kinds));
  return party.map((holders) => {
    const holding = (card: number): Holder => holders[card] as Holder;
    const taken = cards.reduce((best, card) => (holding(card).might > holding(best).might ? card : best));
    cards.splice(cards.indexOf(taken), 1);
    return holding(taken).figures;
  });
}

function lineUp(field: Battlefield, firstSeat: number, fighters: readonly Figures[]): void {
  let seat = firstSeat;
  for (const { hp, armor, hitModifier, sides } of fighters) field.place(seat++, hp, armor, hitModifier, sides);
}

/** Returns the fighters who are standing after a battle. Each regains the share `healing` of his maximum health. */
function survivors(field: Battlefield, firstSeat: number, fighters: readonly Figures[], healing: number): Figures[] {
  const standing: Figures[] = [];
  let seat = firstSeat;
  for (const { maxHp, armor, hitModifier, sides } of fighters) {
    const left = field.hp[seat++] as number;
    const hp = healing > 0 ? Math.min(maxHp, left + Math.ceil(maxHp * healing)) : left;
    if (left > 0) standing.push({ hp, maxHp, armor, hitModifier, sides });
  }
  return standing;
}
