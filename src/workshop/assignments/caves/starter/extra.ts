// This file is for extra credit. It is optional, and it can't lower your
// score. Step 10 has an example and ideas.
import type { Character } from './character.js';
import type { Extra, Game, Setup } from './extra-types.js';

/** This is your own version of the game. */
export class MyGame implements Extra {
  /** Type `setup.` to see what you can add. */
  setUp(setup: Setup): void {
    setup.addBoard('My first board', [
      'A..#..', // This is row 0.
      '.M.#O.',
      'F..#O$',
    ]);
  }

  /** Type `game.` to see what you can do. */
  afterMove(game: Game, mover: Character): void {
    if (game.getMoves() === 1)
      game.say(`The ${mover.getName()} leads the way.`);
  }
}
