import { ADVENTURER, bitOf, FAR, type PackedBoard } from './packed-board.js';

/** A walk is the shortest route that one member needs, if the other members never block it. See `Relaxation`. */
export interface Walk {
  length: number;
  /** These are the caves that the member can reach. */
  caves: Int16Array;
  /** For each cave, this holds the length that the walk would have if it had to pass through that cave. */
  readonly via: Int16Array;
  /** Each cave's distance from one end of the walk. The walk visits a cave at every distance below `depth`. */
  readonly layers: Int16Array;
  readonly depth: number;
  /** Calculates `length` and `caves`. For each cave, `access` has one bit for each member who may enter it. */
  measure(access: Uint8Array): void;
  /** Calculates `via`. A length that is greater than `longest` need not be exact. */
  measureDetours(access: Uint8Array, longest: number): void;
  path(ground: Uint8Array): number[];
}

export function detourOf({ via, length }: Walk, cave: number): number {
  return (via[cave] as number) - length;
}

export class TreasureWalk implements Walk {
  length = 0;
  caves: Int16Array = new Int16Array(0);
  readonly via: Int16Array;
  readonly toTreasure: Int16Array;
  readonly #board: PackedBoard;

  constructor(board: PackedBoard) {
    this.#board = board;
    this.via = board.newTable();
    this.toTreasure = board.newTable();
  }

  get layers(): Int16Array {
    return this.toTreasure;
  }

  get depth(): number {
    return this.length;
  }

  measure(access: Uint8Array): void {
    const board = this.#board;
    board.flood(access, [board.treasure], bitOf(ADVENTURER), this.toTreasure);
    this.caves = board.flooded();
    this.length = this.toTreasure[board.starts[ADVENTURER]] as number;
  }

  measureDetours(access: Uint8Array): void {
    const { via, caves, toTreasure } = this;
    this.#board.flood(access, [this.#board.starts[ADVENTURER]], bitOf(ADVENTURER), via);
    for (let index = 0; index < caves.length; index++) {
      const cave = caves[index] as number;
      via[cave] = Math.min(FAR, (via[cave] as number) + (toTreasure[cave] as number));
    }
  }

  path(ground: Uint8Array): number[] {
    return this.#board.descend(ground, this.toTreasure, this.#board.starts[ADVENTURER]);
  }
}
