import {
  ADVENTURER,
  bitOf,
  CLEARS,
  clearerOf,
  EVERYONE,
  FILLER,
  HELPERS,
  type Helper,
  MEMBERS,
  type Member,
  MINER,
  OBSTACLE,
  OPEN,
  type PackedBoard,
  WALKS,
  WALL,
} from './packed-board.js';
import type { Plan } from './plans.js';
import { Tour } from './tour.js';
import { detourOf, TreasureWalk, type Walk } from './walk.js';
import { wallUpUnreachable } from './winnable.js';

/**
 * A relaxation is an easier puzzle, whose answer is a lower bound for the real one. It covers all plans that open the
 * required obstacles and none of the forbidden ones. To open an obstacle is to clear it and step off it again. The
 * bound is the sum of the three members' walks, each measured alone, with every undecided obstacle counted as open.
 */
export class Relaxation {
  readonly board: PackedBoard;
  /** This copy of the board has a wall in place of each forbidden obstacle. */
  readonly ground: Uint8Array;
  readonly walk: TreasureWalk;
  readonly tours: Readonly<Record<Helper, Tour>>;
  /** For each obstacle that must be cleared, this holds `1 << i`, where `i` is its index in `Tour.stops`. Else 0. */
  readonly stopBits: Int16Array;
  readonly walks: readonly [Walk, Walk, Walk];
  /** For each cave, this holds one bit for each member who may still enter the cave. */
  readonly access: Uint8Array;
  /**
   * The trail records each decision, so that `rewind` can undo it. An entry is a cave's number times 8, plus one bit
   * for each member who may not enter the cave. With no such bit, the entry means that a helper must clear the cave.
   */
  readonly #trail: number[] = [];
  /** This has one bit for each member whose walk must be measured again. */
  #staleWalks = EVERYONE;

  constructor(board: PackedBoard) {
    this.board = board;
    this.ground = board.ground.slice();
    this.stopBits = board.newTable();
    this.walk = new TreasureWalk(board);
    this.tours = { [MINER]: new Tour(board, MINER), [FILLER]: new Tour(board, FILLER) };
    this.walks = [this.walk, this.tours[MINER], this.tours[FILLER]];
    this.access = board.ground.map((kind) =>
      kind & (OPEN | OBSTACLE) ? EVERYONE : kind & WALKS[ADVENTURER] ? bitOf(ADVENTURER) : 0,
    );
  }

  get bound(): number {
    return this.walk.length + this.tours[MINER].length + this.tours[FILLER].length;
  }

  get decisions(): number {
    return this.#trail.length;
  }

  isUndecided(cave: number): boolean {
    return ((this.ground[cave] as number) & OBSTACLE) !== 0 && this.stopBits[cave] === 0;
  }

  tourFor(obstacle: number): Tour {
    return this.tours[clearerOf(this.board.ground[obstacle] as number)];
  }

  require(cave: number): void {
    this.stopBits[cave] = 1 << (this.tourFor(cave).stops.push(cave) - 1);
    this.#staleWalks |= bitOf(clearerOf(this.ground[cave] as number));
    this.#trail.push(cave << 3);
  }

  forbid(cave: number): void {
    this.#staleWalks |= this.access[cave] as number;
    this.ground[cave] = WALL;
    this.#bar(cave, this.access[cave] as number);
  }

  /** Undoes every decision after the first `count`. */
  rewind(count: number): void {
    // Walks are measured again after any undo, and also at count 0, where a round with a new limit may begin.
    if (this.#trail.length > count || count === 0) this.#staleWalks = EVERYONE;
    while (this.#trail.length > count) {
      const decision = this.#trail.pop() as number;
      const [cave, barred] = [decision >> 3, decision & EVERYONE];
      this.access[cave] = (this.access[cave] as number) | barred;
      this.ground[cave] = this.board.ground[cave] as number;
      if (barred) continue;
      this.tourFor(cave).stops.pop();
      this.stopBits[cave] = 0;
    }
  }

  /**
   * Closes to each member the caves that would make a plan longer than `limit`. That lengthens the walks, which closes
   * more caves, so this repeats until nothing changes. Returns whether the bound is still within the limit.
   */
  tighten(limit: number): boolean {
    do {
      const stale = this.#staleWalks;
      for (const member of MEMBERS) if (stale & bitOf(member)) this.walks[member].measure(this.access);
      const spare = limit - this.bound;
      if (spare < 0) return false;
      this.#staleWalks = 0;
      for (const member of MEMBERS) {
        const walk = this.walks[member];
        if (stale & bitOf(member)) walk.measureDetours(this.access, walk.length + spare);
      }
      for (const member of MEMBERS) this.#barLongDetours(member, spare);
    } while (this.#staleWalks);
    return true;
  }

  /** Returns true if some required obstacle can't be reached, for example because each helper waits for the other. */
  isDeadlocked(): boolean {
    const ground = this.ground.slice();
    wallUpUnreachable(this.board, ground);
    return HELPERS.some((helper) => this.tours[helper].stops.some((stop) => ground[stop] === WALL));
  }

  /** Lists the obstacles, neither required nor forbidden, that a plan enters before they have been cleared. */
  violations(plan: Plan): number[] {
    const ground = this.ground.slice();
    const violations: number[] = [];
    for (const { member, to } of plan) {
      if (ground[to] === CLEARS[member]) ground[to] = OPEN;
      if ((ground[to] as number) & OBSTACLE && this.isUndecided(to)) violations.push(to);
    }
    return violations;
  }

  /** Closes caves that cost over `spare` extra moves. An obstacle's cost includes the helper's detour to clear it. */
  #barLongDetours(member: Member, spare: number): void {
    const { caves, via, length } = this.walks[member];
    const { access, ground, stopBits } = this;
    const { [MINER]: miner, [FILLER]: filler } = this.tours;
    const bit = bitOf(member);
    const clears = CLEARS[member];
    for (let index = 0; index < caves.length; index++) {
      const cave = caves[index] as number;
      if (!((access[cave] as number) & bit)) continue;
      const detour = (via[cave] as number) - length;
      const kind = ground[cave] as number;
      const isUndecided = kind & OBSTACLE && stopBits[cave] === 0;
      const clearing = isUndecided ? detourOf(clearerOf(kind) === MINER ? miner : filler, cave) : 0;
      if (clearing > spare) {
        ground[cave] = WALL;
        this.#barWithin(spare, cave, access[cave] as number);
      } else if (detour + (kind === clears ? 0 : clearing) > spare) this.#barWithin(spare, cave, bit);
    }
    this.board.meter.spend(2 + (caves.length >> 3));
  }

  /** Closes a cave to `members`. A walk is measured again only if its detour to the cave was at most `spare` moves. */
  #barWithin(spare: number, cave: number, members: number): void {
    const fresh = members & ~this.#staleWalks;
    for (let member = 0; fresh >> member; member++) {
      if ((fresh >> member) & 1 && detourOf(this.walks[member] as Walk, cave) <= spare) this.#staleWalks |= 1 << member;
    }
    this.#bar(cave, members);
  }

  #bar(cave: number, members: number): void {
    this.access[cave] = (this.access[cave] as number) & ~members;
    this.#trail.push((cave << 3) | members);
  }
}
