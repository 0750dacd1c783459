import type { Cave } from './cave.js';
import { Character } from './character.js';

/**
 * The Adventurer must reach the treasure. She marks teleports, and they do
 * not move her.
 */
export class Adventurer extends Character {
  /** Returns a name that is not empty. */
  override getName(): string {
    throw new Error('Adventurer.getName is not written yet.');
  }

  /**
   * Returns false, and changes nothing, if `to` is occupied or blocked.
   * Otherwise she moves as every character does, even into a pit or a
   * teleport.
   */
  override move(to: Cave): boolean {
    throw new Error('Adventurer.move is not written yet.');
  }

  /**
   * Marks a teleport and returns true, even if it was marked already.
   * For any other kind of cave, it changes nothing and returns false.
   */
  override modifyCave(cave: Cave): boolean {
    throw new Error('Adventurer.modifyCave is not written yet.');
  }

  /**
   * Says what she does to a cave. The text is never empty and never changes.
   * The call changes nothing.
   */
  override describeModification(): string {
    throw new Error('Adventurer.describeModification is not written yet.');
  }
}
