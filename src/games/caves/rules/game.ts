import type { DiceState } from '../../../core/dice.js';
import { type GameKind, type Outcome, refuse } from '../../../core/game.js';
import { checked } from '../../../core/schema.js';
import { quote } from '../../../core/text/format.js';
import type { Puzzle, PuzzleView } from '../../../puzzle/definition.js';
import type { BoardOptions } from '../generate/generator.js';
import { Board } from './board.js';
import { parseRows } from './board-text.js';
import type { Cave, CaveKind } from './cave.js';
import type { Character } from './character.js';
import type { Place } from './directions.js';
import type { CavesEvent } from './events.js';
import { ALL_MOVES, type CavesMove, directionOf, type Letter, letterOf, MEMBER_NAMES } from './moves.js';
import { type CavesSetup, randomSetup, setupSchema } from './setup.js';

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

/** What one move changed, marks apart. */
interface Footprint {
  readonly member: Character;
  readonly from: Cave;
  readonly to: Cave;
  readonly kind: CaveKind;
  readonly dice: DiceState;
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
  readonly #trail: Footprint[] = [];

  /** Throws `InputError` for a board that can't be read. */
  constructor(setup: CavesSetup) {
    this.setup = { ...checked(setupSchema, setup), board: parseRows(setup.board) };
    this.#board = new Board(setup.board, { seed: setup.seed });
  }

  /** A game on a generated board. */
  static random(options: BoardOptions): CavesGame {
    return new CavesGame(randomSetup(options));
  }

  /** @internal A game that starts from a position in play, in which every cave is what it looks like. It is for trying moves out, and can't be saved. */
  static from({ board, team }: CavesView): CavesGame {
    const game = new CavesGame({ board });
    for (const { letter, underfoot } of team) {
      const cave = game.#board.member(letter)?.location;
      if (cave && underfoot === '*') Object.assign(cave, { kind: 'teleport', marked: true });
    }
    return game;
  }

  play(move: CavesMove): Outcome<CavesEvent> {
    if (!ALL_MOVES.includes(move)) return refuse('unknown-command', `${quote(String(move))} is not a move.`);
    const member = this.#board.member(letterOf(move));
    if (!member) return refuse('no-such-member', `There is no ${MEMBER_NAMES[letterOf(move)]} on this board.`);

    const from = member.location;
    const to = from && this.#board.neighbour(from, directionOf(move));
    const footprint = to && { member, from, to, kind: to.kind, dice: this.#board.dice.state };
    const outcome = member.move(directionOf(move));
    if (outcome.ok && footprint) this.#trail.push(footprint);
    return outcome;
  }

  takeBack(): void {
    const last = this.#trail.pop();
    if (!last) return;
    last.member.placeAt(last.from);
    last.to.kind = last.kind;
    this.#board.dice.state = last.dice;
  }

  legalMoves(): CavesMove[] {
    return ALL_MOVES.filter((move) => this.#board.member(letterOf(move))?.canMove(directionOf(move)));
  }

  observe(): CavesView {
    return {
      status: this.#board.status,
      moves: this.#trail.length,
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
