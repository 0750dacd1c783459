/** A cave is one square of the board. */
export class Cave {
  /**
   * Makes a cave at the given place. A new cave is open, vacant and unmarked.
   */
  constructor(row: number, col: number) {
    throw new Error('The constructor of Cave is not written yet.');
  }

  /** Returns the row that the cave was made with. The top row is 0. */
  getRow(): number {
    throw new Error('Cave.getRow is not written yet.');
  }

  /** Returns the column that the cave was made with. The left column is 0. */
  getCol(): number {
    throw new Error('Cave.getCol is not written yet.');
  }

  /** Says whether somebody stands in the cave. */
  isOccupied(): boolean {
    throw new Error('Cave.isOccupied is not written yet.');
  }

  /**
   * Makes the cave occupied (true) or vacant (false). It changes nothing
   * else.
   */
  setOccupied(value: boolean): void {
    throw new Error('Cave.setOccupied is not written yet.');
  }

  /**
   * Says whether the cave is marked. The player sees a teleport only when it
   * is marked.
   */
  isMarked(): boolean {
    throw new Error('Cave.isMarked is not written yet.');
  }

  /**
   * Makes the cave marked (true) or unmarked (false). It changes nothing
   * else.
   */
  setMarked(value: boolean): void {
    throw new Error('Cave.setMarked is not written yet.');
  }

  /** Says whether the cave is open. A cave is of exactly one kind. */
  isOpen(): boolean {
    throw new Error('Cave.isOpen is not written yet.');
  }

  /**
   * Makes the cave open, in place of its old kind. It changes nothing else.
   */
  makeOpen(): void {
    throw new Error('Cave.makeOpen is not written yet.');
  }

  /** Says whether rock blocks the cave. A cave is of exactly one kind. */
  isBlocked(): boolean {
    throw new Error('Cave.isBlocked is not written yet.');
  }

  /**
   * Makes the cave blocked, in place of its old kind. It changes nothing
   * else.
   */
  makeBlocked(): void {
    throw new Error('Cave.makeBlocked is not written yet.');
  }

  /** Says whether the cave is a pit. A cave is of exactly one kind. */
  isPit(): boolean {
    throw new Error('Cave.isPit is not written yet.');
  }

  /**
   * Makes the cave a pit, in place of its old kind. It changes nothing else.
   */
  makePit(): void {
    throw new Error('Cave.makePit is not written yet.');
  }

  /** Says whether the cave is a teleport. A cave is of exactly one kind. */
  isTeleport(): boolean {
    throw new Error('Cave.isTeleport is not written yet.');
  }

  /**
   * Makes the cave a teleport, in place of its old kind. It changes nothing
   * else.
   */
  makeTeleport(): void {
    throw new Error('Cave.makeTeleport is not written yet.');
  }
}
