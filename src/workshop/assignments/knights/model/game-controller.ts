import type { CombatEngine } from './combat-engine.js';
import type { GameData } from './game-data.js';
import type { GameView } from './game-view.js';

/** Reads the player's lines, and decides what the data, the view and the engine do. */
export class GameController {
  readonly #data: GameData;
  readonly #view: GameView;
  readonly #engine: CombatEngine;
  readonly #store: (text: string) => void;
  /** After a victory, the next line is an answer and not a command. */
  #isAsking = false;

  /** Keeps all four values. The command `save` passes the saved text to `store`. */
  constructor(data: GameData, view: GameView, engine: CombatEngine, store: (text: string) => void) {
    this.#data = data;
    this.#view = view;
    this.#engine = engine;
    this.#store = store;
  }

  /**
   * Does what one line says: `ls`, `list active`, `show X`, `set active X`, `remove X`, `save` or `quest`. Any other
   * line gets the help. After a victory, the line must be `y` or `n`, or the question is asked again. Case does not
   * matter, nor do spaces around the line. Returns false for `exit` and `bye`, at any time, and otherwise true.
   */
  processCommand(line: string): boolean {
    const command = line.trim().toLowerCase();
    if (command === 'exit' || command === 'bye') return false;
    if (this.#isAsking) this.#answer(command);
    else this.#obey(command);
    return true;
  }

  #obey(command: string): void {
    if (command === 'ls') this.#view.listKnights(this.#data.getKnights());
    else if (command === 'list active') this.#view.listKnights(this.#data.getActiveKnights());
    else if (command.startsWith('show ')) this.#show(command.slice('show '.length));
    else if (command.startsWith('set active ')) this.#setActive(command.slice('set active '.length));
    else if (command.startsWith('remove ')) this.#remove(command.slice('remove '.length));
    else if (command === 'save') this.#store(this.#data.save());
    else if (command === 'quest' && this.#data.getActiveKnights().length > 0) this.#beginQuest();
    else this.#view.printHelp();
  }

  #show(query: string): void {
    const knight = this.#data.getKnight(query);
    if (knight) this.#view.showKnight(knight);
    else this.#view.knightNotFound();
  }

  #setActive(query: string): void {
    const knight = this.#data.getKnight(query);
    if (!knight) this.#view.knightNotFound();
    else if (!this.#data.setActive(knight)) this.#view.setActiveFailed();
  }

  #remove(query: string): void {
    const knight = this.#data.getActive(query);
    if (knight) this.#data.removeActive(knight);
    else this.#view.knightNotFound();
  }

  #answer(command: string): void {
    if (command === 'y') this.#fight();
    else if (command === 'n') this.#endQuest();
    else this.#view.askToContinue();
  }

  #beginQuest(): void {
    this.#engine.initialize();
    this.#fight();
  }

  #fight(): void {
    if (this.#engine.runBattle()) {
      this.#isAsking = true;
      this.#view.askToContinue();
    } else {
      this.#view.printDefeated();
      this.#endQuest();
    }
  }

  #endQuest(): void {
    this.#isAsking = false;
    this.#engine.clear();
  }
}
