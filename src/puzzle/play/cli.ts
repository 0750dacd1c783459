import type { MoveOf, ViewOf } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import { capitalize, count, isQuit } from '../../core/text/format.js';
import { noPaint, type Paint } from '../../core/text/paint.js';
import { betterLines } from '../coach/lines.js';
import type { Review } from '../coach/review.js';
import { describePar, describeScore } from '../coach/wording.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { describeProgress } from '../sets.js';
import { execute } from './commands.js';
import { PuzzleController, type PuzzleHost } from './controller.js';
import { withDeadEnd } from './state.js';

/** Where a line-by-line game writes, and what it may ask of the program around it. */
export interface CLIOptions<G extends Puzzle> extends PuzzleHost<G> {
  /** Receives whole lines, each with its line end. */
  write(text: string): void;
  paint?: Paint;
}

/** A puzzle played one typed line at a time. It reads nothing itself: hand each line to `execute`. */
export abstract class PuzzleCLI<G extends Puzzle> {
  protected readonly paint: Paint;
  readonly #controller: PuzzleController<G>;
  readonly #write: (text: string) => void;
  #result: Promise<void> = Promise.resolve();

  protected constructor(definition: PuzzleDefinition<G>, session: Session<G>, options: CLIOptions<G>) {
    this.#controller = new PuzzleController(definition, session, options);
    this.#write = options.write;
    this.paint = options.paint ?? noPaint;
  }

  /** The position, as lines of text. */
  protected abstract draw(view: ViewOf<G>): string[];

  /** What the player can do next. */
  protected abstract menu(view: ViewOf<G>): string[];

  /** The position with a line of play marked on it, for a puzzle that can show one. */
  protected drawLine(view: ViewOf<G>, _plan: readonly MoveOf<G>[]): string[] {
    return this.draw(view);
  }

  /** Shows the title and the opening position. */
  start(): void {
    const { definition, title } = this.#controller;
    const { guidance } = this.#controller.progression;
    this.#say([
      this.paint('title', `${capitalize(definition.kind.name)}: ${title}`),
      guidance ?? definition.help[0] ?? '',
    ]);
    this.#controller.start();
    this.#showPosition();
  }

  /** Resolves once the score of a finished game has been shown. The game itself never waits for it. */
  settled(): Promise<void> {
    return this.#result;
  }

  /** Carries out one line and shows the result. Resolves to false when the player quits. */
  async execute(line: string): Promise<boolean> {
    if (isQuit(line)) return false;
    if (line.trim() === '') return true;
    const before = this.#controller.state.view;
    const reply = await execute(this.#controller, line);
    this.#say([reply.ok ? reply.message : this.paint('bad', reply.message)]);
    if (reply.review) this.#showBetterLine(reply.review);
    if (this.#controller.state.view !== before) this.#showPosition();
    return true;
  }

  /** For the first lesson only, since later ones may not arise once it is learned. */
  #showBetterLine(review: Review): void {
    const { definition } = this.#controller;
    const [line] = betterLines(definition, this.#controller.save(), review);
    if (!line) return;
    const number = line.from.moves + 1;
    const moves = `The better line from move ${number}: ${definition.solver.spellPlan(line.plan)}`;
    this.#say(['', ...this.drawLine(line.from, line.plan), '', moves, `Type "try ${number}" to play on from there.`]);
  }

  #showPosition(): void {
    const { sequel, nextBoard, nextLevel } = this.#controller.progression;
    const offer = sequel ? [`${sequel.offer} Type "${sequel.series} level 1".`] : [];
    const { view, par } = this.#controller.state;
    const deadEnd = withDeadEnd('', this.#controller.state);
    const footer = {
      playing: [
        `Moves: ${view.moves}${par ? `   ${describePar(par)}` : ''}`,
        ...(deadEnd ? [this.paint('bad', deadEnd)] : this.menu(view)),
      ],
      won: [
        this.paint('good', `You won in ${count(view.moves, 'move')}!`),
        `Type ${nextBoard || nextLevel ? 'next, ' : ''}review, solution, retry, new or quit.`,
        ...offer,
      ],
      lost: [
        this.paint('bad', `Lost after ${count(view.moves, 'move')}.`),
        'Type undo, new or quit; or review, which counts as a hint.',
      ],
    }[view.status];
    this.#say(['', ...this.draw(view), '', ...footer]);
    if (view.status !== 'playing') this.#result = this.#showScore();
  }

  async #showScore(): Promise<void> {
    const { review, share } = (await this.#controller.settled()) ?? {};
    if (!review) return;
    this.#say([this.paint('gold', `Result: ${describeScore(review)}`), ...(share ? ['', share] : [])]);
    const { state } = this.#controller;
    const { set } = this.#controller.progression;
    // The player may have gone on to another board meanwhile.
    if (set && state.view.status === 'won') this.#say([describeProgress(set)]);
  }

  #say(lines: readonly string[]): void {
    this.#write(`${lines.join('\n')}\n`);
  }
}
