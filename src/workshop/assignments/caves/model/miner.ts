import type { Cave } from './cave.js';
import { Character } from './character.js';

/** The Miner is the only member who can enter a blocked cave. He clears the rock there. */
export class Miner extends Character {
  /** Returns a name that is not empty. */
  override getName(): string {
    return 'Miner';
  }

  /**
   * Returns false, and changes nothing, if `to` is occupied.
   * Otherwise he moves as every character does, even into a pit or a teleport.
   */
  override move(to: Cave): boolean {
    if (to.isOccupied()) return false;
    return super.move(to);
  }

  /**
   * Makes a blocked cave open and returns true.
   * For any other kind of cave, it changes nothing and returns false.
   */
  override modifyCave(cave: Cave): boolean {
    if (!cave.isBlocked()) return false;
    cave.makeOpen();
    return true;
  }

  /** Says what he does to a cave. The text is never empty and never changes. The call changes nothing. */
  override describeModification(): string {
    return 'clears the rock';
  }
}
