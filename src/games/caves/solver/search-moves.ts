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
  type Step,
  WALKS,
  WALL,
} from './packed-board.js';
import type { Relaxation } from './relaxation.js';
import { ClearedSets, TranspositionTable } from './transposition-table.js';

/** Keeps memory bounded. Only a strict search can come near it. */
const MOST_SETS = 100_000;

/** Fewer members and laxer rules make a quicker search. */
interface SearchOptions {
  /** Anyone left out is in nobody's way, and has cleared his obstacles already. */
  readonly group: readonly Member[];
  /** Whether undecided obstacles have to be cleared, or count as open. */
  readonly strict: boolean;
}

/**
 * Depth-first search, move by move, for a plan of a tightened relaxation that takes at most `spare` moves more than
 * its bound. This is where the order of moves is settled, and who stands in whose way.
 */
export function searchMoves(
  relaxation: Relaxation,
  spare: number,
  options: SearchOptions,
): Step[] | 'none' | 'interrupted' {
  const search = new MoveSearch(relaxation, options);
  relaxation.board.meter.spend(30);
  if (search.wins(spare, 0)) return search.backwards.reverse();
  return search.interrupted ? 'interrupted' : 'none';
}

class MoveSearch {
  readonly backwards: Step[] = [];
  interrupted = false;
  readonly #relaxation: Relaxation;
  readonly #strict: boolean;
  readonly #movers: readonly Member[];
  /** The kinds of obstacle whose clearer is left out. */
  readonly #gone: number;
  readonly #at: Places = [NOWHERE, NOWHERE, NOWHERE];
  readonly #stopsLeft: Places;
  readonly #walksLeft: Places;
  readonly #sets = new ClearedSets();
  readonly #failures = new TranspositionTable();

  constructor(relaxation: Relaxation, { group, strict }: SearchOptions) {
    const { board, walk, tours } = relaxation;
    this.#relaxation = relaxation;
    this.#strict = strict;
    for (const member of group) this.#at[member] = board.starts[member];
    this.#movers = group.filter((member) => this.#at[member] !== NOWHERE);
    this.#gone = HELPERS.reduce((kinds, helper) => (group.includes(helper) ? kinds : kinds | CLEARS[helper]), 0);
    this.#stopsLeft = [0, tours[MINER].allStops, tours[FILLER].allStops];
    this.#walksLeft = [walk.length, tours[MINER].length, tours[FILLER].length];
  }

  /** `spare` is how many moves are left over the sum of the three walks. */
  wins(spare: number, cleared: number): boolean {
    const at = this.#at;
    const walksLeft = this.#walksLeft;
    if (at[ADVENTURER] === NOWHERE ? !(walksLeft[MINER] | walksLeft[FILLER]) : !walksLeft[ADVENTURER]) return true;
    // Whether a helper has yet to step off his last stop is part of the position, and shows in the lowest bit.
    const progress = (cleared << 2) | ((walksLeft[MINER] & 1) << 1) | (walksLeft[FILLER] & 1);
    if (this.#failures.has(at, progress, spare)) return false;
    const { meter } = this.#relaxation.board;
    meter.spend(2 + this.#movers.length);
    this.interrupted ||= meter.turnOver() || this.#sets.count > MOST_SETS;
    if (this.interrupted) return false;

    const alone = this.#movers.find((member) => this.#isAlone(member, spare));
    const movers = alone === undefined ? this.#movers : [alone];
    // Moves that waste nothing are the likeliest to win, so they go first.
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
      // A helper who is done may dig himself into a forbidden obstacle, out of everyone's way, and stays there.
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
      if (won) this.backwards.push({ member, from, to });
      if (won) return true;
    }
    return false;
  }

  /**
   * Partial order reduction. If a member must move on, and nobody else can come to any cave beside him, then every plan
   * may as well begin with his move.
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
