// These types describe what extra.ts can use. The game is ready-made, so you
// don't need to change this file.
import type { Cave } from './cave.js';
import type { Character } from './character.js';

/**
 * Your class `MyGame` implements this interface. Each game gets a new
 * `MyGame`, so nothing is left from the game before.
 */
export interface Extra {
  /**
   * The game calls this once, before it starts. Add your caves, members and
   * boards here.
   */
  setUp(setup: Setup): void;

  /**
   * The game calls this after each move of the player, unless that move ended
   * the game. `mover` is the member who moved.
   */
  afterMove(game: Game, mover: Character): void;
}

/**
 * You use this to describe your game. A picture is one emoji, such as '🔑'. A
 * terminal shows the sign instead.
 */
export interface Setup {
  /**
   * Adds a kind of cave, such as `addCave('K', 'key', '🔑', Key)`. The class
   * extends `Cave`. The sign is one of ~ ^ % & + !, or a capital letter other
   * than A, M, F and O.
   */
  addCave(
    sign: string,
    name: string,
    picture: string,
    kind: new (row: number, col: number) => Cave,
  ): void;

  /**
   * Adds a member whom the player moves, such as
   * `addMember('G', '👻', Ghost)`. The class extends `Character`, or one of
   * its subclasses. The letter is a capital other than A, M, F and O.
   */
  addMember(
    letter: string,
    picture: string,
    kind: new (start: Cave) => Character,
  ): void;

  /**
   * Works like `addMember`, but the player can't move this character. Call
   * its `move` yourself, in `afterMove`.
   */
  addMonster(
    letter: string,
    picture: string,
    kind: new (start: Cave) => Character,
  ): void;

  /**
   * Adds a board, with one string for each row. It needs one `A` and one `$`.
   * It may also have `M`, `F`, `.` (open), `#` (rock), `O` (a pit), `*` (a
   * teleport), `?` (a hidden one), and the signs that you have added before
   * this call. The boards are played in order. If you add none, your `Board`
   * class makes one.
   */
  addBoard(title: string, rows: string[]): void;

  /** Tells the player in a sentence or two what to do. */
  setGoal(text: string): void;
}

/**
 * You use this to look at the game, and to change it. Undo takes back your
 * changes too.
 */
export interface Game {
  /** Returns the Adventurer. */
  getAdventurer(): Character;

  /**
   * Returns everyone who is still on the board, and that includes monsters.
   */
  getCharacters(): Character[];

  /** Returns a new list of all the caves, row by row. */
  getCaves(): Cave[];

  /**
   * Returns the caves that are one step from `cave`. There are at most four.
   */
  getNeighbours(cave: Cave): Cave[];

  /** Returns how many moves the player has made. */
  getMoves(): number;

  /**
   * Puts a cave with this sign in place of `cave`. For example,
   * `changeCave(key, '.')` leaves an open cave. Whoever stands there stays,
   * and is not harmed. The cave of the treasure never changes.
   */
  changeCave(cave: Cave, sign: string): void;

  /**
   * Takes a character off the board. Without the Adventurer, the game is
   * lost.
   */
  remove(character: Character): void;

  /** Shows a sentence to the player. */
  say(text: string): void;

  /**
   * Shows a sentence, and ends the game as won. Reaching the treasure still
   * wins too.
   */
  win(text: string): void;

  /** Shows a sentence, and ends the game as lost. */
  lose(text: string): void;
}
