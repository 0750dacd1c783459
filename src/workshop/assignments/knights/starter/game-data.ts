import type { Fortune } from './fortune.js';
import type { Knight } from './knight.js';
import type { Mob } from './mob.js';

/**
 * Holds the knights, monsters and fortunes of one game. The active knights
 * are called the party.
 */
export abstract class GameData {
  /** Keeps the three lists. No knight is active yet. */
  constructor(
    knights: readonly Knight[],
    monsters: readonly Mob[],
    fortunes: readonly Fortune[],
  ) {
    throw new Error('The constructor of GameData is not written yet.');
  }

  /**
   * Returns every knight, active or not, in the order that the constructor
   * was given.
   */
  getKnights(): readonly Knight[] {
    throw new Error('GameData.getKnights is not written yet.');
  }

  /** Returns the party. */
  getActiveKnights(): readonly Knight[] {
    throw new Error('GameData.getActiveKnights is not written yet.');
  }

  /**
   * Returns the first knight whose id is exactly `query`, or whose name
   * contains it. Capital and small letters count as the same. Returns
   * undefined if no knight matches.
   */
  getKnight(query: string): Knight | undefined {
    throw new Error('GameData.getKnight is not written yet.');
  }

  /** Searches as `getKnight` does, but only in the party. */
  getActive(query: string): Knight | undefined {
    throw new Error('GameData.getActive is not written yet.');
  }

  /**
   * Adds the knight to the party and returns true. If he is in it, or it has
   * four knights, only returns false.
   */
  setActive(knight: Knight): boolean {
    throw new Error('GameData.setActive is not written yet.');
  }

  /**
   * Takes the knight out of the party, and heals him. He keeps his fortune.
   */
  removeActive(knight: Knight): void {
    throw new Error('GameData.removeActive is not written yet.');
  }

  /**
   * Returns one of the fortunes. Every fortune is equally likely, on every
   * call.
   */
  getRandomFortune(): Fortune {
    throw new Error('GameData.getRandomFortune is not written yet.');
  }

  /**
   * Returns copies of `count` monsters, each drawn evenly. With no count,
   * draws from 1 to the size of the party.
   */
  getRandomMonsters(count?: number): Mob[] {
    throw new Error('GameData.getRandomMonsters is not written yet.');
  }

  /**
   * Returns the knights as text that can be stored. Each subclass chooses the
   * form of the text.
   */
  abstract save(): string;
}
