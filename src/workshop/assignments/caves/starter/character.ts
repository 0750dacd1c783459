import type { Cave } from './cave.js';
import type { CaveWorker } from './cave-worker.js';

/**
 * A character is a member of the team. This class holds what all of the
 * members have in common.
 */
export abstract class Character implements CaveWorker {
  /**
   * Puts the character in `start`, which becomes occupied. The cave's kind
   * and mark stay as they are.
   */
  constructor(start: Cave) {
    throw new Error('The constructor of Character is not written yet.');
  }

  /** Returns the cave in which the character stands now. */
  getLocation(): Cave {
    throw new Error('Character.getLocation is not written yet.');
  }

  /**
   * Vacates the old cave, occupies `to`, and returns true. It changes no
   * cave's kind or mark. A subclass overrides this method to refuse some
   * caves.
   */
  move(to: Cave): boolean {
    throw new Error('Character.move is not written yet.');
  }

  /** Returns the character's name, which is not empty. */
  abstract getName(): string;

  /**
   * If the cave is of the character's own kind, changes it and returns true.
   * If not, only returns false.
   */
  abstract modifyCave(cave: Cave): boolean;

  /** Says in a few words what the character does to a cave. */
  abstract describeModification(): string;
}
