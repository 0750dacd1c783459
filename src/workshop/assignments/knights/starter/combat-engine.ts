import { roll } from './dice.js';
import type { GameData } from './game-data.js';
import type { GameView } from './game-view.js';
import type { Mob } from './mob.js';

/** Knows the rules of a battle. It prints nothing itself, but tells the view what happens. */
export class CombatEngine {
  /** Keeps the data and the view. */
  constructor(data: GameData, view: GameView) {
    throw new Error('The constructor of CombatEngine is not written yet.');
  }

  /** Draws a new fortune for each active knight, and then calls `printFortunes` with the party. */
  initialize(): void {
    throw new Error('CombatEngine.initialize is not written yet.');
  }

  /**
   * Shows `getRandomMonsters()` and the party, and fights until one side has fallen. In each round, every active knight
   * attacks, and then every standing monster. An attack hits if a D20 plus the hit modifier is greater than the armor,
   * and deals one roll of the attacker's die. A fighter falls when a hit leaves him at 0 health or less. A fallen knight
   * is removed, and a fallen monster gives each active knight 1 XP. Returns true if the knights win.
   */
  runBattle(): boolean {
    throw new Error('CombatEngine.runBattle is not written yet.');
  }

  /** Takes the fortune from every knight, active or not, and does nothing else. */
  clear(): void {
    throw new Error('CombatEngine.clear is not written yet.');
  }
}
