import type { Knight } from './knight.js';
import type { Mob } from './mob.js';

/**
 * The engine and the controller tell a view what happens. Only the view
 * decides how to show it.
 */
export interface GameView {
  /** Shows the commands that the player can type. */
  printHelp(): void;
  /** Shows the name of each knight. */
  listKnights(knights: readonly Knight[]): void;
  /** Shows a knight's card: his name, current health, armor, die and XP. */
  showKnight(knight: Knight): void;
  /** Says that no knight matches what the player typed. */
  knightNotFound(): void;
  /** Says that a knight can't join the party. */
  setActiveFailed(): void;
  /**
   * Shows the name of each knight. It may show the name of his fortune too.
   */
  printFortunes(knights: readonly Knight[]): void;
  /** Shows the names on both sides, at the start of a battle. */
  printBattle(monsters: readonly Mob[], knights: readonly Knight[]): void;
  /**
   * Shows the names of both fighters in one attack. It may show `damage` too,
   * which is 0 for a miss.
   */
  printAttack(attacker: Mob, defender: Mob, damage: number): void;
  /** Shows the name of a knight or a monster who has fallen. */
  printFallen(fighter: Mob): void;
  /** Says that the whole party has fallen. */
  printDefeated(): void;
  /**
   * Asks whether to fight another battle. The answer is the next line that
   * the controller gets.
   */
  askToContinue(): void;
}
