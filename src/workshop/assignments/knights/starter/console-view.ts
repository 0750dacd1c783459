import type { GameView } from './game-view.js';
import type { Knight } from './knight.js';
import type { Mob } from './mob.js';

/** Shows the game as lines of text. You choose the words. */
export class ConsoleView implements GameView {
  /** Keeps `print`. Every method shows its lines by calling that function. */
  constructor(print: (line: string) => void) {
    throw new Error('The constructor of ConsoleView is not written yet.');
  }

  /** Prints the commands that the player can type. */
  printHelp(): void {
    throw new Error('ConsoleView.printHelp is not written yet.');
  }

  /**
   * Prints the name of each knight. With an empty list, it may print nothing.
   */
  listKnights(knights: readonly Knight[]): void {
    throw new Error('ConsoleView.listKnights is not written yet.');
  }

  /** Prints a knight's card: his name, current health, armor, die and XP. */
  showKnight(knight: Knight): void {
    throw new Error('ConsoleView.showKnight is not written yet.');
  }

  /** Prints that no knight matches what the player typed. */
  knightNotFound(): void {
    throw new Error('ConsoleView.knightNotFound is not written yet.');
  }

  /** Prints that a knight can't join the party. */
  setActiveFailed(): void {
    throw new Error('ConsoleView.setActiveFailed is not written yet.');
  }

  /**
   * Prints the name of each knight. Each one has a fortune, and you may print
   * the fortune's name too.
   */
  printFortunes(knights: readonly Knight[]): void {
    throw new Error('ConsoleView.printFortunes is not written yet.');
  }

  /** Prints the name of each monster and of each knight. */
  printBattle(monsters: readonly Mob[], knights: readonly Knight[]): void {
    throw new Error('ConsoleView.printBattle is not written yet.');
  }

  /**
   * Prints the names of both fighters in one attack. You may print `damage`
   * too, which is 0 for a miss.
   */
  printAttack(attacker: Mob, defender: Mob, damage: number): void {
    throw new Error('ConsoleView.printAttack is not written yet.');
  }

  /** Prints the name of a knight or a monster who has fallen. */
  printFallen(fighter: Mob): void {
    throw new Error('ConsoleView.printFallen is not written yet.');
  }

  /** Prints that the whole party has fallen. */
  printDefeated(): void {
    throw new Error('ConsoleView.printDefeated is not written yet.');
  }

  /**
   * Prints the question whether to fight another battle. It does not wait for
   * the answer.
   */
  askToContinue(): void {
    throw new Error('ConsoleView.askToContinue is not written yet.');
  }
}
