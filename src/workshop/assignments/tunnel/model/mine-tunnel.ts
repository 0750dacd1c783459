const LARGEST_CREW = 4;

/** Throws a RangeError unless `size` is a whole number from 1 to 4. */
function checkCrew(size: number): void {
  if (!Number.isInteger(size) || size < 1 || size > LARGEST_CREW) {
    throw new RangeError(`A crew has 1 to ${LARGEST_CREW} miners, not ${size}.`);
  }
}

function randomCrew(): number {
  return 1 + Math.floor(Math.random() * LARGEST_CREW);
}

/** Two crews meet in a narrow tunnel. They use a cave in its wall to get past each other. */
export class MineTunnel {
  readonly #goal: string;
  #queue: string;
  #side: 'left' | 'middle' | 'right' = 'middle';
  #cave = '';
  #moves = 0;

  /** The blue crew starts on the left of the orange crew. Throws a RangeError unless each has 1 to 4 miners. */
  constructor(blue: number, orange: number) {
    checkCrew(blue);
    checkCrew(orange);
    this.#queue = 'B'.repeat(blue) + 'O'.repeat(orange);
    this.#goal = 'O'.repeat(orange) + 'B'.repeat(blue);
  }

  /** Makes a new tunnel. Each crew gets its own random size. */
  static random(): MineTunnel {
    return new MineTunnel(randomCrew(), randomCrew());
  }

  /** Returns the miners in the tunnel from left to right, such as "BBO". */
  getQueue(): string {
    return this.#queue;
  }

  /** Returns where the queue stands, compared with the cave. */
  getSide(): 'left' | 'middle' | 'right' {
    return this.#side;
  }

  /** Returns "B" or "O" for the miner in the cave, or "" if the cave is empty. */
  getCave(): string {
    return this.#cave;
  }

  /** Returns how many moves have been made. */
  getMoves(): number {
    return this.#moves;
  }

  /** The goal includes every miner, so the queue can match it only when the cave is empty. */
  isSolved(): boolean {
    return this.#queue === this.#goal;
  }

  /** The queue walks to the left of the cave. Returns whether the move was made. */
  moveLeft(): boolean {
    return this.#walk('left');
  }

  /** The queue walks to the right of the cave. Returns whether the move was made. */
  moveRight(): boolean {
    return this.#walk('right');
  }

  /** The miner who is nearest to the cave steps into it. Returns whether the move was made. */
  enterCave(): boolean {
    if (this.isSolved() || this.#side === 'middle' || this.#cave !== '') return false;
    if (this.#side === 'left') {
      this.#cave = this.#queue.slice(-1);
      this.#queue = this.#queue.slice(0, -1);
    } else {
      this.#cave = this.#queue.slice(0, 1);
      this.#queue = this.#queue.slice(1);
    }
    this.#moves++;
    return true;
  }

  /** The miner in the cave joins the nearest end of the queue. Returns whether the move was made. */
  leaveCave(): boolean {
    // A solved tunnel has an empty cave, so this line also refuses the move after a win.
    if (this.#cave === '') return false;
    this.#queue = this.#side === 'left' ? this.#queue + this.#cave : this.#cave + this.#queue;
    this.#cave = '';
    this.#moves++;
    return true;
  }

  #walk(side: 'left' | 'right'): boolean {
    if (this.isSolved() || this.#side === side) return false;
    this.#side = side;
    this.#moves++;
    return true;
  }
}
