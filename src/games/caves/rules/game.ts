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
import { type Letter, TEAM } from './team.js';
import { kindOf } from './terrain.js';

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
  /** The same without the members. */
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
  static from({ board, team }: CavesView): CavesGame {
    const game = new CavesGame({ board });
    layUnderfoot(game.#board, team);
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
    this.#now = this.#earlier.pop() ?? this.#now;
    restore(this.#board, this.#now);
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
export function imagineBoard({ board: rows, team }: CavesView): Board {
  const board = new Board(rows);
  layUnderfoot(board, team);
  return board;
}

/** Rows of signs put every member in an open cave, which is true only at the start. */
function layUnderfoot(board: Board, team: readonly MemberView[]): void {
  for (const { letter, underfoot } of team) {
    const cave = board.member(letter)?.location;
    if (cave && underfoot) Object.assign(cave, { kind: kindOf(underfoot), marked: true });
  }
}
