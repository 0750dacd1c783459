// A forecast fights one battle many times over. Each of those trials follows the real rules, and differs from a real
// battle only in what makes it quick: it tells no events, and its dice are spread evenly over the trials.

import { Dice } from '../../core/dice.js';
import { below, pointOf } from '../../games/knights/campaign/lattice.js';
import type { Blow } from '../../games/knights/model/combat-engine.js';
import type { Mob } from '../../games/knights/model/mob.js';
import { SilentBattle } from './battle.js';
import type { Companion, Foe } from './fighters.js';

/** Each fighter has this many of the lattice's dimensions for his own rolls. */
const DIMENSIONS = 1 << 20;

/** These dice read their rolls from the campaign's lattice, so that good and bad luck cancel in fewer trials. */
class LatticeDice extends Dice {
  point = 0;
  dimension = 0;

  override between(least: number, most: number): number {
    return least + below(most - least + 1, this.point, this.dimension++);
  }
}

const dice = new LatticeDice([1, 0, 0, 0]);

/** One of a forecast's battles. The same `number` always gives the same rolls. */
export class Trial extends SilentBattle {
  readonly #point: number;
  readonly #fighters: readonly Mob[];
  /** How many blows each fighter has dealt. */
  readonly #blows: number[];

  constructor(knights: readonly Companion[], monsters: readonly Foe[], number: number) {
    super(knights, monsters, dice);
    this.#point = pointOf(number);
    this.#fighters = [...knights, ...monsters];
    this.#blows = this.#fighters.map(() => 0);
  }

  /** A fighter's fifth blow, say, has the same two dimensions in every trial: one to hit, and one for the damage. */
  protected override settle(blow: Blow): { roll: number; damage: number } {
    const seat = this.#fighters.indexOf(blow.attacker);
    const dealt = this.#blows[seat] ?? 0;
    this.#blows[seat] = dealt + 1;
    dice.point = this.#point;
    dice.dimension = seat * DIMENSIONS + 2 * dealt;
    return super.settle(blow);
  }
}
