import type { Cave } from './cave.js';

/** A cave worker can change one kind of cave. */
export interface CaveWorker {
  /**
   * If the cave is of the worker's own kind, changes it and returns true. If
   * not, changes nothing and returns false.
   */
  modifyCave(cave: Cave): boolean;

  /**
   * Says in a few words what the worker does. The text is never empty and
   * never changes. The call changes nothing.
   */
  describeModification(): string;
}
