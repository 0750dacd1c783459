import { ADVENTURER, bitOf, FAR, type PackedBoard } from './packed-board.js';

/** One member's part of a relaxation: the fewest moves that he must make, with nobody in his way. */
export interface Walk {
  length: number;
  /** The caves that he can reach. */
  caves: Int16Array;
  /** By cave: the length if he had to pass through it. */
  readonly via: Int16Array;
  /** By cave: the distance from one end of the walk. Every walk passes all the distances below `depth`. */
  readonly layers: Int16Array;
  readonly depth: number;
  /** Works out `length` and `caves` afresh. `access` has a bit for each member who may enter a cave. */
  measure(access: Uint8Array): void;
  /** Works out `via`. Past `longest`, any such length will do. */
  measureDetours(access: Uint8Array, longest: number): void;
  /** The caves of one shortest walk. */
  path(ground: Uint8Array): number[];
}

export function detourOf({ via, length }: Walk, cave: number): number {
  return (via[cave] as number) - length;
}

/** The Adventurer's shortest way to the treasure. */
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
