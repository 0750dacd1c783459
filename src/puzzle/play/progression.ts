import { InputError } from '../../core/errors.js';
import type { Session } from '../../core/session.js';
import { modOf } from '../../mod-support/identity.js';
import type { Puzzle, PuzzleBasics } from '../definition.js';
import { courseOf, type Level, passageOf } from '../levels.js';
import type { Series } from '../origin.js';
import { describeProgress, nextBoardOf, progressIn, type SetProgress } from '../sets.js';
import type { Scorekeeper } from './scorekeeper.js';

/** Knows which level, or which board of a file, a game is. It also finds the level or board that comes next. */
export class Progression<G extends Puzzle> {
  readonly series: Series | undefined;
  readonly daily: string | undefined;
  readonly level: Level | undefined;
  readonly nextLevel: Level | undefined;
  readonly inSet: boolean;
  readonly nextBoard: number | undefined;
  /** Where the side passage begins or ends, a player who wins is also offered a level of the other passage. */
  readonly turning: { readonly to: Level; readonly offer: string } | undefined;
  /** The most stars that this game has earned so far. Undo does not reduce this number. */
  #earned = 0;

  constructor(
    private readonly definition: PuzzleBasics<G>,
    private readonly session: Session<G>,
    private readonly scorekeeper: Scorekeeper,
  ) {
    const { level, series, daily, set } = session.game.setup;
    this.series = series;
    this.daily = daily;
    this.level = level ? courseOf(definition.levels, series)[level - 1] : undefined;
    const after = this.level ? definition.levels.slice(definition.levels.indexOf(this.level) + 1) : [];
    [this.nextLevel] = passageOf(after, this.level?.side);
    const [to] = after;
    const offer = to?.side ? 'A side passage has more levels like these.' : 'The way down leads to the deep levels.';
    this.turning = to && to !== this.nextLevel ? { to, offer } : undefined;
    this.inSet = set !== undefined;
    this.nextBoard = nextBoardOf(session.game.setup);
  }

  /** If this game is one board of a set, returns the stars of every board in that set. */
  get set(): SetProgress | undefined {
    const { setup } = this.session.game;
    if (!setup.set) return undefined;
    return progressIn(this.definition.kind.name, setup.set, this.scorekeeper.recordsFor(setup)?.read(), this.#earned);
  }

  /** Returns the level's par. That par may be wrong with a mod, or for a save of an earlier board of the level. */
  get listedPar(): number | undefined {
    const { definition, level } = this;
    const { setup } = this.session.game;
    if (!level || modOf({ setup })) return undefined;
    const listed = definition.level(level.level, level.series).setup;
    return definition.fingerprint(listed) === definition.fingerprint(setup) ? level.par : undefined;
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

  /** Makes a game on board `number` of this set, and passes on the stars earned so far. Throws `InputError`. */
  boardOfSet(number: number): G {
    const { set, seed } = this.session.game.setup;
    if (!set || !this.definition.inSet) throw new InputError('This game is not part of a set.');
    if (!set.boards[number - 1])
      throw new InputError(`There is no board ${number}: they run from 1 to ${set.boards.length}.`);
    return this.definition.inSet({ ...set, number, stars: this.set?.boards.map(({ stars }) => stars) }, seed);
  }

  sameAgain(): G {
    const { setup } = this.session.game;
    return setup.set ? this.boardOfSet(setup.set.number) : this.definition.kind.open(setup);
  }
}
