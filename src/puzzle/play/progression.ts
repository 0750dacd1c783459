import { InputError } from '../../core/errors.js';
import type { RecordBook } from '../../core/storage/records.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { courseOf, type Level } from '../levels.js';
import type { Series } from '../origin.js';
import { describeProgress, nextBoardOf, progressIn, type SetProgress } from '../sets.js';

/** What a progression needs from the controller. */
interface Surroundings {
  readonly records: RecordBook | undefined;
  streakWarning(): string | undefined;
  freshSeed(): string;
}

/** Where one game stands in a course or a set, and the games that it leads to. It makes them, but starts none. */
export class Progression<G extends Puzzle> {
  readonly #definition: PuzzleDefinition<G>;
  readonly #setup: G['setup'];
  readonly #surroundings: Surroundings;
  /** The most stars that this game has won, which an undo does not take away. */
  #earned = 0;

  constructor(definition: PuzzleDefinition<G>, setup: G['setup'], surroundings: Surroundings) {
    this.#definition = definition;
    this.#setup = setup;
    this.#surroundings = surroundings;
  }

  get series(): Series | undefined {
    return this.#setup.series;
  }

  /** The level that this game is, if it is one. */
  get level(): Level | undefined {
    return this.#levelAt(0);
  }

  get nextLevel(): Level | undefined {
    return this.#levelAt(1);
  }

  /** The other course, if winning this level is a good moment to hear of it. */
  get sequel(): PuzzleDefinition<G>['sequel'] {
    const { sequel } = this.#definition;
    return !this.series && sequel?.after.includes(this.level?.level ?? 0) ? sequel : undefined;
  }

  get inSet(): boolean {
    return this.#setup.set !== undefined;
  }

  /** The stars so far, if this game is a board of a set. It reads the records. */
  get set(): SetProgress | undefined {
    const { set } = this.#setup;
    return set && progressIn(this.#definition.kind.name, set, this.#surroundings.records?.read(), this.#earned);
  }

  /** The number of the set's next board, if it has one. */
  get nextBoard(): number | undefined {
    return nextBoardOf(this.#setup);
  }

  /** What to say as a game begins, if it is part of a course or a daily played early. */
  get guidance(): string | undefined {
    const { set } = this;
    return set ? describeProgress(set) : (this.level?.guidance ?? this.streakWarning);
  }

  /** Says why this daily does not count toward the streak, if it does not. */
  get streakWarning(): string | undefined {
    return this.#surroundings.streakWarning();
  }

  noteStars(stars: number): void {
    this.#earned = Math.max(this.#earned, stars);
  }

  /** The game to follow this one. With no seed, a level is followed by the next. */
  async following(seed?: string): Promise<G> {
    const { nextLevel } = this;
    if (seed === undefined && nextLevel) return this.#definition.level(nextLevel.level, nextLevel.series);
    return this.#definition.another(this.#setup, seed ?? this.#surroundings.freshSeed());
  }

  /** A board of this game's set, which takes the stars so far with it. Throws `InputError`. */
  boardOfSet(number: number): G {
    const { set, seed } = this.#setup;
    if (!set || !this.#definition.inSet) throw new InputError('This game is not part of a set.');
    if (!set.boards[number - 1])
      throw new InputError(`There is no board ${number}: they run from 1 to ${set.boards.length}.`);
    return this.#definition.inSet({ ...set, number, stars: this.set?.boards.map(({ stars }) => stars) }, seed);
  }

  /** The same puzzle as a new game, which owes nothing to the hints taken in this one. */
  sameAgain(): G {
    const { set } = this.#setup;
    return set ? this.boardOfSet(set.number) : this.#definition.kind.open(this.#setup);
  }

  #levelAt(offset: number): Level | undefined {
    const { level, series } = this.#setup;
    return level ? courseOf(this.#definition.levels, series)[level - 1 + offset] : undefined;
  }
}
