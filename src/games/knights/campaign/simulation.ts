// Monte Carlo simulation of campaign battles. A forecast needs millions of attacks and `CombatEngine` makes an event of
// each, so this copy of the rules tracks only health. Tests compare its results with real play.
import { expected } from '../../../core/errors.js';
import { type FortuneRecord, SIDES } from '../model/attributes.js';
import type { Prospect } from '../model/campaign-view.js';
import type { MobView } from '../model/mob.js';
import { Chance } from '../odds/chance.js';
import { SPARE_CARDS, SPRING_HEALS, SURE_HIT } from './constants.js';
import { bestOrder, might, withFortune } from './heuristics.js';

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

interface PackedMob {
  hp: number;
  readonly maxHp: number;
  readonly armor: number;
  readonly hitModifier: number;
  readonly sides: number;
}

/** A knight as one fortune would make him. */
interface Option {
  readonly knight: MobView;
  readonly might: number;
}

interface Tally {
  wins: number;
  falls: number;
}

const MOST_TRIALS = 2000;
/** What lining up a trial costs, in attacks. */
const SETTING_UP = 150;

/** Repeats a scenario until it has spent about `attacks` attacks. */
export function simulate(scenario: Scenario, attacks: number): Prospect {
  const simulation = new Simulation(scenario);
  let trials = 0;
  do {
    simulation.trial();
    trials++;
  } while (trials < MOST_TRIALS && simulation.attacks + trials * SETTING_UP < attacks);
  let fallen = 0;
  const battles = simulation.tallies.map(({ wins, falls }) => {
    fallen += falls;
    return { win: wins / trials, falls: fallen / trials };
  });
  const whole = expected(battles.at(-1));
  return battles.length > 1 ? { ...whole, battles } : whole;
}

class Simulation {
  attacks = 0;
  /** For each battle, over all trials. */
  readonly tallies: readonly Tally[];
  readonly #chance = Chance.fromSeed('', 'forecast');
  readonly #scenario: Scenario;
  readonly #battles: readonly (readonly MobView[])[];
  /** For each party that has yet to choose, each knight and each fortune. */
  readonly #options: readonly (Option[][] | undefined)[];

  constructor(scenario: Scenario) {
    const { parties, dealt, fortunes, battles, first } = scenario;
    this.#scenario = scenario;
    this.tallies = battles.map(() => ({ wins: 0, falls: 0 }));
    this.#battles = battles.map((group) => {
      const order = bestOrder(parties[0] ?? [], group);
      return first && order.includes(first) ? [first, ...order.filter((monster) => monster !== first)] : order;
    });
    const foes = this.#battles.flat();
    const optionsOf = (bare: MobView): Option[] =>
      fortunes.map((card) => withFortune(bare, card)).map((knight) => ({ knight, might: might(knight, foes) }));
    this.#options = parties.map((party, index) =>
      index < dealt || fortunes.length === 0 ? undefined : party.map(optionsOf),
    );
  }

  /** Fights the battles in turn, until one is lost. */
  trial(): void {
    let sent = 0;
    let knights: PackedMob[] = [];
    for (const [index, group] of this.#battles.entries()) {
      const tally = expected(this.tallies[index]);
      const monsters = group.map(pack);
      while (monsters.length > 0) {
        if (knights.length > 0) this.#round(knights, monsters, tally);
        else if (sent < this.#scenario.parties.length) knights = this.#party(sent++).map(pack);
        else return;
      }
      tally.wins++;
      if (!this.#scenario.spring) continue;
      for (const knight of knights)
        knight.hp = Math.min(knight.maxHp, knight.hp + Math.ceil(knight.maxHp * SPRING_HEALS));
    }
  }

  /** A party with its fortunes: each knight in turn takes the card that does most for him. */
  #party(index: number): readonly MobView[] {
    const options = this.#options[index];
    if (!options) return expected(this.#scenario.parties[index]);
    const table: number[] = [];
    while (table.length < options.length + SPARE_CARDS) table.push(this.#chance.below(this.#scenario.fortunes.length));
    return options.map((choices) => {
      table.sort((a, b) => expected(choices[a]).might - expected(choices[b]).might);
      return expected(choices[expected(table.pop())]).knight;
    });
  }

  #round(knights: PackedMob[], monsters: PackedMob[], tally: Tally): void {
    const target = monsters[0] as PackedMob;
    for (const knight of knights) {
      this.#attack(knight, monsters, target.hp > 0 ? 0 : this.#chance.below(monsters.length));
      if (monsters.length === 0) return;
    }
    for (const monster of monsters) {
      if (this.#attack(monster, knights, this.#chance.below(knights.length))) tally.falls++;
      if (knights.length === 0) return;
    }
  }

  /** Says whether the defender fell, and if so takes it from its side. */
  #attack(attacker: PackedMob, side: PackedMob[], place: number): boolean {
    const defender = side[place] as PackedMob;
    const roll = 1 + this.#chance.below(20);
    this.attacks++;
    if (roll < SURE_HIT && roll + attacker.hitModifier <= defender.armor) return false;
    defender.hp -= 1 + this.#chance.below(attacker.sides);
    if (defender.hp <= 0) side.splice(place, 1);
    return defender.hp <= 0;
  }
}

function pack({ hp, maxHp, armor, hitModifier, damageDie }: MobView): PackedMob {
  return { hp, maxHp, armor, hitModifier, sides: SIDES[damageDie] };
}
