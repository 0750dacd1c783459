// This folder holds the rules of Caves. A `Board` is a grid of `Cave`s, on which `Character`s step about, and each kind
// of cave has a `Terrain` that says what happens there. `CavesGame` adds what a session needs: moves as text, undo, and
// the player's view. A student can skip `mod.ts`, `modded-move.ts`, `memory.ts` and `contents.ts`, which only mods use.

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
  /** The place is null if the member has been lost. */
  readonly at: Place | null;
  /** This is the sign of the ground under the member, such as `*` for a teleport. */
  readonly underfoot: string | null;
  /** A member from a mod may have fields of its own, such as a count of charges. */
  readonly fields?: Readonly<Record<string, FieldValue>>;
}

/** A view is what the player knows about a game of Caves. A hidden teleport shows as an open cave. */
export interface CavesView extends PuzzleView {
  /** The board has one string for each row. A member's letter or an item's sign covers the ground under it. */
  readonly board: readonly string[];
  /** The terrain is the same grid without the members and the items. */
  readonly terrain: readonly string[];
  readonly team: readonly MemberView[];
  /** A game that is played with a mod has the mod's name here. */
  readonly mod?: string;
}

/** Pass the result to `Session.open` to reopen a game of Caves that was played with this mod. */
export function cavesWith(mod: CavesMod | undefined): GameKind<CavesGame> {
  const rules = Ruleset.of(mod);
  const open = (setup: unknown): CavesGame => new CavesGame(setup as CavesSetup, rules);
  return kindWithMod({ name: 'caves', rulesVersion: 1, open }, rules);
}

/** Pass this to `Session.open` to reopen a saved game of Caves. */
export const CAVES: GameKind<CavesGame> = cavesWith(undefined);

/**
 * A game of Caves plays moves on a `Board`, counts them, and can take them back.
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

  /** @internal Makes a game for trying moves out from a view. Every cave is what it looks like. It can't be saved. */
  static from(view: CavesView, rules: Ruleset): CavesGame {
    const game = new CavesGame({ board: bareRows(view, rules) }, rules);
    furnish(game.#board, view, rules);
    game.#now = positionOf(game.#board, rules, game.#now);
    return game;
  }

  /** If a mod's code throws, the move is taken back before the error is passed on. */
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

  /** Returns the position as text, so that a search can tell where it has been. The text shows hidden teleports. */
  key(): string {
    return positionKey(this.#now, this.rules);
  }

  legalMoves(): CavesMove[] {
    const legal = this.rules.moves.filter((move) => {
      const member = this.#board.member(letterOf(move));
      if (!member || member.move === Character.prototype.move) return member?.canMove(directionOf(move));
      // If a mod's class overrides `move`, the move is tried on a copy, because a real step might find a teleport.
      return this.#board.status === 'playing' && CavesGame.from(this.observe(), this.rules).play(move).ok;
    });
    // `canMove` should change nothing, but a careless mod's methods might.
    if (this.rules.name) restore(this.#board, this.#now);
    return legal;
  }

  observe(): CavesView {
    const team = this.#board.members.map(viewOfMember);
    if (this.#now.memory) MEMORIES.set(team, this.#now.memory);
    return {
      status: this.#board.status,
      moves: this.#earlier.length,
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

/** Builds a board in the position that the player sees. Every cave on it is what it looks like. */
export function imagineBoard(view: CavesView, rules: Ruleset): Board {
  const board = new Board(bareRows(view, rules), { mod: rules });
  furnish(board, view, rules);
  return board;
}

/**
 * Keeps only the team and the treasure, for `furnish` to fill in the rest. The whole view might not be a valid board
 * file, for example when a member covers one twin.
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
  // A view that was sent as JSON has no memory, so only the fields that it shows can be copied.
  else for (const { letter, fields } of team) Object.assign(imagined.member(letter) ?? {}, shownFields(fields ?? {}));
}
