import {
  ADVENTURER,
  bitOf,
  CLEARS,
  FILLER,
  HELPERS,
  type Member,
  MINER,
  NOWHERE,
  OPEN,
  type Places,
  WALKS,
  WALL,
} from './packed-board.js';
import type { PackedMove } from './plans.js';
import type { Relaxation } from './relaxation.js';
import { ClearedSets, TranspositionTable } from './transposition-table.js';

/** A search gives up after this many sets of cleared caves, to limit its memory. Only a strict search comes near it. */
const MOST_SETS = 100_000;

/**
 * Searches depth first, move by move, for a plan that takes at most `spare` moves more than the relaxation's bound.
 * Only the members in `group` move. The others are taken off the board, and their obstacles count as cleared. In a lax
 * search the undecided obstacles count as open, and in a strict search they have to be cleared.
 */
export function searchMoves(
  relaxation: Relaxation,
  spare: number,
  group: readonly Member[],
  mode: 'lax' | 'strict',
): PackedMove[] | 'none' | 'interrupted' {
  const search = new MoveSearch(relaxation, group, mode === 'strict');
  relaxation.board.meter.spend(30);
  if (search.wins(spare, 0)) return search.backwards.reverse();
  return search.interrupted ? 'interrupted' : 'none';
}

class MoveSearch {
  readonly backwards: PackedMove[] = [];
  interrupted = false;
  readonly #relaxation: Relaxation;
  readonly #strict: boolean;
  readonly #movers: readonly Member[];
  /** These kinds of obstacle count as open, because the helper who clears them is not in the group. */
  readonly #gone: number;
  readonly #at: Places = [NOWHERE, NOWHERE, NOWHERE];
  readonly #stopsLeft: Places;
  readonly #walksLeft: Places;
  readonly #sets = new ClearedSets();
  readonly #failures = new TranspositionTable();

  constructor(relaxation: Relaxation, group: readonly Member[], strict: boolean) {
    const { board, walk, tours } = relaxation;
    this.#relaxation = relaxation;
    this.#strict = strict;
    for (const member of group) this.#at[member] = board.starts[member];
    this.#movers = group.filter((member) => this.#at[member] !== NOWHERE);
    this.#gone = HELPERS.reduce((kinds, helper) => (group.includes(helper) ? kinds : kinds | CLEARS[helper]), 0);
    this.#stopsLeft = [0, tours[MINER].allStops, tours[FILLER].allStops];
    this.#walksLeft = [walk.length, tours[MINER].length, tours[FILLER].length];
  }

  /** `spare` is how many moves may still be wasted. `cleared` is the number of the set of caves cleared so far. */
  wins(spare: number, cleared: number): boolean {
    const at = this.#at;
    const walksLeft = this.#walksLeft;
    if (at[ADVENTURER] === NOWHERE ? !(walksLeft[MINER] | walksLeft[FILLER]) : !walksLeft[ADVENTURER]) return true;
    // A position also includes whether each helper has still to step off its last stop. The lowest bit of the length of
    // its remaining walk shows that.
    const progress = (cleared << 2) | ((walksLeft[MINER] & 1) << 1) | (walksLeft[FILLER] & 1);
    if (this.#failures.has(at, progress, spare)) return false;
    const { meter } = this.#relaxation.board;
    meter.spend(2 + this.#movers.length);
    this.interrupted ||= meter.turnOver() || this.#sets.count > MOST_SETS;
    if (this.interrupted) return false;

    const alone = this.#movers.find((member) => this.#isAlone(member, spare));
    const movers = alone === undefined ? this.#movers : [alone];
    // Moves that waste nothing are the likeliest to win, so they are tried first.
    for (const member of movers) if (this.#winsBy(member, false, spare, cleared)) return true;
    if (spare > 0) for (const member of movers) if (this.#winsBy(member, true, spare, cleared)) return true;
    this.#failures.add(at, progress, spare);
    return false;
  }

  #winsBy(member: Member, wasteful: boolean, spare: number, cleared: number): boolean {
    const { board, ground, access, walk, tours, stopBits } = this.#relaxation;
    const at = this.#at;
    const from = at[member];
    if (ground[from] === WALL) return false;
    const stops = this.#stopsLeft[member];
    const before = this.#walksLeft[member];
    const enters = WALKS[member] | CLEARS[member] | this.#gone;
    for (const side of board.sides) {
      const to = from + side;
      const kind = !this.#strict && this.#relaxation.isUndecided(to) ? OPEN : (ground[to] as number);
      // A helper with no stops left may dig into a forbidden obstacle and stay there, out of everyone's way.
      const retires = kind === WALL && stops === 0 && (board.ground[to] as number) & CLEARS[member];
      if (!((kind & enters && (access[to] as number) & bitOf(member)) || retires)) continue;
      if (to === at[0] || to === at[1] || to === at[2]) continue;
      const after = member === ADVENTURER ? (walk.toTreasure[to] as number) : tours[member].remaining(to, stops);
      const wasted = 1 + after - before;
      if (wasted > spare || wasted > 0 !== wasteful) continue;

      const clears = kind === CLEARS[member];
      at[member] = to;
      this.#stopsLeft[member] = clears ? stops & ~(stopBits[to] as number) : stops;
      this.#walksLeft[member] = after;
      if (clears) ground[to] = OPEN;
      const won = this.wins(spare - wasted, clears ? this.#sets.add(cleared, to) : cleared);
      if (clears) ground[to] = kind;
      at[member] = from;
      this.#stopsLeft[member] = stops;
      this.#walksLeft[member] = before;
      if (!won) continue;
      this.backwards.push({ member, from, to });
      return true;
    }
    return false;
  }

  /**
   * A member is alone if it still has to move, and no other member can come to any cave beside it. The order of moves
   * then makes no difference, so only this member's moves are tried. The method is called partial order reduction.
   */
  #isAlone(member: Member, spare: number): boolean {
    if (this.#walksLeft[member] === 0) return false;
    const { board, access } = this.#relaxation;
    for (const side of board.sides) {
      const cave = this.#at[member] + side;
      if (!((access[cave] as number) & bitOf(member))) continue;
      for (const other of this.#movers) if (other !== member && this.#mayPass(other, cave, spare)) return false;
    }
    return true;
  }

  #mayPass(member: Member, cave: number, spare: number): boolean {
    const { board, access, walk, tours } = this.#relaxation;
    if (!((access[cave] as number) & bitOf(member))) return false;
    const from = this.#at[member];
    const left = this.#walksLeft[member];
    if (member !== ADVENTURER) return tours[member].mayPass(from, cave, this.#stopsLeft[member], left + spare);
    const onward = walk.toTreasure[cave] as number;
    return Math.max(board.span(from, cave), onward - left) + onward <= left + spare;
  }
}
