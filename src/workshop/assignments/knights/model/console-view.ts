import type { GameView } from './game-view.js';
import type { Knight } from './knight.js';
import type { Mob } from './mob.js';

function namesOf(fighters: readonly Mob[]): string {
  return fighters.map((fighter) => fighter.getName()).join(', ');
}

/** Shows the game as lines of text. */
export class ConsoleView implements GameView {
  readonly #print: (line: string) => void;

  /** Keeps `print`. Every method shows its lines by calling that function. */
  constructor(print: (line: string) => void) {
    this.#print = print;
  }

  /** Prints the commands that the player can type. */
  printHelp(): void {
    this.#print('Commands: ls, list active, show NAME, set active NAME, remove NAME, quest, save, exit.');
  }

  /** Prints the id and the name of each knight. */
  listKnights(knights: readonly Knight[]): void {
    for (const knight of knights) this.#print(`${knight.getId()}: ${knight.getName()}`);
  }

  /** Prints a knight's card: his name, current health, armor, die and XP. */
  showKnight(knight: Knight): void {
    this.#print(knight.getName());
    this.#print(`  Health ${knight.getHP()}, armor ${knight.getArmor()}`);
    this.#print(`  Die ${knight.getDamageDie()}, XP ${knight.getXP()}`);
  }

  /** Prints that no knight matches what the player typed. */
  knightNotFound(): void {
    this.#print('No knight has that id or name.');
  }

  /** Prints that a knight can't join the party. */
  setActiveFailed(): void {
    this.#print('That knight is in the party already, or the party is full.');
  }

  /** Prints the name of each knight, and the name of his fortune. */
  printFortunes(knights: readonly Knight[]): void {
    for (const knight of knights) this.#print(`${knight.getName()} has ${knight.getActiveFortune()?.getName()}.`);
  }

  /** Prints the name of each monster and of each knight. */
  printBattle(monsters: readonly Mob[], knights: readonly Knight[]): void {
    this.#print(`A battle begins: ${namesOf(knights)} against ${namesOf(monsters)}.`);
  }

  /** Prints the names of both fighters in one attack, and the damage, which is 0 for a miss. */
  printAttack(attacker: Mob, defender: Mob, damage: number): void {
    this.#print(`${attacker.getName()} attacks ${defender.getName()}, and deals ${damage} damage.`);
  }

  /** Prints the name of a knight or a monster who has fallen. */
  printFallen(fighter: Mob): void {
    this.#print(`${fighter.getName()} falls.`);
  }

  /** Prints that the whole party has fallen. */
  printDefeated(): void {
    this.#print('The whole party has fallen. The quest is over.');
  }

  /** Prints the question whether to fight another battle. It does not wait for the answer. */
  askToContinue(): void {
    this.#print('Victory! Fight another battle? Type y or n.');
  }
}
