type Kind = 'open' | 'blocked' | 'pit' | 'teleport';

/** A cave is one square of the board. */
export class Cave {
  readonly #row: number;
  readonly #col: number;
  // One field holds the kind, so a cave can never be of two kinds at once.
  #kind: Kind = 'open';
  #occupied = false;
  #marked = false;

  /** Makes a cave at the given place. A new cave is open, vacant and unmarked. */
  constructor(row: number, col: number) {
    this.#row = row;
    this.#col = col;
  }

  /** Returns the row that the cave was made with. The top row is 0. */
  getRow(): number {
    return this.#row;
  }

  /** Returns the column that the cave was made with. The left column is 0. */
  getCol(): number {
    return this.#col;
  }

  /** Says whether somebody stands in the cave. */
  isOccupied(): boolean {
    return this.#occupied;
  }

  /** Makes the cave occupied (true) or vacant (false). It changes nothing else. */
  setOccupied(value: boolean): void {
    this.#occupied = value;
  }

  /** Says whether the cave is marked. The player sees a teleport only when it is marked. */
  isMarked(): boolean {
    return this.#marked;
  }

  /** Makes the cave marked (true) or unmarked (false). It changes nothing else. */
  setMarked(value: boolean): void {
    this.#marked = value;
  }

  /** Says whether the cave is open. A cave is of exactly one kind. */
  isOpen(): boolean {
    return this.#kind === 'open';
  }

  /** Makes the cave open, in place of its old kind. It changes nothing else. */
  makeOpen(): void {
    this.#kind = 'open';
  }

  /** Says whether rock blocks the cave. A cave is of exactly one kind. */
  isBlocked(): boolean {
    return this.#kind === 'blocked';
  }

  /** Makes the cave blocked, in place of its old kind. It changes nothing else. */
  makeBlocked(): void {
    this.#kind = 'blocked';
  }

  /** Says whether the cave is a pit. A cave is of exactly one kind. */
  isPit(): boolean {
    return this.#kind === 'pit';
  }

  /** Makes the cave a pit, in place of its old kind. It changes nothing else. */
  makePit(): void {
    this.#kind = 'pit';
  }

  /** Says whether the cave is a teleport. A cave is of exactly one kind. */
  isTeleport(): boolean {
    return this.#kind === 'teleport';
  }

  /** Makes the cave a teleport, in place of its old kind. It changes nothing else. */
  makeTeleport(): void {
    this.#kind = 'teleport';
  }
}
