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
import { type FieldValue, MEMORIES, shownFields } from './fields.js';
import type { CavesMod } from './mod.js';
import { moveModded } from './modded-move.js';
import { type CavesMove, directionOf, letterOf } from './moves.js';
import { withNewcomers } from './newcomers.js';
import { type Position, positionKey, positionOf, restore } from './position.js';
import { Ruleset } from './ruleset.js';
import { type CavesSetup, randomSetup, setupSchema } from './setup.js';
import type { Letter } from './team.js';
import { TERRAIN } from './terrain.js';

/** A member as the player sees him. */
export interface MemberView {
  readonly letter: Letter;
  readonly name: string;
  /** Null once he is lost. */
  readonly at: Place | null;
  /** The sign of the cave he stands in: `*` on a teleport. */
  readonly underfoot: string | null;
  /** What a mod's class keeps in fields of its own, if anything. */
  readonly fields?: Readonly<Record<string, FieldValue>>;
}

/** What the player knows of a game of Caves. An unmarked teleport shows as `.` throughout. */
export interface CavesView extends PuzzleView {
  /** One string a row, with each member in place of his cave. */
  readonly board: readonly string[];
  /** The ground alone: the same without members and boulders. */
  readonly terrain: readonly string[];
  readonly team: readonly MemberView[];
  /** The name of the game's mod, if it has one. */
  readonly mod?: string;
}

/** Names Caves with a mod to `Session.open`. It opens the saves of that mod, and no others. */
export function cavesWith(mod: CavesMod | undefined): GameKind<CavesGame> {
  const rules = Ruleset.of(mod);
  const open = (setup: unknown): CavesGame => new CavesGame(setup as CavesSetup, rules);
  return kindWithMod({ name: 'caves', rulesVersion: 1, open }, rules);
}

/** Names Caves to `Session.open`. */
export const CAVES: GameKind<CavesGame> = cavesWith(undefined);

/** A mission on a `Board`: it counts the moves and can take them back. */
export class CavesGame implements Puzzle {
  readonly history = 'full-undo';
  readonly kind: GameKind;
  readonly setup: CavesSetup;
  readonly #rules: Ruleset;
  readonly #board: Board;
  #now: Position;
  readonly #earlier: Position[] = [];

  /** Throws `InputError` for a board that can't be read. */
  constructor(setup: CavesSetup, mod?: CavesMod) {
    const rules = Ruleset.of(mod);
    const given = checked(setupSchema, setup);
    const stamp = stampOfMod(given, rules);
    const rows = parseRows(setup.board, rules);
    const board = given.preset ? withNewcomers(rows, rules) : rows;
    this.kind = rules.name ? cavesWith(rules) : CAVES;
    this.setup = { ...given, board, ...stamp };
    this.#rules = rules;
    this.#board = new Board(board, { seed: setup.seed, mod: rules });
    this.#now = positionOf(this.#board, rules);
  }

  /** A game on a generated board. */
  static random(options: BoardOptions, mod?: CavesMod): CavesGame {
    return new CavesGame(randomSetup(options), mod);
  }

  /** @internal A game that starts from a position in play, in which every cave is what it looks like. It is for trying moves out, and can't be saved. */
  static from(view: CavesView, rules: Ruleset): CavesGame {
    const game = new CavesGame({ board: bareRows(view, rules) }, rules);
    furnish(game.#board, view, rules);
    game.#now = positionOf(game.#board, rules, game.#now);
    return game;
  }

  /** @internal */
  get rules(): Ruleset {
    return this.#rules;
  }

  /** If a mod's code throws, the move is taken back before the error is passed on. */
  play(move: CavesMove): Outcome<CavesEvent> {
    const rules = this.#rules;
    if (!rules.moves.includes(move)) return refuse('unknown-command', `${quote(String(move))} is not a move.`);
    const member = this.#board.member(letterOf(move));
    if (!member) return refuse('no-such-member', `There is no ${rules.nameOf(letterOf(move))} on this board.`);
    const outcome = rules.name
      ? moveModded(this.#board, this.#now, member, directionOf(move))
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

  /** The position as text, for a search to know where it has been. It gives hidden teleports away. */
  key(): string {
    return positionKey(this.#now, this.#rules);
  }

  legalMoves(): CavesMove[] {
    const legal = this.#rules.moves.filter((move) => {
      const member = this.#board.member(letterOf(move));
      if (!member || member.move === Character.prototype.move) return member?.canMove(directionOf(move));
      // A class with a `move` of its own must be tried, and on a copy, since a real step may find a teleport.
      return this.#board.status === 'playing' && CavesGame.from(this.observe(), this.#rules).play(move).ok;
    });
    // Asking should change nothing, but a mod may.
    if (this.#rules.name) restore(this.#board, this.#now);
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

/** A board in the position that the player sees, on which every cave is what it looks like. */
export function imagineBoard(view: CavesView, rules: Ruleset): Board {
  const board = new Board(bareRows(view, rules), { mod: rules });
  furnish(board, view, rules);
  return board;
}

/** The team and the treasure alone. A position in play may be no valid board file, as when someone covers a twin. */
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
  // A view that has been through JSON has only the fields that it shows.
  else for (const { letter, fields } of team) Object.assign(imagined.member(letter) ?? {}, shownFields(fields ?? {}));
}
