// This folder holds the rules of Caves. A `Board` is a grid of `Cave`s, on which `Character`s walk. Each kind of cave
// has a `Terrain` that says what happens there. `CavesGame` adds what a session needs: moves as text, undo, and the
// player's view. A student can skip `mod.ts`, `modded-move.ts`, `memory.ts` and `contents.ts`, which only mods use.

import { type GameKind, type Outcome, refuse } from '../../../core/game.js';
import { checked } from '../../../core/schema.js';
import { quote } from '../../../core/text/format.js';
import { kindWithMod, stampOfMod } from '../../../mod-support/identity.js';
import type { Puzzle, PuzzleView } from '../../../puzzle/definition.js';
import type { BoardOptions } from '../generate/generator.js';
import { Board } from './board.js';
import { parseRows } from './board-text.js';
import { Character } from './character.js';
import type { Place } from './directions.js';
import type { CavesEvent } from './events.js';
import { checkImagined, hideTeleports, type ImagineOptions, withSigns } from './imagine.js';
import { type FieldValue, MEMORIES, shownFields } from './memory.js';
import type { CavesMod } from './mod.js';
import { checkKinds, moveModded } from './modded-move.js';
import { type CavesMove, directionOf, letterOf } from './moves.js';
import { type Position, positionKey, positionOf, restore } from './position.js';
import { Ruleset } from './ruleset.js';
import { type CavesSetup, randomSetup, setupSchema, withNewcomers } from './setup.js';
import type { Letter } from './team.js';
import { TERRAIN } from './terrain.js';

/** This is what the player knows about one member of the team. */
export interface MemberView {
  readonly letter: Letter;
  readonly name: string;
  /** The member's row and column, or null if the member was lost, for example in a pit. */
  readonly at: Place | null;
  /** The board character for the ground under the member, such as `*` for a teleport. */
  readonly underfoot: string | null;
  /** These are the extra fields of a member from a mod, such as how many jumps the member has left. */
  readonly fields?: Readonly<Record<string, FieldValue>>;
}

/** A view is what the player knows about a game of Caves. A hidden teleport shows as an open cave. */
export interface CavesView extends PuzzleView {
  /** One string for each row, with one character for each cave. A member or an item hides the ground under it. */
  readonly board: readonly string[];
  /** This is the same grid as `board`, but without the members and the items. */
  readonly terrain: readonly string[];
  readonly team: readonly MemberView[];
  /** A game that is played with a mod has the mod's name here. */
  readonly mod?: string;
}

/** Returns the `GameKind` for Caves with this mod. Pass it to `Session.open` to reopen a save that used the mod. */
export function cavesWith(mod: CavesMod | undefined): GameKind<CavesGame> {
  const rules = Ruleset.of(mod);
  const open = (setup: unknown): CavesGame => new CavesGame(setup as CavesSetup, rules);
  return kindWithMod({ name: 'caves', rulesVersion: 1, open }, rules);
}

/** Pass this to `Session.open` to reopen a saved game of Caves. */
export const CAVES: GameKind<CavesGame> = cavesWith(undefined);

/**
 * A game of Caves plays moves on a `Board`, counts them, and can undo them.
 *
 * @example
 * ```js
 * import { CavesGame } from 'underhall/caves';
 * const game = new CavesGame({ board: ['A.$'] });
 * game.play('AE');
 * console.log(game.observe().board); // [ '.A$' ]
 * ```
 */
export class CavesGame implements Puzzle {
  readonly history = 'full-undo';
  readonly kind: GameKind;
  readonly setup: CavesSetup;
  /** @internal */
  readonly rules: Ruleset;
  readonly #board: Board;
  #now: Position;
  readonly #earlier: Position[] = [];
  /** @internal An imagined game begins after this many moves. Any other game has no such number. */
  imaginedAt: number | undefined;

  /** Throws `InputError` for a board that can't be read. */
  constructor(setup: CavesSetup, mod?: CavesMod) {
    const rules = Ruleset.of(mod);
    const given = checked(setupSchema, setup);
    const stamp = stampOfMod(given, rules);
    const rows = parseRows(setup.board, rules);
    const board = given.preset ? withNewcomers(rows, rules.letters) : rows;
    this.kind = rules.name ? cavesWith(rules) : CAVES;
    this.setup = { ...given, board, ...stamp };
    this.rules = rules;
    this.#board = new Board(board, { seed: setup.seed, mod: rules });
    if (rules.name) checkKinds(this.#board, rules);
    this.#now = positionOf(this.#board, rules);
  }

  /** Starts a game on a generated board. */
  static random(options: BoardOptions, mod?: CavesMod): CavesGame {
    return new CavesGame(randomSetup(options), mod);
  }

  /**
   * Starts a game that looks like the observation `view`, so that a bot can try moves on it. The secrets come from the
   * bot's own seed. The game has `takeBack`, but it can't be given to a `Session`. Throws `InputError`.
   *
   * @example
   * ```js
   * import { CavesGame } from 'underhall/caves';
   * const view = new CavesGame({ board: ['A.$', 'M?.'] }).observe();
   * const guess = CavesGame.imagine(view, { seed: 'mine', teleports: 1 });
   * guess.play('AE');
   * console.log(guess.observe().board[0]); // .A$
   * ```
   */
  static imagine(view: CavesView, options: ImagineOptions, mod?: CavesMod): CavesGame {
    const rules = Ruleset.of(mod);
    checkImagined(view, options, rules);
    const board = withSigns(bareRows(view, rules), [...view.team.map(({ letter }) => letter), TERRAIN.treasure.sign]);
    const game = new CavesGame({ board, seed: options.seed }, rules);
    for (const { letter, at } of view.team) if (!at) game.#board.member(letter)?.placeAt(undefined);
    // A copy of `team` has no entry in `MEMORIES`, so a mod's private state stays secret too.
    furnish(game.#board, { ...view, team: [...view.team] }, rules);
    hideTeleports(game.#board, options);
    game.#now = positionOf(game.#board, rules, game.#now);
    game.imaginedAt = view.moves;
    return game;
  }

  /** @internal Makes a game from a view, for testing moves. It has no hidden teleports, and it can't be saved. */
  static from(view: CavesView, rules: Ruleset): CavesGame {
    const game = new CavesGame({ board: bareRows(view, rules) }, rules);
    furnish(game.#board, view, rules);
    game.#now = positionOf(game.#board, rules, game.#now);
    return game;
  }

  /** @internal The solver reads this board, which is quicker than `observe`. It shows hidden teleports. */
  get board(): Board {
    return this.#board;
  }

  /** @internal */
  get moment(): unknown {
    return this.#now;
  }

  /** Plays one move. If a mod's code throws an error, this method undoes the move and throws the error again. */
  play(move: CavesMove): Outcome<CavesEvent> {
    const { rules } = this;
    if (!rules.moves.includes(move)) return refuse('unknown-command', `${quote(String(move))} is not a move.`);
    const member = this.#board.member(letterOf(move));
    if (!member) return refuse('no-such-member', `There is no ${rules.nameOf(letterOf(move))} on this board.`);
    const outcome = rules.name
      ? moveModded(this.#board, rules, this.#now, member, move)
      : member.move(directionOf(move));
    if (!outcome.ok) return outcome;
    this.#earlier.push(this.#now);
    this.#now = positionOf(this.#board, rules, this.#now);
    return outcome;
  }

  takeBack(): void {
    const earlier = this.#earlier.pop() ?? this.#now;
    restore(this.#board, earlier, this.#now);
    this.#now = earlier;
  }

  /** Returns the position as text, so that a search can recognize repeats. The text reveals hidden teleports. */
  key(): string {
    return positionKey(this.#now, this.rules);
  }

  legalMoves(): CavesMove[] {
    const legal = this.rules.moves.filter((move) => {
      const member = this.#board.member(letterOf(move));
      if (!member || member.move === Character.prototype.move) return member?.canMove(directionOf(move));
      // A mod's class overrides `move`, so test the move on a copy. A real step might reveal a hidden teleport.
      return this.#board.status === 'playing' && CavesGame.from(this.observe(), this.rules).play(move).ok;
    });
    // With a mod, restore the board, because the mod's methods might have changed it during `canMove`.
    if (this.rules.name) restore(this.#board, this.#now);
    return legal;
  }

  observe(): CavesView {
    const team = this.#board.members.map(viewOfMember);
    if (this.#now.memory) MEMORIES.set(team, this.#now.memory);
    return {
      status: this.#board.status,
      moves: (this.imaginedAt ?? 0) + this.#earlier.length,
      board: this.#board.draw(),
      terrain: this.#board.draw((cave) => cave.appearance),
      team,
      ...(this.setup.mod && { mod: this.setup.mod }),
    };
  }
}

function viewOfMember(member: Character): MemberView {
  const { letter, name, location } = member;
  const fields = shownFields(member);
  return {
    letter,
    name,
    at: location?.place ?? null,
    underfoot: location?.appearance ?? null,
    ...(Object.keys(fields).length > 0 && { fields }),
  };
}

/** Returns what would happen if the moves of `plan` were made from `view`. */
export function eventsOf(view: CavesView, plan: readonly CavesMove[], rules: Ruleset): CavesEvent[] {
  const game = CavesGame.from(view, rules);
  return plan.flatMap((move) => {
    const outcome = game.play(move);
    return outcome.ok ? outcome.events : [];
  });
}

/** Builds a board from what the player sees. A hidden teleport becomes an open cave on this board. */
export function imagineBoard(view: CavesView, rules: Ruleset): Board {
  const board = new Board(bareRows(view, rules), { mod: rules });
  furnish(board, view, rules);
  return board;
}

/**
 * Returns the view's rows with only the team and the treasure. `furnish` adds the rest later. The full rows might not
 * be a valid board file, for example when a member hides one of the two twin teleports.
 */
function bareRows({ board }: CavesView, rules: Ruleset): string[] {
  const bare = (sign: string): string =>
    rules.isLetter(sign) || sign === TERRAIN.treasure.sign ? sign : TERRAIN.open.sign;
  return board.map((row) => row.replace(/./g, bare));
}

function furnish(imagined: Board, { board, terrain, team }: CavesView, rules: Ruleset): void {
  for (const cave of imagined.caves) {
    const top = board[cave.row]?.[cave.column];
    cave.kind = rules.kindOf(terrain[cave.row]?.[cave.column]);
    cave.item = rules.terrainOf(top).loose ? rules.kindOf(top) : undefined;
    cave.marked = true;
  }
  const memory = MEMORIES.get(team);
  if (memory) memory.copyTo(imagined);
  // A view that was sent as JSON has no entry in `MEMORIES`, so only the members' visible fields are copied.
  else for (const { letter, fields } of team) Object.assign(imagined.member(letter) ?? {}, shownFields(fields ?? {}));
}
