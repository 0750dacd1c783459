import type { CombatEngine } from './combat-engine.js';
import type { GameData } from './game-data.js';
import type { GameView } from './game-view.js';

/**
 * Reads the player's lines, and decides what the data, the view and the
 * engine do.
 */
export class GameController {
  /**
   * Keeps all four values. The command `save` passes the saved text to
   * `store`.
   */
  constructor(
    data: GameData,
    view: GameView,
    engine: CombatEngine,
    store: (text: string) => void,
  ) {
    throw new Error('The constructor of GameController is not written yet.');
  }

  /**
   * Does what one line says: `ls`, `list active`, `show X`, `set active X`,
   * `remove X`, `save` or `quest`. Any other line gets the help. After a
   * victory, the line must be `y` or `n`, or the question is asked again.
   * Capital letters, and spaces around the line, make no difference. Returns
   * false for `exit` and `bye`, at any time, and otherwise true.
   */
  processCommand(line: string): boolean {
    throw new Error('GameController.processCommand is not written yet.');
  }
}
