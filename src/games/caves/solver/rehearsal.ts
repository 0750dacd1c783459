import { ADVENTURER, CLEARS, FILLER, MEMBERS, MINER, NOWHERE, OPEN, type Places, type Step, WALKS } from './cavern.js';
import type { Outline } from './outline.js';

/** Past this many, failed positions are forgotten. That costs time but no answers. */
const MEMORY = 400_000;

/**
 * Searches the real rules for a plan of a tightened outline in at most `limit` moves. This is where the order of
 * moves is settled, and who stands in whose way.
 */
export function rehearse(outline: Outline, limit: number): Step[] | 'none' | 'interrupted' {
  const { cavern, ground, toTreasure, tours, stopBits } = outline;
  const { meter, sides } = cavern;
  const size = ground.length;
  const at: Places = [...cavern.starts];
  const stopsLeft: Places = [0, tours[MINER].allStops, tours[FILLER].allStops];
  const present = MEMBERS.filter((member) => at[member] !== NOWHERE);
  const cleared = new ClearedSets();
  const failedWith = new Map<number, number>();
  const backwards: Step[] = [];
  let interrupted = false;

  /** `spare` is how many moves are left over the sum of the three walks. */
  const search = (spare: number, set: number): boolean => {
    if (at[ADVENTURER] === cavern.treasure) return true;
    const key = ((set * size + at[0]) * size + at[1]) * size + at[2];
    if ((failedWith.get(key) ?? -1) >= spare) return false;
    meter.spend(8);
    interrupted ||= meter.turnOver() || cleared.count > MEMORY / 4;
    if (interrupted) return false;

    for (const member of present) {
      const from = at[member];
      const stops = stopsLeft[member];
      const before = member === ADVENTURER ? (toTreasure[from] as number) : tours[member].remaining(from, stops);
      for (const side of sides) {
        const to = from + side;
        const kind = ground[to] as number;
        if (!(kind & (WALKS[member] | CLEARS[member])) || to === at[0] || to === at[1] || to === at[2]) continue;
        const clears = kind === CLEARS[member];
        const stopsAfter = clears ? stops & ~(stopBits[to] as number) : stops;
        const after = member === ADVENTURER ? (toTreasure[to] as number) : tours[member].remaining(to, stopsAfter);
        const wasted = 1 + after - before;
        if (wasted > spare) continue;

        at[member] = to;
        stopsLeft[member] = stopsAfter;
        if (clears) ground[to] = OPEN;
        const won = search(spare - wasted, clears ? cleared.add(set, to) : set);
        at[member] = from;
        stopsLeft[member] = stops;
        ground[to] = kind;
        if (won) {
          backwards.push({ member, from, to });
          return true;
        }
      }
    }
    if (failedWith.size > MEMORY) failedWith.clear();
    failedWith.set(key, spare);
    return false;
  };

  if (search(limit - outline.bound, 0)) return backwards.reverse();
  return interrupted ? 'interrupted' : 'none';
}

/** Numbers the sets of cleared caves as they turn up, so that a whole position fits in one number. 0 is the empty set. */
class ClearedSets {
  /** Each set is spelt with one character a cave, in rising order. */
  readonly #spellings: string[] = [''];
  readonly #numbers = new Map<string, number>();

  get count(): number {
    return this.#spellings.length;
  }

  add(set: number, cave: number): number {
    const old = this.#spellings[set] as string;
    let index = 0;
    while (index < old.length && old.charCodeAt(index) < cave) index++;
    const spelling = old.slice(0, index) + String.fromCharCode(cave) + old.slice(index);
    const known = this.#numbers.get(spelling);
    if (known !== undefined) return known;
    this.#numbers.set(spelling, this.count);
    return this.#spellings.push(spelling) - 1;
  }
}
