import { Cave } from './cave.js';

/** A board is a grid of caves. Rows and columns count from 0. */
export class Board {
  readonly #rows: number;
  readonly #cols: number;
  /** The caves are listed row by row, so the top left is first and the bottom right is last. */
  readonly #caves: Cave[] = [];

  /**
   * Makes a board of any size from 2 by 2. The top left and bottom right caves are open. Every other cave gets a random
   * kind: open 50%, blocked 20%, pit 20%, teleport 10%. All of the caves are vacant and unmarked.
   */
  constructor(rows: number, cols: number) {
    this.#rows = rows;
    this.#cols = cols;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) this.#caves.push(new Cave(row, col));
    }
    // The slice leaves out the first cave and the last cave, which stay open.
    for (const cave of this.#caves.slice(1, -1)) this.#chooseKind(cave);
  }

  /** Says whether a place is on the board. Rows and columns count from 0. */
  ok(row: number, col: number): boolean {
    return row >= 0 && row < this.#rows && col >= 0 && col < this.#cols;
  }

  /** Returns the cave at a place, which is the same object every time. Returns undefined for a place off the board. */
  getCave(row: number, col: number): Cave | undefined {
    return this.ok(row, col) ? this.#caves[row * this.#cols + col] : undefined;
  }

  /**
   * Picks a random cave that is open and vacant now, but never the bottom right one. Each such cave is equally likely.
   * It changes nothing, and it is called only if there is such a cave.
   */
  getUnoccupiedOpenLocation(): Cave {
    const choices = this.#caves.slice(0, -1).filter((cave) => cave.isOpen() && !cave.isOccupied());
    return choices[Math.floor(Math.random() * choices.length)] as Cave;
  }

  /** One draw decides the kind. Each kind has a part of the range from 0 to 1, and the upper half means open. */
  #chooseKind(cave: Cave): void {
    const draw = Math.random();
    if (draw < 0.2) cave.makeBlocked();
    else if (draw < 0.4) cave.makePit();
    else if (draw < 0.5) cave.makeTeleport();
  }
}
