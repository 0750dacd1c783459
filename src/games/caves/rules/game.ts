import { type GameKind, type Outcome, refuse } from '../../../core/game.js';
import { checked } from '../../../core/schema.js';
import { quote } from '../../../core/text/format.js';
import type { Puzzle, PuzzleView } from '../../../puzzle/definition.js';
import type { BoardOptions } from '../generate/generator.js';
import { Board, type TeamOptions } from './board.js';
import { parseRows } from './board-text.js';
import type { Place } from './directions.js';
import type { CavesEvent } from './events.js';
import { ALL_MOVES, type CavesMove, directionOf, letterOf } from './moves.js';
import { type Position, positionKey, positionOf, restore } from './position.js';
import { type CavesSetup, randomSetup, setupSchema } from './setup.js';
import { isLetter, type Letter, TEAM } from './team.js';
import { kindOf, TERRAIN } from './terrain.js';

/** A member as the player sees him. */
export interface MemberView {
  readonly letter: Letter;
  readonly name: string;
  /** Null once he is lost. */
  readonly at: Place | null;
  /** The sign of the cave he stands in: `*` on a teleport. */
  readonly underfoot: string | null;
}

/** What the player knows of a game of Caves. An unmarked teleport shows as `.` throughout. */
export interface CavesView extends PuzzleView {
  /** One string a row, with each member in place of his cave. */
  readonly board: readonly string[];
  /** The ground alone: the same without members and boulders. */
  readonly terrain: readonly string[];
  readonly team: readonly MemberView[];
}

/** Names Caves to `Session.open`. */
export const CAVES: GameKind<CavesGame> = {
  name: 'caves',
  rulesVersion: 1,
  open: (setup) => new CavesGame(setup as CavesSetup),
};

/** A mission on a `Board`: it counts the moves and can take them back. */
export class CavesGame implements Puzzle {
  readonly kind: GameKind = CAVES;
  readonly setup: CavesSetup;
  readonly #board: Board;
  #now: Position;
  readonly #earlier: Position[] = [];

  /** Throws `InputError` for a board that can't be read. */
  constructor(setup: CavesSetup);
  /** @internal A save does not hold the cast. */
  constructor(setup: CavesSetup, team: Pick<TeamOptions, 'cast'>);
  constructor(setup: CavesSetup, { cast }: Pick<TeamOptions, 'cast'> = {}) {
    this.setup = { ...checked(setupSchema, setup), board: parseRows(setup.board) };
    this.#board = new Board(setup.board, { seed: setup.seed, cast });
    this.#now = positionOf(this.#board);
  }

  /** A game on a generated board. */
  static random(options: BoardOptions): CavesGame {
    return new CavesGame(randomSetup(options));
  }

  /** @internal A game that starts from a position in play, in which every cave is what it looks like. It is for trying moves out, and can't be saved. */
  static from(view: CavesView): CavesGame {
    const game = new CavesGame({ board: bareRows(view) });
    furnish(game.#board, view);
    game.#now = positionOf(game.#board);
    return game;
  }

  play(move: CavesMove): Outcome<CavesEvent> {
    if (!ALL_MOVES.includes(move)) return refuse('unknown-command', `${quote(String(move))} is not a move.`);
    const member = this.#board.member(letterOf(move));
    if (!member) return refuse('no-such-member', `There is no ${TEAM[letterOf(move)].name} on this board.`);
    const outcome = member.move(directionOf(move));
    if (!outcome.ok) return outcome;
    this.#earlier.push(this.#now);
    this.#now = positionOf(this.#board, this.#now);
    return outcome;
  }

  takeBack(): void {
    const earlier = this.#earlier.pop() ?? this.#now;
    restore(this.#board, earlier, this.#now);
    this.#now = earlier;
  }

  /** The position as text, for a search to know where it has been. It gives hidden teleports away. */
  key(): string {
    return positionKey(this.#now);
  }

  legalMoves(): CavesMove[] {
    return ALL_MOVES.filter((move) => this.#board.member(letterOf(move))?.canMove(directionOf(move)));
  }

  observe(): CavesView {
    return {
      status: this.#board.status,
      moves: this.#earlier.length,
      board: this.#board.draw(),
      terrain: this.#board.draw((cave) => cave.appearance),
      team: this.#board.members.map(({ letter, name, location }) => ({
        letter: letter as Letter,
        name,
        at: location?.place ?? null,
        underfoot: location?.appearance ?? null,
      })),
    };
  }
}

/** A board in the position that the player sees, on which every cave is what it looks like. */
export function imagineBoard(view: CavesView): Board {
  const board = new Board(bareRows(view));
  furnish(board, view);
  return board;
}

/** The team and the treasure alone. A position in play may be no valid board file, as when someone covers a twin. */
function bareRows({ board }: CavesView): string[] {
  const bare = (sign: string): string => (isLetter(sign) || sign === TERRAIN.treasure.sign ? sign : TERRAIN.open.sign);
  return board.map((row) => row.replace(/./g, bare));
}

function furnish({ caves }: Board, { board, terrain }: CavesView): void {
  for (const cave of caves) {
    const top = kindOf(board[cave.row]?.charAt(cave.column) ?? '');
    cave.kind = kindOf(terrain[cave.row]?.charAt(cave.column) ?? '');
    cave.item = TERRAIN[top].loose ? top : undefined;
    cave.marked = true;
  }
}
