import * as v from 'valibot';
import { catchInputError } from '../../core/errors.js';
import { type GameKind, type Outcome, refuse } from '../../core/game.js';
import { shownText } from '../../core/schema.js';
import { quote } from '../../core/text/format.js';
import type { Puzzle, PuzzleView } from '../../puzzle/definition.js';
import type { Opening } from '../playing.js';
import { extraOf } from './extra.js';
import type { Call, Replayer } from './replayer.js';
import { type Stage, stageFor } from './stages.js';

export type PuzzleEvent = { readonly type: string };

/** A moment is the game at its start, or after a move that was made. */
interface Moment {
  /** This is the move that led here. */
  readonly move?: string;
  /** These calls lead here. They include refused moves, because those may change something by mistake. */
  readonly calls: readonly Call[];
  readonly view: PuzzleView;
  readonly legal: readonly string[];
}

/** A puzzle whose rules are the student's classes. Its view is a `CavesView` or a `TunnelView`, as the stage says. */
export class StudentPuzzle implements Puzzle {
  readonly history = 'full-undo';
  readonly kind: GameKind;
  #moments: Moment[];
  /** The moments were made by this edition of the student's files. */
  #edition: number;

  /** Throws `InputError` if the student's classes can't start the game. */
  constructor(
    private readonly replayer: Replayer,
    private readonly stage: Stage,
    private readonly opening: Opening,
  ) {
    this.kind = stage.definition.kind;
    this.#edition = replayer.edition;
    this.#moments = [this.#start()];
  }

  /** Only the student's code knows the title of his own game, and how many boards it has. The first follows the last. */
  get setup(): Opening {
    const { opening } = this;
    const extra = extraOf(this.observe());
    if (!extra) return opening;
    const { title, board, boards } = extra;
    if (boards === 1) return { ...opening, title };
    return {
      ...opening,
      title: `${title} (${board} of ${boards})`,
      next: { seed: opening.seed, extra: (board % boards) + 1 },
    };
  }

  /** If the student's code fails, the move is refused with the code `fault`, and the game stays as it was. */
  play(move: string): Outcome<PuzzleEvent> {
    if (!stageFor(this.stage, this.observe()).moves.includes(move))
      return refuse('unknown-command', `${quote(move)} is not a move.`);
    return catchInputError(
      () => this.#extend(this.#moments, move),
      ({ message }) => refuse('fault', message),
    );
  }

  takeBack(): void {
    if (this.#moments.length > 1) this.#moments.pop();
  }

  observe(): PuzzleView {
    return (this.#moments.at(-1) as Moment).view;
  }

  legalMoves(): string[] {
    return [...(this.#moments.at(-1) as Moment).legal];
  }

  get isOutdated(): boolean {
    return this.#edition !== this.replayer.edition;
  }

  /**
   * Makes the same moves again with the changed files. If one is now refused, `giveUp` is called to take back that move
   * and each later one. Throws `InputError`, and changes nothing, if the changed code fails.
   */
  catchUp(giveUp: () => void): void {
    const moments = [this.#start()];
    for (const { move = '' } of this.#moments.slice(1)) if (!this.#extend(moments, move).ok) break;
    for (let extra = this.#moments.length - moments.length; extra > 0; extra--) giveUp();
    this.#moments = moments;
    this.#edition = this.replayer.edition;
  }

  #start(): Moment {
    const calls: Call[] = [['start', ...this.opening.values]];
    const view = this.replayer.run(this.opening.seed, calls, this.stage.view);
    return { calls, view, legal: this.#legalNow(view) };
  }

  /** Tries a move after the last of `moments`. A move that is made adds a moment, and a refused one updates the last. */
  #extend(moments: Moment[], move: string): Outcome<PuzzleEvent> {
    const last = moments.at(-1) as Moment;
    const calls: Call[] = [...last.calls, ['play', move]];
    const schema = v.object({
      view: this.stage.view,
      outcome: v.variant('ok', [
        v.object({ ok: v.literal(true), events: v.pipe(v.array(this.stage.event), v.maxLength(100)) }),
        v.object({ ok: v.literal(false), code: shownText(40), message: shownText(1000) }),
      ]),
    });
    const { view, outcome } = this.replayer.run(this.opening.seed, calls, schema);
    const legal = this.#legalNow(view);
    const isSame = JSON.stringify(view) === JSON.stringify(last.view);
    if (outcome.ok) moments.push({ move, calls, view, legal });
    else moments[moments.length - 1] = { ...last, calls, view: isSame ? last.view : view, legal };
    return outcome;
  }

  /** If the student's classes can't say which moves are legal, the player may try them all. */
  #legalNow(view: PuzzleView): readonly string[] {
    const legal = this.replayer.peek('legal');
    return stageFor(this.stage, view).moves.filter((move) => !Array.isArray(legal) || legal.includes(move));
  }
}
