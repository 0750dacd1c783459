import { bitOf, CLEARS, FAR, type Helper, NOWHERE, type PackedBoard } from './packed-board.js';
import type { Walk } from './walk.js';

/** A helper can be required to clear at most this many obstacles, because each one doubles the size of the tables. */
export const MAX_STOPS = 11;

/** A helper's walk ends with one extra move, because nobody can use a cleared cave until the helper leaves it. */
const STEP_OFF = 1;

/**
 * A gap is a part of a tour where a detour could be inserted. `leave` and `rejoin` hold every cave's distance from the
 * gap's two ends, and `rest` counts the tour's other moves. A gap at the end of the tour has no `rejoin`.
 */
interface Gap {
  readonly leave: Int16Array;
  readonly rejoin: Int16Array | undefined;
  readonly rest: number;
}

/** A tour is one helper's shortest walk through its stops, which are the obstacles that it is required to clear. */
export class Tour implements Walk {
  /** The obstacles that the helper must clear. A subset of them is a number, with one bit for each index here. */
  readonly stops: number[] = [];
  length = 0;
  caves: Int16Array = new Int16Array(0);
  readonly via: Int16Array;
  readonly #helper: Helper;
  readonly #board: PackedBoard;
  readonly #start: number;
  /** One table of distances for each obstacle in `stops`, and then one for the helper's starting cave. */
  readonly #tables: Int16Array[] = [];
  readonly #between = new Int32Array((MAX_STOPS + 1) ** 2);
  /** For each subset of `stops`, and each obstacle in it: the fewest moves to visit the subset, starting there. */
  #onward = new Int32Array(0);
  /** For each subset of `stops`, and each obstacle in it: the fewest moves to visit the subset, ending there. */
  #sofar = new Int32Array(0);

  constructor(board: PackedBoard, helper: Helper) {
    this.#board = board;
    this.#helper = helper;
    this.via = board.newTable();
    this.#start = board.starts[helper];
  }

  get allStops(): number {
    return (1 << this.stops.length) - 1;
  }

  get layers(): Int16Array {
    return this.#table(this.stops.length);
  }

  get depth(): number {
    return this.stops.reduce((most, stop) => Math.max(most, this.layers[stop] as number), 0);
  }

  measure(access: Uint8Array): void {
    const board = this.#board;
    const stops = this.stops;
    const count = stops.length;
    if (this.#start === NOWHERE) return;
    for (let from = 0; from <= count; from++) {
      if (from === this.#tables.length) this.#tables.push(board.newTable());
      const table = board.flood(access, [stops[from] ?? this.#start], bitOf(this.#helper), this.#table(from));
      for (let to = 0; to < count; to++) this.#between[from * count + to] = table[stops[to] as number] as number;
    }
    this.caves = board.flooded();
    if (this.#onward.length < count << count) {
      this.#onward = new Int32Array(count << count);
      this.#sofar = new Int32Array(count << count);
    }
    this.#fillWalks();
    this.length = this.remaining(this.#start, this.allStops);
  }

  /** Returns the fewest moves from `cave` to visit the obstacles in `set`, which has one bit for each of `stops`. */
  remaining(cave: number, set: number): number {
    let best = set === 0 ? 0 : FAR;
    for (let bits = set; bits; bits &= bits - 1) {
      const stop = lowestBit(bits);
      best = Math.min(best, (this.#table(stop)[cave] as number) + this.onward(stop, set));
    }
    return best;
  }

  /** Checks whether a walk from `from` to all the obstacles in `set` might also visit `cave`, within `most` moves. */
  mayPass(from: number, cave: number, set: number, most: number): boolean {
    if (this.#board.span(from, cave) + this.remaining(cave, set) <= most) return true;
    const count = this.stops.length;
    const spare = most - this.remaining(from, set);
    for (let bits = set; bits; bits &= bits - 1) {
      const stop = lowestBit(bits);
      const out = this.#table(stop)[cave] as number;
      if (out - STEP_OFF <= spare) return true;
      for (let rest = bits & (bits - 1); rest; rest &= rest - 1) {
        const other = lowestBit(rest);
        if (out + (this.#table(other)[cave] as number) - (this.#between[stop * count + other] as number) <= spare)
          return true;
      }
    }
    return false;
  }

  onward(stop: number, set: number): number {
    return this.#onward[set * this.stops.length + stop] as number;
  }

  measureDetours(_: Uint8Array, longest: number): void {
    const { via, caves } = this;
    const [ground, clears] = [this.#board.ground, CLEARS[this.#helper]];
    via.fill(FAR);
    if (caves.length === 0) return;
    const gaps = this.#gaps(longest);
    for (const { leave, rejoin, rest } of gaps) {
      for (let index = 0; index < caves.length; index++) {
        const cave = caves[index] as number;
        const onward = rejoin ? (rejoin[cave] as number) : ground[cave] === clears ? STEP_OFF : 0;
        const length = rest + (leave[cave] as number) + onward;
        if (length < (via[cave] as number)) via[cave] = length;
      }
    }
    this.#board.meter.spend(2 + ((gaps.length * caves.length) >> 4));
  }

  path(ground: Uint8Array): number[] {
    const path: number[] = [];
    for (let cave = this.#start, set = this.allStops; set; ) {
      const left = this.remaining(cave, set);
      let stop = 0;
      while (!((set >> stop) & 1) || (this.#table(stop)[cave] as number) + this.onward(stop, set) !== left) stop++;
      this.#board.descend(ground, this.#table(stop), cave, path);
      cave = this.stops[stop] as number;
      set ^= 1 << stop;
    }
    return path;
  }

  #table(stop: number): Int16Array {
    return this.#tables[stop] as Int16Array;
  }

  /** Fills `#onward` and `#sofar` by the Held–Karp algorithm: each subset's result comes from its smaller subsets. */
  #fillWalks(): void {
    const count = this.stops.length;
    const between = this.#between;
    const onward = this.#onward;
    const sofar = this.#sofar;
    for (let set = 1; set < 1 << count; set++) {
      for (let bits = set; bits; bits &= bits - 1) {
        const stop = lowestBit(bits);
        const others = set ^ (1 << stop);
        let leaving = others ? FAR : STEP_OFF;
        let arriving = others ? FAR : (between[count * count + stop] as number);
        for (let rest = others; rest; rest &= rest - 1) {
          const other = lowestBit(rest);
          const leg = between[stop * count + other] as number;
          leaving = Math.min(leaving, leg + (onward[others * count + other] as number));
          arriving = Math.min(arriving, leg + (sofar[others * count + other] as number));
        }
        onward[set * count + stop] = leaving;
        sofar[set * count + stop] = arriving;
      }
    }
    this.#board.meter.spend(((count * count) << count) >> 6);
  }

  #gaps(longest: number): Gap[] {
    const count = this.stops.length;
    const all = this.allStops;
    if (count === 0) return [{ leave: this.#table(0), rejoin: undefined, rest: 0 }];
    const gaps: Gap[] = [];
    for (let stop = 0; stop < count; stop++) {
      const leave = this.#table(stop);
      const ending = this.#sofar[all * count + stop] as number;
      if (ending < longest) gaps.push({ leave, rejoin: undefined, rest: ending });
      if (this.onward(stop, all) + (this.#between[count * count + stop] as number) <= longest) {
        gaps.push({ leave: this.#table(count), rejoin: leave, rest: this.onward(stop, all) });
      }
      for (let next = 0; next < count; next++) {
        const rest = next === stop ? FAR : this.#restAround(stop, next);
        if (rest + (this.#between[stop * count + next] as number) > longest) continue;
        gaps.push({ leave, rejoin: this.#table(next), rest });
      }
    }
    this.#board.meter.spend(((count * count) << count) >> 7);
    return gaps;
  }

  /** Measures the shortest tour that visits `next` directly after `stop`, not counting the moves between the two. */
  #restAround(stop: number, next: number): number {
    const count = this.stops.length;
    const all = this.allStops;
    const others = all ^ (1 << stop) ^ (1 << next);
    let best = FAR;
    for (let earlier = others; ; earlier = (earlier - 1) & others) {
      const done = earlier | (1 << stop);
      best = Math.min(best, (this.#sofar[done * count + stop] as number) + this.onward(next, all ^ done));
      if (earlier === 0) return best;
    }
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
