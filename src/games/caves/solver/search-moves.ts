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

/** To limit memory, a search stops after this many sets of cleared caves. Only `strict` mode gets near it. */
const MOST_SETS = 100_000;

/**
 * Searches depth first for a plan that is at most `spare` moves longer than the relaxation's lower bound. Only the
 * members in `group` move. The others are removed, and their obstacles count as cleared. Obstacles that are neither
 * required nor forbidden count as open in `lax` mode, but must be cleared in `strict` mode.
 */
export function searchMoves(
  relaxation: Relaxation,
  spare: number,
  group: readonly Member[],
  mode: 'lax' | 'strict',
): PackedMove[] | 'none' | 'interrupted' {
  const { board, ground, access, walk, tours, stopBits } = relaxation;
  const at = board.starts.map((start, member) => (group.includes(member as Member) ? start : NOWHERE)) as Places;
  const present = group.filter((member) => at[member] !== NOWHERE);
  const gone = HELPERS.reduce((kinds, helper) => (group.includes(helper) ? kinds : kinds | CLEARS[helper]), 0);
  const stopsLeft: Places = [0, tours[MINER].allStops, tours[FILLER].allStops];
  const walksLeft: Places = [walk.length, tours[MINER].length, tours[FILLER].length];
  const sets = new ClearedSets();
  const failures = new TranspositionTable();
  const backwards: PackedMove[] = [];
  let interrupted = false;

  board.meter.spend(30);
  if (wins(spare, 0)) return backwards.reverse();
  return interrupted ? 'interrupted' : 'none';

  /** `spare` is how many moves may still be wasted. `cleared` is the ID that `sets` gave the caves cleared so far. */
  function wins(spare: number, cleared: number): boolean {
    if (at[ADVENTURER] === NOWHERE ? !(walksLeft[MINER] | walksLeft[FILLER]) : !walksLeft[ADVENTURER]) return true;
    // `progress` holds the cleared caves, and whether each helper must still step off the last obstacle that it
    // cleared. The lowest bit of the helper's `walksLeft` shows that.
    const progress = (cleared << 2) | ((walksLeft[MINER] & 1) << 1) | (walksLeft[FILLER] & 1);
    if (failures.has(at, progress, spare)) return false;
    board.meter.spend(2 + present.length);
    interrupted ||= board.meter.turnOver() || sets.count > MOST_SETS;
    if (interrupted) return false;

    const alone = present.find((member) => isAlone(member, spare));
    const movers = alone === undefined ? present : [alone];
    // Moves that waste nothing are the likeliest to win, so they are tried first.
    for (const member of movers) if (winsBy(member, false, spare, cleared)) return true;
    if (spare > 0) for (const member of movers) if (winsBy(member, true, spare, cleared)) return true;
    failures.add(at, progress, spare);
    return false;
  }

  function winsBy(member: Member, wasteful: boolean, spare: number, cleared: number): boolean {
    const from = at[member];
    if (ground[from] === WALL) return false;
    const stops = stopsLeft[member];
    const before = walksLeft[member];
    const enters = WALKS[member] | CLEARS[member] | gone;
    for (const side of board.sides) {
      const to = from + side;
      const kind = mode === 'lax' && relaxation.isUndecided(to) ? OPEN : (ground[to] as number);
      // A helper with no required obstacles left may enter a forbidden one and stay there, where it blocks nobody.
      const retires = kind === WALL && stops === 0 && (board.ground[to] as number) & CLEARS[member];
      if (!((kind & enters && (access[to] as number) & bitOf(member)) || retires)) continue;
      if (to === at[0] || to === at[1] || to === at[2]) continue;
      const after = member === ADVENTURER ? (walk.toTreasure[to] as number) : tours[member].remaining(to, stops);
      const wasted = 1 + after - before;
      if (wasted > spare || wasted > 0 !== wasteful) continue;

      const clears = kind === CLEARS[member];
      at[member] = to;
      stopsLeft[member] = clears ? stops & ~(stopBits[to] as number) : stops;
      walksLeft[member] = after;
      if (clears) ground[to] = OPEN;
      const won = wins(spare - wasted, clears ? sets.add(cleared, to) : cleared);
      if (clears) ground[to] = kind;
      at[member] = from;
      stopsLeft[member] = stops;
      walksLeft[member] = before;
      if (!won) continue;
      backwards.push({ member, from, to });
      return true;
    }
    return false;
  }

  /**
   * A member is alone if it still has to move, and no other member can come to any cave beside it. The order of moves
   * then makes no difference, so only this member's moves are tried. The method is called partial order reduction.
   */
  function isAlone(member: Member, spare: number): boolean {
    if (walksLeft[member] === 0) return false;
    for (const side of board.sides) {
      const cave = at[member] + side;
      if (!((access[cave] as number) & bitOf(member))) continue;
      for (const other of present) if (other !== member && mayPass(other, cave, spare)) return false;
    }
    return true;
  }

  function mayPass(member: Member, cave: number, spare: number): boolean {
    if (!((access[cave] as number) & bitOf(member))) return false;
    const from = at[member];
    const left = walksLeft[member];
    if (member !== ADVENTURER) return tours[member].mayPass(from, cave, stopsLeft[member], left + spare);
    const onward = walk.toTreasure[cave] as number;
    return Math.max(board.span(from, cave), onward - left) + onward <= left + spare;
  }
}
