// This file fights a campaign's battles many times on a `Battlefield`, and counts how they end.
import { expected } from '../../../core/errors.js';
import type { FortuneRecord } from '../model/attributes.js';
import type { Prospect } from '../model/campaign-view.js';
import { might } from '../model/damage.js';
import type { MobView } from '../model/mob.js';
import { Battlefield, type PackedStats, packStats } from '../odds/battlefield.js';
import { Chance } from '../odds/chance.js';
import { ROAD_SPRING_HEALS, SPARE_CARDS } from './constants.js';
import { bestOrder, withFortune } from './heuristics.js';

export interface Scenario {
  /** The parties fight one after another. The next party starts when the party before it is defeated. */
  readonly parties: readonly (readonly MobView[])[];
  /** The first `dealt` parties already hold fortune cards. The other parties choose cards from `fortunes`. */
  readonly dealt: number;
  readonly fortunes: readonly FortuneRecord[];
  readonly battles: readonly (readonly MobView[])[];
  /** The knights attack this monster first, and then the others in the best order. */
  readonly first?: MobView;
  readonly spring?: boolean;
}

/** A Holder has a knight's stats and estimated strength while he holds one particular fortune card. */
interface Holder {
  readonly figures: PackedStats;
  readonly might: number;
}

const MOST_TRIALS = 4000;
/** If no knight is defeated in this many simulations, a defeat is very unlikely, so the simulations stop early. */
const SAFE_AFTER = 500;
/** Preparing one simulation takes about as much time as simulating this many attacks. */
const SETTING_UP = 150;

/** Simulates the battles repeatedly, for about `attacks` attacks in total. Every call uses the same random numbers. */
export function simulate({ parties, dealt, fortunes, battles, first, spring }: Scenario, attacks: number): Prospect {
  const orders = battles.map((group) =>
    bestOrder(expected(parties[0]), group).sort((a, b) => Number(b === first) - Number(a === first)),
  );
  const stages = orders.map((order) => ({ foes: order.map((foe) => packStats(foe, foe.hp)), wins: 0, falls: 0 }));
  const choices = parties.map((party, index) =>
    party.map((knight) => holdersOf(knight, index < dealt ? [] : fortunes, orders.flat())),
  );
  const field = new Battlefield('campaign');
  const chance = Chance.fromSeed('', 'forecast');

  function fightUntilBeaten(): void {
    let sent = 0;
    field.knights = 0;
    for (const stage of stages) {
      field.monsters = 0;
      for (const foe of stage.foes) field.addMonster(foe);
      while (field.monsters > 0) {
        if (field.knights === 0 && sent === choices.length) return;
        if (field.knights === 0) sendIn(field, expected(choices[sent++]), chance);
        const stood = field.knights;
        field.fight();
        stage.falls += stood - field.knights;
      }
      stage.wins++;
      if (spring) field.healKnights(ROAD_SPRING_HEALS);
    }
  }

  let trials = 0;
  while (trials < MOST_TRIALS && field.work + trials * SETTING_UP < attacks) {
    // Seeds that are multiples of 0x9e3779b9 (from the golden ratio) are evenly spread, so luck averages out sooner.
    field.random = Math.imul(trials + 1, 0x9e3779b9);
    fightUntilBeaten();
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

/** Returns the knight's stats with each of the fortune cards. With no cards, it returns only his current stats. */
function holdersOf(knight: MobView, fortunes: readonly FortuneRecord[], foes: readonly MobView[]): Holder[] {
  const views = fortunes.length > 0 ? fortunes.map((card) => withFortune(knight, card)) : [knight];
  return views.map((view) => ({ figures: packStats(view, view.hp), might: might(view, foes) }));
}

/** Draws fortune cards and adds the party to `field`. Each knight in turn picks the card that makes him strongest. */
function sendIn(field: Battlefield, party: readonly Holder[][], chance: Chance): void {
  const cards: number[] = [];
  while (cards.length < party.length + SPARE_CARDS) cards.push(chance.below(expected(party[0]).length));
  for (const holders of party) {
    const holding = (card: number): Holder => holders[card] as Holder;
    const taken = cards.reduce((best, card) => (holding(card).might > holding(best).might ? card : best));
    field.addKnight(holding(taken).figures);
    // Remove the chosen card: overwrite it with the last card, and then drop the last card.
    cards[cards.indexOf(taken)] = cards.at(-1) as number;
    cards.pop();
  }
}
