import type { MoveOf } from '../../core/game.js';
import { capitalize, count } from '../../core/text/format.js';
import type { Tone } from '../../core/text/paint.js';
import { betterLines, type LineOfPlay } from '../../puzzle/coach/lines.js';
import { describePar, describeScore } from '../../puzzle/coach/wording.js';
import type { Puzzle } from '../../puzzle/definition.js';
import type { PuzzleController } from '../../puzzle/play/controller.js';
import { starsOf } from '../../puzzle/play/record-wording.js';
import { type Reply, type Result, withDeadEnd } from '../../puzzle/play/state.js';
import { describeProgress } from '../../puzzle/sets.js';
import { unicode, write } from '../io/output.js';
import { askForEnter, DECLINED } from '../io/question.js';
import { KeyRepeat, type Press, SLOW_REPEAT_MS } from './key-repeat.js';
import { ALWAYS, BOARDS, isFreeKey, OVER, PLAYING, QUIT_KEYS, RARER } from './keys.js';
import { type Keys, layOut } from './layout.js';
import { linePage } from './line-page.js';
import type { Point } from './mouse.js';
import { boardPicker, helpPage, levelPicker, type Page, textPage } from './pages.js';
import { type Size, Terminal } from './terminal.js';
import type { ScreenView } from './view.js';
import { Warnings } from './warnings.js';

export function playFullScreen<G extends Puzzle>(
  controller: PuzzleController<G>,
  screen: ScreenView<G>,
): Promise<void> {
  return new Promise((quit) => new FullScreenGame(controller, screen, quit).start());
}

/** A puzzle on single keys. */
class FullScreenGame<G extends Puzzle> {
  readonly #controller: PuzzleController<G>;
  readonly #screen: ScreenView<G>;
  readonly #quit: () => void;
  readonly #terminal: Terminal;
  /** Where the board was last drawn. */
  #origin: Point | undefined;
  #message: { text: string; tone?: Tone };
  readonly #warnings = new Warnings();
  /** What has taken the board's place. */
  #page: Page | undefined;
  /** A daily's result, to leave on the screen where it can be copied. */
  #share: string | undefined;
  readonly #repeat = new KeyRepeat();
  /** A harmful step that waits to see whether its key is being held. */
  #waiting: { readonly move: MoveOf<G>; readonly key: string; readonly timer: NodeJS.Timeout } | undefined;

  constructor(controller: PuzzleController<G>, screen: ScreenView<G>, quit: () => void) {
    this.#controller = controller;
    this.#screen = screen;
    this.#quit = quit;
    const onClick = screen.click && ((point: Point): void => this.#click(point));
    this.#terminal = new Terminal(
      (size) => this.#compose(size),
      (key) => this.#press(key),
      onClick,
    );
    this.#message = {
      text: controller.begun
        ? `You are back where you left off.${controller.state.view.status === 'playing' ? this.#progress : ''}`
        : (controller.progression.guidance ?? screen.rules(controller.state.view)[0] ?? ''),
    };
  }

  get #progress(): string {
    const { set } = this.#controller.progression;
    return set ? ` ${describeProgress(set)}` : '';
  }

  get #setKeys(): Keys {
    return this.#controller.progression.inSet ? BOARDS : [];
  }

  start(): void {
    this.#warnings.divert();
    this.#controller.start((_, { par, result }) => {
      if (result) this.#showResult(result);
      if (par) this.#terminal.draw();
    });
    this.#terminal.open();
  }

  #press(key: string): void {
    const press = this.#repeat.classify(key, performance.now());
    // Another key shows that the last one was not held.
    this.#endWait(key !== this.#waiting?.key);
    if (QUIT_KEYS.includes(key)) {
      this.#terminal.close();
      this.#warnings.release();
      if (this.#share) write(`${this.#share}\n`);
      this.#quit();
      return;
    }
    this.#warnings.dismiss();
    if (!this.#page) this.#act(key, press);
    else if (!this.#page.press?.(key)) this.#page = key === 'right' ? this.#page.next : undefined;
    this.#terminal.draw();
  }

  #act(key: string, press: Press): void {
    const held = press === 'held';
    const controller = this.#controller;
    const { guard } = controller;
    if (guard.question) {
      if (held) return;
      if (key === 'return') return void guard.confirm();
      guard.drop();
      this.#say(DECLINED);
    }
    const move = this.#screen.moveOf(key, controller.state.chosen);
    if (move) this.#step(move, key, press);
    else if (key === 'u') this.#show(controller.undo());
    else if (key === 'r') this.#show(controller.redo());
    else if (key === 'tab' || key === 'space') controller.chooseNext();
    else if ((isFreeKey(key) && controller.choose(key.toUpperCase())) || held) return;
    else if (key === 's') this.#show(controller.restart());
    else if (key === 'h') void this.#hint();
    else if (key === 't') this.#show(controller.retry());
    else if (key === 'v') controller.requestHelp('review', () => void this.#review());
    else if (key === 'w') controller.requestHelp('solution', () => void this.#solution());
    else if (key === '?')
      this.#page = helpPage(this.#screen.rules(controller.state.view), [
        ...this.#screen.keys,
        ...PLAYING,
        ...this.#setKeys,
        ...RARER,
      ]);
    else if (key === 'n') void this.#next();
    else if (key === 'b') this.#pickBoard();
    else if (key === 'l') {
      this.#page = levelPicker(controller.definition, controller.progression.level, ({ level, series }) =>
        this.#show(controller.startLevel(level, series)),
      );
    }
    if (guard.question) this.#say(askForEnter(guard.question), 'gold');
  }

  #click({ x, y }: Point): void {
    this.#endWait(true);
    const [controller, origin] = [this.#controller, this.#origin];
    const wish = origin && !this.#page && this.#screen.click?.({ x: x - origin.x, y: y - origin.y }, controller.state);
    if (!wish) return;
    if ('choose' in wish) controller.choose(wish.choose);
    else this.#show('ok' in wish ? wish : controller.play(wish));
    this.#terminal.draw();
  }

  async #next(): Promise<void> {
    const controller = this.#controller;
    // The key is labelled "next" once a game is over, and "new" until then.
    const goesOn = controller.progression.nextBoard && controller.state.view.status !== 'playing';
    await this.#started(goesOn ? controller.startNext() : controller.startAnother());
  }

  #pickBoard(): void {
    const { set } = this.#controller.progression;
    if (set) this.#page = boardPicker(set, (number) => void this.#started(this.#controller.startBoard(number)));
  }

  async #started(reply: Promise<Reply<G>>): Promise<void> {
    this.#show(await reply);
    this.#terminal.draw();
  }

  /** The timing of keys is only a guess, so it is heeded only where harm is at stake. */
  #step(move: MoveOf<G>, key: string, press: Press): void {
    const controller = this.#controller;
    if (press === 'fresh' || !controller.definition.isHarmless) this.#show(controller.play([move]));
    else if (!controller.isHarmful(move)) this.#show(controller.press(move, press === 'held'));
    else if (press === 'first')
      this.#waiting = { move, key, timer: setTimeout(() => this.#endWait(true), SLOW_REPEAT_MS) };
    else this.#say('A held key stops short of harm. To go on, wait a moment and press it again.', 'gold');
  }

  #endWait(play: boolean): void {
    if (!this.#waiting) return;
    const { move, timer } = this.#waiting;
    clearTimeout(timer);
    this.#waiting = undefined;
    if (play) this.#show(this.#controller.play([move]));
    this.#terminal.draw();
  }

  #show(reply: Pick<Reply<G>, 'ok' | 'message'> | undefined): void {
    if (reply) this.#message = { text: reply.message, tone: reply.ok ? undefined : 'bad' };
  }

  #say(text: string, tone?: Tone): void {
    this.#message = { text, tone };
    this.#terminal.draw();
  }

  async #hint(): Promise<void> {
    this.#say('Thinking...', 'quiet');
    const { code, message } = await this.#controller.hint();
    if (code !== 'cancelled') this.#say(message, 'gold');
  }

  async #review(): Promise<void> {
    this.#say('Going over your moves...', 'quiet');
    const { review, message } = await this.#controller.review();
    if (!review) return;
    const { definition } = this.#controller;
    const [first, ...others] = betterLines(definition, this.#controller.save(), review);
    const tryIt = ({ from, plan }: LineOfPlay<G>): void => this.#show(this.#controller.tryFrom(from.moves + 1, plan));
    this.#page = textPage(message, first && linePage(definition, this.#screen, [first, ...others], tryIt));
    this.#say(describeScore(review));
  }

  async #solution(): Promise<void> {
    this.#say('Thinking...', 'quiet');
    const { code, line, message } = await this.#controller.solution();
    if (line) this.#page = linePage(this.#controller.definition, this.#screen, [line]);
    if (code !== 'cancelled') this.#say(line?.caption ?? message);
  }

  #showResult({ review, share }: Result): void {
    this.#share = share;
    const won = review.status === 'won';
    const stars = unicode && won ? ` ${starsOf(review.stars)}` : '';
    const sequel = won && this.#controller.progression.sequel;
    const more = share ? ' Quit to get a result to paste.' : sequel ? ` ${sequel.offer} Find it under l.` : '';
    this.#say(`${this.#message.text} ${describeScore(review)}${stars}${more}${this.#progress}`, won ? 'good' : 'bad');
  }

  #compose(size: Size): string[] {
    const { definition, state, title } = this.#controller;
    const { view, par } = state;
    const keys = [...(view.status === 'playing' ? PLAYING : OVER), ...this.#setKeys, ...ALWAYS];
    const warning = this.#warnings.text;
    const { lines, origin } = layOut(
      {
        title: `${capitalize(definition.kind.name)}: ${title}`,
        count: `${count(view.moves, 'move')}${par ? `, ${describePar(par).toLowerCase()}` : ''}`,
        message: this.#page?.prompt ?? (warning || withDeadEnd(this.#message.text, state)),
        tone: this.#page ? 'quiet' : warning ? 'bad' : this.#message.tone,
        body: (room) => this.#page?.draw(room) ?? this.#screen.draw(state, room, keys),
      },
      size,
    );
    this.#origin = origin;
    return lines;
  }
}
