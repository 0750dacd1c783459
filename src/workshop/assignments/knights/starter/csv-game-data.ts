import type { DiceType } from './dice.js';
import { Fortune } from './fortune.js';
import { GameData } from './game-data.js';
import { Knight } from './knight.js';
import { Mob } from './mob.js';

/** Reads a game's data from CSV text, and saves the knights as CSV text. */
export class CSVGameData extends GameData {
  /**
   * Reads the MOB and FORTUNE rows of `gameData`, and a knight from each row
   * of `roster`. Ids count from 1.
   */
  constructor(gameData: string, roster: string) {
    super([], [], []);
    throw new Error('The constructor of CSVGameData is not written yet.');
  }

  /**
   * Returns the row of every knight, active or not, in order. Each row has a
   * line end after it.
   */
  override save(): string {
    throw new Error('CSVGameData.save is not written yet.');
  }
}
