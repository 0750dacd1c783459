import { Cave } from './cave.js';

/** A board is a grid of caves. Rows and columns count from 0. */
export class Board {
  /**
   * Makes a board of any size from 2 by 2. The top left and bottom right
   * caves are open. Every other cave gets a random kind: open 50%, blocked
   * 20%, pit 20%, teleport 10%. All of the caves are vacant and unmarked.
   */
  constructor(rows: number, cols: number) {
    throw new Error('The constructor of Board is not written yet.');
  }

  /** Says whether a place is on the board. Rows and columns count from 0. */
  ok(row: number, col: number): boolean {
    throw new Error('Board.ok is not written yet.');
  }

  /**
   * Returns the cave at a place, which is the same object every time. Returns
   * undefined for a place off the board.
   */
  getCave(row: number, col: number): Cave | undefined {
    throw new Error('Board.getCave is not written yet.');
  }

  /**
   * Picks a random cave that is open and vacant now, but never the bottom
   * right one. Each such cave is equally likely. It changes nothing, and it
   * is called only if there is such a cave.
   */
  getUnoccupiedOpenLocation(): Cave {
    throw new Error('Board.getUnoccupiedOpenLocation is not written yet.');
  }
}
