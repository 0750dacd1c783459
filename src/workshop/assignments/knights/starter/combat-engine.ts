import { roll } from './dice.js';
import type { GameData } from './game-data.js';
import type { GameView } from './game-view.js';
import type { Mob } from './mob.js';

/**
 * Knows the rules of a battle. It prints nothing itself, but tells the view
 * what happens.
 */
export class CombatEngine {
  /** Keeps the data and the view. */
  constructor(data: GameData, view: GameView) {
    throw new Error('The constructor of CombatEngine is not written yet.');
  }

  /**
   * Draws a new fortune for each active knight, and then calls
   * `printFortunes` with the party.
   */
  initialize(): void {
    throw new Error('CombatEngine.initialize is not written yet.');
  }

  /**
   * Shows `getRandomMonsters()` and the party, and fights until one side has
   * fallen. A round has one attack by each knight in the party, and then one
   * by each standing monster. The attacker hits if his D20 and his hit
   * modifier add up to more than the defender's armor. His die is then rolled
   * once for the damage. If the defender has 0 health or less after a hit, he
   * falls. A knight who falls leaves the party. When a monster falls, every
   * knight in the party earns 1 XP. Returns true if the knights win.
   */
  runBattle(): boolean {
    throw new Error('CombatEngine.runBattle is not written yet.');
  }

  /**
   * Takes the fortune from every knight, active or not, and does nothing
   * else.
   */
  clear(): void {
    throw new Error('CombatEngine.clear is not written yet.');
  }
}
