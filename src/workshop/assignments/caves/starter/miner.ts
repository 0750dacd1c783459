import type { Cave } from './cave.js';
import { Character } from './character.js';

/**
 * The Miner is the only member who can enter a blocked cave. He clears the
 * rock there.
 */
export class Miner extends Character {
  /** Returns a name that is not empty. */
  override getName(): string {
    throw new Error('Miner.getName is not written yet.');
  }

  /**
   * Returns false, and changes nothing, if `to` is occupied. Otherwise he
   * moves as every character does, even into a pit or a teleport.
   */
  override move(to: Cave): boolean {
    throw new Error('Miner.move is not written yet.');
  }

  /**
   * Makes a blocked cave open and returns true.
   * For any other kind of cave, it changes nothing and returns false.
   */
  override modifyCave(cave: Cave): boolean {
    throw new Error('Miner.modifyCave is not written yet.');
  }

  /**
   * Says what he does to a cave. The text is never empty and never changes.
   * The call changes nothing.
   */
  override describeModification(): string {
    throw new Error('Miner.describeModification is not written yet.');
  }
}
