// Fights a scenario over and over, and counts how it ends.
import { expected } from '../../../core/errors.js';
import { type FortuneRecord, PARTY_SIZE } from '../model/attributes.js';
import type { Prospect } from '../model/campaign-view.js';
import type { MobView } from '../model/mob.js';
import { ROAD_SPRING_HEALS, SPARE_CARDS } from './constants.js';
import { bestOrder, might, withFortune } from './heuristics.js';
import { below, pointOf } from './lattice.js';
import { copy, fight, type PackedMob, pack, remove } from './packed-battle.js';

/** The battles to simulate, and who fights them. */
export interface Scenario {
  /** Each takes over when the one before has fallen. */
  readonly parties: readonly (readonly MobView[])[];
  /** How many of the parties, from the first, hold their fortunes already. The rest choose from `fortunes`. */
  readonly dealt: number;
  readonly fortunes: readonly FortuneRecord[];
  readonly battles: readonly (readonly MobView[])[];
  /** The monster that is attacked first. After it they are felled in the best order. */
  readonly first?: MobView;
  readonly spring?: boolean;
}

/** A knight as one fortune would make him. */
interface Option {
  readonly knight: PackedMob;
  readonly might: number;
}

/** A battle's monsters, in the order in which they are felled, and its results over all trials. */
interface Stage {
  readonly monsters: readonly PackedMob[];
  wins: number;
  falls: number;
}

const MOST_TRIALS = 2000;
/** With no fall in so many trials, the chance of one is hardly over 1%, and the rest are skipped. */
const SAFE_AFTER = 256;
/** What lining up a trial costs, in attacks. */
const SETTING_UP = 150;
/** The lattice's dimensions that are set aside for one deal of fortunes, or one fight. */
const DIMENSIONS = 1 << 24;

/** Repeats a scenario until it has spent about `attacks` attacks. Every call rolls the same dice. */
export function simulate(scenario: Scenario, attacks: number): Prospect {
  const simulation = new Simulation(scenario);
  const trials = simulation.run(attacks);
  let fallen = 0;
  const battles = simulation.stages.map(({ wins, falls }) => {
    fallen += falls;
    return { win: wins / trials, falls: fallen / trials };
  });
  const whole = expected(battles.at(-1));
  return battles.length > 1 ? { ...whole, battles } : whole;
}

class Simulation {
  readonly stages: readonly Stage[];
  /** For each party, each knight and each fortune. A knight who has none to choose has one option. */
  readonly #parties: readonly (readonly Option[][])[];
  readonly #spring: boolean;
  #attacks = 0;

  // `Array.from` always makes one kind of array. `map` makes two, and V8 would compile the trials again for each mix.
  constructor({ parties, dealt, fortunes, battles, first, spring = false }: Scenario) {
    const orders = battles.map((group) => {
      const order = bestOrder(parties[0] ?? [], group);
      return first && order.includes(first) ? [first, ...order.filter((monster) => monster !== first)] : order;
    });
    const foes = orders.flat();
    this.stages = Array.from(orders, (order) => ({
      monsters: Array.from(order, (monster, place) => pack(monster, PARTY_SIZE + place)),
      wins: 0,
      falls: 0,
    }));
    this.#parties = Array.from(parties, (party, index) =>
      Array.from(party, (bare, seat) => {
        const chooses = index >= dealt && fortunes.length > 0;
        const holders = chooses ? fortunes.map((card) => withFortune(bare, card)) : [bare];
        return Array.from(holders, (knight) => ({ knight: pack(knight, seat), might: might(knight, foes) }));
      }),
    );
    this.#spring = spring;
  }

  /** Returns the number of trials. */
  run(attacks: number): number {
    let trials = 0;
    do {
      this.#trial(pointOf(trials++));
      if (trials === SAFE_AFTER && this.stages.every(({ falls }) => falls === 0)) break;
    } while (trials < MOST_TRIALS && this.#attacks + trials * SETTING_UP < attacks);
    return trials;
  }

  /** Fights the battles in turn, until one is lost. */
  #trial(point: number): void {
    let sent = 0;
    let blocks = 0;
    let knights: PackedMob[] = [];
    for (const stage of this.stages) {
      const monsters: PackedMob[] = [];
      for (const monster of stage.monsters) monsters.push(copy(monster));
      while (monsters.length > 0) {
        if (knights.length === 0) {
          if (sent === this.#parties.length) return;
          knights = deal(expected(this.#parties[sent++]), point, DIMENSIONS * blocks++);
        }
        const before = knights.length;
        this.#attacks += fight(knights, monsters, point, DIMENSIONS * blocks++);
        stage.falls += before - knights.length;
      }
      stage.wins++;
      if (!this.#spring) continue;
      for (const knight of knights)
        knight.hp = Math.min(knight.maxHp, knight.hp + Math.ceil(knight.maxHp * ROAD_SPRING_HEALS));
    }
  }
}

/** A party with its fortunes: each knight in turn takes the card that does most for him. */
function deal(party: readonly Option[][], point: number, dimension: number): PackedMob[] {
  const kinds = expected(party[0]).length;
  const knights: PackedMob[] = [];
  if (kinds === 1) {
    for (const options of party) knights.push(copy((options[0] as Option).knight));
    return knights;
  }
  const table: number[] = [];
  while (table.length < party.length + SPARE_CARDS) table.push(below(kinds, point, dimension + table.length));
  for (const options of party) {
    const optionAt = (place: number): Option => options[table[place] as number] as Option;
    let best = 0;
    for (let place = 1; place < table.length; place++) if (optionAt(place).might > optionAt(best).might) best = place;
    knights.push(copy(optionAt(best).knight));
    remove(table, best);
  }
  return knights;
}
