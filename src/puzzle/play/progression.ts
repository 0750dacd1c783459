import { InputError } from '../../core/errors.js';
import type { Session } from '../../core/session.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { courseOf, type Level } from '../levels.js';
import type { Series } from '../origin.js';
import { describeProgress, nextBoardOf, progressIn, type SetProgress } from '../sets.js';
import type { Scorekeeper } from './scorekeeper.js';

/** Says where one game stands in a course or a set, and makes the games that it leads to. */
export class Progression<G extends Puzzle> {
  readonly series: Series | undefined;
  readonly level: Level | undefined;
  readonly nextLevel: Level | undefined;
  readonly inSet: boolean;
  readonly nextBoard: number | undefined;
  /** This is the second course, if the winner of this level should be told about it. */
  readonly sequel: PuzzleDefinition<G>['sequel'];
  /** This game has won this many stars at best. An undo does not take them away. */
  #earned = 0;

  constructor(
    private readonly definition: PuzzleDefinition<G>,
    private readonly session: Session<G>,
    private readonly scorekeeper: Scorekeeper,
  ) {
    const { level, series, set } = session.game.setup;
    this.series = series;
    [this.level, this.nextLevel] = level ? courseOf(definition.levels, series).slice(level - 1) : [];
    this.inSet = set !== undefined;
    this.nextBoard = nextBoardOf(session.game.setup);
    this.sequel = !series && definition.sequel?.after.includes(level ?? 0) ? definition.sequel : undefined;
  }

  /** Reads the stars so far from the records, if this game is a board of a set. */
  get set(): SetProgress | undefined {
    const { setup } = this.session.game;
    if (!setup.set) return undefined;
    return progressIn(this.definition.kind.name, setup.set, this.scorekeeper.recordsFor(setup)?.read(), this.#earned);
  }

  get guidance(): string | undefined {
    const { set } = this;
    return set ? describeProgress(set) : (this.level?.guidance ?? this.streakWarning);
  }

  get streakWarning(): string | undefined {
    return this.scorekeeper.streakWarning(this.session.game.setup, this.session.finished);
  }

  noteStars(stars: number): void {
    this.#earned = Math.max(this.#earned, stars);
  }

  /** Makes a board of this game's set, and gives it the stars so far. Throws `InputError`. */
  boardOfSet(number: number): G {
    const { set, seed } = this.session.game.setup;
    if (!set || !this.definition.inSet) throw new InputError('This game is not part of a set.');
    if (!set.boards[number - 1])
      throw new InputError(`There is no board ${number}: they run from 1 to ${set.boards.length}.`);
    return this.definition.inSet({ ...set, number, stars: this.set?.boards.map(({ stars }) => stars) }, seed);
  }

  /** Makes the same puzzle as a new game, in which no hints have been taken. */
  sameAgain(): G {
    const { setup } = this.session.game;
    return setup.set ? this.boardOfSet(setup.set.number) : this.definition.kind.open(setup);
  }
}
