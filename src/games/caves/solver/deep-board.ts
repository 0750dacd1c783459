// This file holds the only packed copy of the rules of Deep Caves. It stores a position of a small board as three
// integers, so a search can make millions of moves in a second. A test compares it with the real classes.

import type { CavesMove } from '../rules/moves.js';
import { STANDARD } from '../rules/ruleset.js';

/** A move's number is its index in this list: four times the member's number, plus the direction's number. */
export const MOVES: readonly CavesMove[] = STANDARD.moves;

/** An effect says what a move did. A move that is unsafe counts as refused. */
export const EFFECTS = ['refused', 'walk', 'dig', 'fill', 'push', 'sink', 'gate', 'jump', 'swap', 'win'] as const;
export type Effect = (typeof EFFECTS)[number];
export const [REFUSED, WALK, WIN] = [0, 1, 9];
const [DIG, FILL, PUSH, SINK, THROUGH_GATE, JUMP, SWAP] = [2, 3, 4, 5, 6, 7, 8];

/** A kind of ground is the index of its sign in this text. */
const SIGNS = '.#O*$=_|1';
export const [ROCK, PIT, BEDROCK, GATE] = [1, 2, 5, 7];
const [FLOOR, TELEPORT, TREASURE, PLATE, TWIN] = [0, 3, 4, 6, 8];
const [ADVENTURER, MINER, FILLER] = [0, 1, 2];

/** A cave's number takes six bits. The last number means a cave beyond the edge, or a helper who is absent. */
const NOWHERE = 63;
const MOST_BOULDERS = 5;
const MOST_CLEARABLE = 31;

export interface Position {
  /** This holds the caves of the Adventurer, the Miner and the Filler, from the lowest bits to the highest. */
  team: number;
  /** This has one bit for each rock that was dug and each pit that was filled. */
  cleared: number;
  /** This holds each boulder's cave plus one. They are sorted, so two boulders that swap give the same number. */
  boulders: number;
}

export const caveOf = (team: number, member: number) => (team >> (6 * member)) & 63;
const moved = (team: number, member: number, cave: number) => (team & ~(63 << (6 * member))) | (cave << (6 * member));

function memberAt(team: number, cave: number): number {
  if ((team & 63) === cave) return ADVENTURER;
  if (((team >> 6) & 63) === cave) return MINER;
  return team >> 12 === cave ? FILLER : -1;
}

export function hasBoulder(boulders: number, cave: number): boolean {
  for (let rest = boulders; rest !== 0; rest >>= 6) if ((rest & 63) === cave + 1) return true;
  return false;
}

function withBoulder(boulders: number, cave: number): number {
  if ((boulders & 63) <= cave) return (boulders << 6) | (cave + 1);
  return (withBoulder(boulders >> 6, cave) << 6) | (boulders & 63);
}

function withoutBoulder(boulders: number, cave: number): number {
  if ((boulders & 63) === cave + 1) return boulders >> 6;
  return (withoutBoulder(boulders >> 6, cave) << 6) | (boulders & 63);
}

/** Checks that a board is small enough for a `DeepBoard`. */
export function fitsDeepBoard(rows: readonly string[]): boolean {
  const text = rows.join('');
  const count = (signs: RegExp): number => text.match(signs)?.length ?? 0;
  return text.length <= NOWHERE && count(/@/g) <= MOST_BOULDERS && count(/[#O]/g) <= MOST_CLEARABLE;
}

/** A deep board holds what no move changes. Its caves are numbered row by row. */
export class DeepBoard {
  readonly start: Readonly<Position>;
  /** This is the sum of the two twins' caves. Subtract one cave to get the other. */
  readonly #twins: number;
  readonly #ground = new Uint8Array(NOWHERE + 1).fill(BEDROCK);
  readonly #clearedBit: number[] = [];
  /** This list has four neighbours for each cave: north, south, east and west. */
  readonly #neighbours: number[] = [];

  /** `terrain` is needed only if a member or a boulder stands on something other than an open cave. */
  constructor(rows: readonly string[], terrain: readonly string[] = rows) {
    const [text, below] = [rows.join(''), terrain.join('')];
    const width = text.length / rows.length;
    let [clearable, boulders] = [0, 0];
    for (let cave = 0; cave < text.length; cave++) {
      const ground = Math.max(FLOOR, SIGNS.indexOf(below.charAt(cave)));
      this.#ground[cave] = ground;
      this.#clearedBit.push(ground === ROCK || ground === PIT ? 1 << clearable++ : 0);
      if (text[cave] === '@') boulders = withBoulder(boulders, cave);
      this.#neighbours.push(
        cave >= width ? cave - width : NOWHERE,
        cave + width < text.length ? cave + width : NOWHERE,
        (cave + 1) % width > 0 ? cave + 1 : NOWHERE,
        cave % width > 0 ? cave - 1 : NOWHERE,
      );
    }
    const place = (sign: string) => (text.includes(sign) ? text.indexOf(sign) : NOWHERE);
    this.start = { team: place('A') | (place('M') << 6) | (place('F') << 12), cleared: 0, boulders };
    this.#twins = below.indexOf('1') + below.lastIndexOf('1');
  }

  /** Makes a move. It writes the new position to `next`, and returns the index of the move's effect in `EFFECTS`. */
  step(from: Readonly<Position>, move: number, next: Position): number {
    const member = move >> 2;
    const here = caveOf(from.team, member);
    if (here === NOWHERE) return REFUSED;
    const to = this.neighbour(here, move & 3);
    const ground = this.groundAt(from, to);
    if (ground === BEDROCK || memberAt(from.team, to) >= 0) return REFUSED;
    next.team = moved(from.team, member, to);
    next.cleared = from.cleared;
    next.boulders = from.boulders;
    switch (ground) {
      case FLOOR:
      case PLATE:
        return hasBoulder(from.boulders, to) ? this.#push(from, to, move & 3, next) : WALK;
      case ROCK:
      case PIT:
        next.cleared |= this.#clearedBit[to] as number;
        if (ground === ROCK) return member === MINER ? DIG : REFUSED;
        return member === FILLER ? FILL : REFUSED;
      case GATE:
        return this.gatesOpen(from, here) ? THROUGH_GATE : REFUSED;
      case TWIN:
        return member === ADVENTURER ? WALK : this.#jump(from, member, to, next);
      case TELEPORT:
        return member === ADVENTURER ? WALK : REFUSED;
      default:
        return member === ADVENTURER && ground === TREASURE ? WIN : REFUSED;
    }
  }

  protected neighbour(cave: number, way: number): number {
    return this.#neighbours[4 * cave + way] as number;
  }

  protected groundAt({ cleared }: Readonly<Position>, cave: number): number {
    const ground = this.#ground[cave] as number;
    return (ground === ROCK || ground === PIT) && cleared & (this.#clearedBit[cave] as number) ? FLOOR : ground;
  }

  protected isTaken({ team, boulders }: Readonly<Position>, cave: number): boolean {
    return memberAt(team, cave) >= 0 || hasBoulder(boulders, cave);
  }

  /** The weight of the member who is moving does not count. */
  protected gatesOpen({ team, boulders }: Readonly<Position>, moverCave: number): boolean {
    for (let member = 0; member < 3; member++) {
      const cave = caveOf(team, member);
      if (cave !== moverCave && this.#ground[cave] === PLATE) return true;
    }
    for (let rest = boulders; rest !== 0; rest >>= 6) if (this.#ground[(rest & 63) - 1] === PLATE) return true;
    return false;
  }

  #push(from: Readonly<Position>, boulder: number, way: number, next: Position): number {
    const ahead = this.neighbour(boulder, way);
    const ground = this.groundAt(from, ahead);
    if ((ground !== FLOOR && ground !== PLATE && ground !== PIT) || this.isTaken(from, ahead)) return REFUSED;
    next.boulders = withoutBoulder(from.boulders, boulder);
    if (ground === PIT) next.cleared |= this.#clearedBit[ahead] as number;
    else next.boulders = withBoulder(next.boulders, ahead);
    return ground === PIT ? SINK : PUSH;
  }

  #jump(from: Readonly<Position>, helper: number, twin: number, next: Position): number {
    const far = this.#twins - twin;
    const other = memberAt(from.team, far);
    if (other === helper) return REFUSED;
    next.team = moved(from.team, helper, far);
    if (other < 0) return JUMP;
    next.team = moved(next.team, other, twin);
    return SWAP;
  }
}
