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
  type Step,
  WALKS,
  WALL,
} from './packed-board.js';
import { Tour } from './tour.js';
import { detourOf, TreasureWalk, type Walk } from './walk.js';
import { wallUpUnreachable } from './winnable.js';

/**
 * A node of the branch and bound: all the plans that open certain obstacles and not certain others. None is shorter
 * than the three walks taken separately, with every undecided obstacle counted as open.
 *
 * To open an obstacle is to clear it and step off it again. So a forbidden one can still be its clearer's last cave.
 */
export class Relaxation {
  readonly board: PackedBoard;
  /** The board, with a wall for each obstacle that is forbidden. */
  readonly ground: Uint8Array;
  readonly walk: TreasureWalk;
  readonly tours: Readonly<Record<Helper, Tour>>;
  /** By obstacle: its bit in its clearer's set of stops, or 0 if it is not one. */
  readonly stopBits: Int16Array;
  /** By member. */
  readonly walks: readonly [Walk, Walk, Walk];
  /** By cave: the set of members who may still enter it. */
  readonly access: Uint8Array;
  /** Each decision, as its cave times 8 plus the set of members that it barred. One that bars nobody made a stop. */
  readonly #trail: number[] = [];
  /** The set of members whose walks have to be measured again. */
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

  /** Takes back all but the first `count` decisions. */
  rewind(count: number): void {
    // With no decision left a new round may begin, whose detours are measured against a new limit.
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
   * Constraint propagation: bars each member from the caves that would take a plan past `limit`. That lengthens the
   * walks, which rules out more caves, until nothing changes. Says whether the bound is still within the limit.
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

  /** Whether some required obstacle is out of reach, because each helper would have to wait for the other. */
  isDeadlocked(): boolean {
    const ground = this.ground.slice();
    wallUpUnreachable(this.board, ground);
    return HELPERS.some((helper) => this.tours[helper].stops.some((stop) => ground[stop] === WALL));
  }

  /** The undecided obstacles that a plan enters before they are cleared. */
  violations(plan: readonly Step[]): number[] {
    const ground = this.ground.slice();
    const violations: number[] = [];
    for (const { member, to } of plan) {
      if (ground[to] === CLEARS[member]) ground[to] = OPEN;
      if ((ground[to] as number) & OBSTACLE && this.isUndecided(to)) violations.push(to);
    }
    return violations;
  }

  /** To pass through another's obstacle costs two detours: the member's own, and the clearer's. */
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

  /** A cave that was too far out of a member's own way lay on no walk that counts, so his measures still hold. */
  #barWithin(spare: number, cave: number, members: number): void {
    for (const member of MEMBERS) {
      if (members & bitOf(member) && detourOf(this.walks[member], cave) <= spare) this.#staleWalks |= bitOf(member);
    }
    this.#bar(cave, members);
  }

  #bar(cave: number, members: number): void {
    this.access[cave] = (this.access[cave] as number) & ~members;
    this.#trail.push((cave << 3) | members);
  }
}
