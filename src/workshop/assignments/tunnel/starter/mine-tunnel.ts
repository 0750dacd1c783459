/**
 * Two crews meet in a narrow tunnel. They use a cave in its wall to get past
 * each other. A move that is made adds 1 to the count of moves, and returns
 * true. A refused move changes nothing, and returns false.
 */
export class MineTunnel {
  /**
   * The blue miners start on the left of the orange miners, in the middle of
   * the tunnel. The cave starts empty. Throws a RangeError unless both sizes
   * are whole numbers from 1 to 4.
   */
  constructor(blue: number, orange: number) {
    throw new Error('The constructor of MineTunnel is not written yet.');
  }

  /**
   * Makes a new tunnel. Each crew gets its own size from 1 to 4, and every
   * size is equally likely.
   */
  static random(): MineTunnel {
    throw new Error('MineTunnel.random is not written yet.');
  }

  /**
   * Returns the miners in the tunnel from left to right, such as "BBO". A
   * miner in the cave is not in the queue.
   */
  getQueue(): string {
    throw new Error('MineTunnel.getQueue is not written yet.');
  }

  /** Returns where the queue stands, compared with the cave. */
  getSide(): 'left' | 'middle' | 'right' {
    throw new Error('MineTunnel.getSide is not written yet.');
  }

  /**
   * Returns "B" or "O" for the miner in the cave, or "" if the cave is empty.
   */
  getCave(): string {
    throw new Error('MineTunnel.getCave is not written yet.');
  }

  /** Returns how many moves have been made. A refused move does not count. */
  getMoves(): number {
    throw new Error('MineTunnel.getMoves is not written yet.');
  }

  /**
   * The queue walks to the left of the cave. The move is refused if it is
   * there already. Later, in Step 6, you will also refuse the move if the
   * tunnel is solved.
   */
  moveLeft(): boolean {
    throw new Error('MineTunnel.moveLeft is not written yet.');
  }

  /**
   * The queue walks to the right of the cave. The move is refused if it is
   * there already. Later, in Step 6, you will also refuse the move if the
   * tunnel is solved.
   */
  moveRight(): boolean {
    throw new Error('MineTunnel.moveRight is not written yet.');
  }

  /**
   * The nearest miner steps into the cave: the last of a queue on the left,
   * or the first of a queue on the right. The move is refused if the queue is
   * in the middle, or if the cave is full. Later, in Step 6, you will also
   * refuse the move if the tunnel is solved.
   */
  enterCave(): boolean {
    throw new Error('MineTunnel.enterCave is not written yet.');
  }

  /**
   * The miner in the cave joins the nearest end of the queue: he becomes the
   * last of a queue on the left, or the first of a queue on the right. The
   * move is refused if the cave is empty.
   */
  leaveCave(): boolean {
    throw new Error('MineTunnel.leaveCave is not written yet.');
  }

  /**
   * Returns true if the cave is empty, and every orange miner is on the left
   * of every blue miner.
   */
  isSolved(): boolean {
    throw new Error('MineTunnel.isSolved is not written yet.');
  }
}
