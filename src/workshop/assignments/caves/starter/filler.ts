import type { Cave } from './cave.js';
import { Character } from './character.js';

/** The Filler fills pits, so that the others can cross them. */
export class Filler extends Character {
  /** Returns a name that is not empty. */
  override getName(): string {
    throw new Error('Filler.getName is not written yet.');
  }

  /**
   * Returns false, and changes nothing, if `to` is occupied or blocked.
   * Otherwise he moves as every character does, even into a pit or a
   * teleport.
   */
  override move(to: Cave): boolean {
    throw new Error('Filler.move is not written yet.');
  }

  /**
   * Makes a pit open and returns true.
   * For any other kind of cave, it changes nothing and returns false.
   */
  override modifyCave(cave: Cave): boolean {
    throw new Error('Filler.modifyCave is not written yet.');
  }

  /**
   * Says what he does to a cave. The text is never empty and never changes.
   * The call changes nothing.
   */
  override describeModification(): string {
    throw new Error('Filler.describeModification is not written yet.');
  }
}
