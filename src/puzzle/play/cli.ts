import type { MoveOf, ViewOf } from '../../core/game.js';
import type { Session } from '../../core/session.js';
import { capitalize, count, isQuit } from '../../core/text/format.js';
import { noPaint, type Paint } from '../../core/text/paint.js';
import { type AnyCoach, Coach } from '../coach/coach.js';
import { betterLines } from '../coach/lines.js';
import type { Review } from '../coach/review.js';
import { describePar, describeScore } from '../coach/wording.js';
import type { Puzzle, PuzzleDefinition } from '../definition.js';
import { describeProgress } from '../sets.js';
import { PuzzleController, type PuzzleHost } from './controller.js';
import { type CoachReply, withDeadEnd } from './state.js';

/** Options for a game played by typed commands: where it writes, and what the calling program provides. */
export interface CLIOptions<G extends Puzzle> extends PuzzleHost<G> {
  /** Receives the game's output as whole lines, each ending with a newline. */
  write(text: string): void;
  paint?: Paint;
  /** @internal A coach that runs long searches in a worker thread. Without it, they run in this thread. */
  readonly coach?: AnyCoach;
}

/** Plays a puzzle one typed command at a time. This class reads no input itself: pass each line to `execute`. */
export abstract class PuzzleCLI<G extends Puzzle> {
  protected readonly paint: Paint;
  /** @internal */
  readonly controller: PuzzleController<G>;
  readonly #write: (text: string) => void;
  #shown: ViewOf<G>;
  #result: Promise<void> = Promise.resolve();

  protected constructor(definition: PuzzleDefinition<G>, session: Session<G>, options: CLIOptions<G>) {
    this.controller = new PuzzleController(definition, session, options.coach ?? new Coach(definition), options);
    this.controller.onReply((reply) => this.#showReply(reply));
    this.#shown = this.controller.state.view;
    this.#write = options.write;
    this.paint = options.paint ?? noPaint;
  }

  /** Draws the position as lines of text. */
  protected abstract draw(view: ViewOf<G>): string[];

  /** Says what the player can do next. */
  protected abstract menu(view: ViewOf<G>): string[];

  /** Draws the position with the moves of `_plan` marked on it. By default, it draws only the position. */
  protected drawLine(view: ViewOf<G>, _plan: readonly MoveOf<G>[]): string[] {
    return this.draw(view);
  }

  /** Shows the title and the opening position. */
  start(): void {
    const { definition, state, progression } = this.controller;
    const title = this.paint('title', `${capitalize(definition.kind.name)}: ${state.title}`);
    this.#say([title, progression.guidance ?? definition.help[0] ?? '']);
    this.controller.start();
    this.#showPosition();
  }

  /** Resolves when the score of a won or lost game has been shown. The game itself never waits for the score. */
  settled(): Promise<void> {
    return this.#result;
  }

  /** Runs one typed command and shows the result. Resolves to false when the player quits. */
  async execute(line: string): Promise<boolean> {
    if (isQuit(line)) return false;
    if (line.trim() !== '') await this.controller.run(line);
    return true;
  }

  #showReply({ ok, message, review }: CoachReply<G>): void {
    this.#say([ok ? message : this.paint('bad', message)]);
    if (review) this.#showBetterLine(review);
    if (this.controller.state.view !== this.#shown) this.#showPosition();
  }

  /** Draws better moves for the first mistake only, because the later mistakes may not happen once it is fixed. */
  #showBetterLine(review: Review): void {
    const { definition } = this.controller;
    const [line] = betterLines(definition, this.controller.save(), review);
    if (!line) return;
    const number = line.from.moves + 1;
    const moves = `The better line from move ${number}: ${definition.solver.spellPlan(line.plan)}`;
    this.#say(['', ...this.drawLine(line.from, line.plan), '', moves, `Type "try ${number}" to play on from there.`]);
  }

  #showPosition(): void {
    const { view } = this.controller.state;
    this.#shown = view;
    this.#say(['', ...this.draw(view), '', ...this.#footer()]);
    if (view.status !== 'playing') this.#result = this.#showScore();
  }

  #footer(): string[] {
    const { view, par } = this.controller.state;
    const { turning, nextBoard, nextLevel } = this.controller.progression;
    if (view.status === 'won')
      return [
        this.paint('good', `You won in ${count(view.moves, 'move')}!`),
        `Type ${nextBoard || nextLevel ? 'next, ' : ''}review, solution, retry, new or quit.`,
        ...(turning ? [`${turning.offer} Type "${turning.to.series ?? 'first'} level ${turning.to.level}".`] : []),
      ];
    const loss = this.paint('bad', `Lost after ${count(view.moves, 'move')}.`);
    if (view.status === 'lost') return [loss, 'Type undo, new or quit; or review, which counts as a hint.'];
    const deadEnd = withDeadEnd('', this.controller.state);
    const next = deadEnd ? [this.paint('bad', deadEnd)] : this.menu(view);
    return [`Moves: ${view.moves}${par ? `   ${describePar(par)}` : ''}`, ...next];
  }

  async #showScore(): Promise<void> {
    const { review, share } = (await this.controller.settled()) ?? {};
    if (!review) return;
    this.#say([this.paint('gold', `Result: ${describeScore(review)}`), ...(share ? ['', share] : [])]);
    const { set } = this.controller.progression;
    // Check the status again, because the player may have started another board during the `await`.
    if (set && this.controller.state.view.status === 'won') this.#say([describeProgress(set)]);
  }

  #say(lines: readonly string[]): void {
    this.#write(`${lines.join('\n')}\n`);
  }
}
