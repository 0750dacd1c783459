import {
  ADVENTURER,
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
 * Depth-first search, move by move, for a plan of a tightened relaxation within `limit`. This is where the order of moves is settled,
 * and who stands in whose way.
 */
export function searchMoves(
  relaxation: Relaxation,
  limit: number,
  { group, strict }: SearchOptions,
): Step[] | 'none' | 'interrupted' {
  const { board, toTreasure, tours, stopBits } = relaxation;
  const { meter, sides } = board;
  const ground = strict ? relaxation.ground : relaxation.optimisticGround();
  const at: Places = [NOWHERE, NOWHERE, NOWHERE];
  for (const member of group) at[member] = board.starts[member];
  const movers = group.filter((member) => at[member] !== NOWHERE);
  const gone = HELPERS.reduce((kinds, helper) => (group.includes(helper) ? kinds : kinds | CLEARS[helper]), 0);
  const stopsLeft: Places = [0, tours[MINER].allStops, tours[FILLER].allStops];
  const walksLeft: Places = [relaxation.walk, tours[MINER].length, tours[FILLER].length];
  const sets = new ClearedSets();
  const failures = new TranspositionTable();
  const backwards: Step[] = [];
  let interrupted = false;

  /** `spare` is how many moves are left over the sum of the three walks. */
  const search = (spare: number, cleared: number): boolean => {
    if (at[ADVENTURER] === NOWHERE ? !(walksLeft[MINER] | walksLeft[FILLER]) : !walksLeft[ADVENTURER]) return true;
    // Whether a helper has yet to step off his last stop is part of the position, and shows in the lowest bit.
    const progress = (cleared << 2) | ((walksLeft[MINER] & 1) << 1) | (walksLeft[FILLER] & 1);
    if (failures.has(at, progress, spare)) return false;
    meter.spend(1 + movers.length);
    interrupted ||= meter.turnOver() || sets.count > MOST_SETS;
    if (interrupted) return false;

    for (const member of movers) {
      const from = at[member];
      if (ground[from] === WALL) continue;
      const stops = stopsLeft[member];
      const before = walksLeft[member];
      const enters = WALKS[member] | CLEARS[member] | gone;
      for (const side of sides) {
        const to = from + side;
        const kind = ground[to] as number;
        // A helper who is done may dig himself into a forbidden obstacle, out of everyone's way, and stays there.
        const retires = kind === WALL && stops === 0 && (board.ground[to] as number) & CLEARS[member];
        if (!(kind & enters || retires) || to === at[0] || to === at[1] || to === at[2]) continue;
        const clears = kind === CLEARS[member];
        const stopsAfter = clears ? stops & ~(stopBits[to] as number) : stops;
        const after = member === ADVENTURER ? (toTreasure[to] as number) : tours[member].remaining(to, stops);
        const wasted = 1 + after - before;
        if (wasted > spare) continue;

        at[member] = to;
        stopsLeft[member] = stopsAfter;
        walksLeft[member] = after;
        if (clears) ground[to] = OPEN;
        const won = search(spare - wasted, clears ? sets.add(cleared, to) : cleared);
        at[member] = from;
        stopsLeft[member] = stops;
        walksLeft[member] = before;
        ground[to] = kind;
        if (won) {
          backwards.push({ member, from, to });
          return true;
        }
      }
    }
    failures.add(at, progress, spare);
    return false;
  };

  meter.spend(30);
  if (search(limit - relaxation.bound, 0)) return backwards.reverse();
  return interrupted ? 'interrupted' : 'none';
}
