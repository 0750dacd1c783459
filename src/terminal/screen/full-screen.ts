// On the full screen, a game fills the terminal and is played with single keys. `FullScreen` does what every game
// needs: the heading, the message, pages, questions and quitting. A subclass draws its board and handles its own keys.

import type { Reply } from '../../core/commands.js';
import type { Controller } from '../../core/controller.js';
import type { EventOf, Game, MoveOf, Refusal } from '../../core/game.js';
import { clip, widthOf, wrap } from '../../core/text/layout.js';
import type { Tone } from '../../core/text/paint.js';
import { divertWarnings, paint, warn, write } from '../io/output.js';
import { DECLINED } from '../io/play-lines.js';
import { KeyRepeat, type Press } from './key-repeat.js';
import type { Point } from './mouse.js';
import type { Page } from './pages.js';
import { type Size, Terminal } from './terminal.js';

const QUIT_KEYS = ['q', 'ctrl-c', 'ctrl-d'];
const SMALLEST: Size = { columns: 24, rows: 8 };
const MESSAGE_ROWS = 2;

/** What a mouse click asks for: to choose a team member, or to make some moves. It may instead be a refusal. */
export type Wish<G extends Game> = { choose: string } | MoveOf<G>[] | Refusal | undefined;

/** What a subclass wants on the screen. It is requested again each time that the screen is drawn. */
export interface Contents {
  readonly title: string;
  /** The text at the right end of the heading, such as the number of moves. */
  readonly standing: string;
  readonly message: string;
  body(room: Size): string[];
}

export abstract class FullScreen<G extends Game, Added extends object> {
  protected message: { text: string; tone?: Tone } = { text: '' };
  /** The open page, such as the help. It is drawn instead of the board, and receives the key presses. */
  protected page: Page | undefined;
  readonly #repeat = new KeyRepeat();
  readonly #terminal = new Terminal(
    (size) => this.#compose(size),
    (key) => this.press(key),
    (point) => this.#click(point),
  );
  /** These warnings are shown in place of the message, until the next key. */
  #warnings: string[] = [];
  /** The screen position of the top left corner of the game's area, when it was last drawn. */
  #origin: Point | undefined;
  #quit: (() => void) | undefined;

  constructor(protected readonly controller: Controller<G, Added>) {}

  /** This text is printed after the screen closes, where the player can copy it. */
  protected abstract get share(): string | undefined;
  protected abstract contents(): Contents;
  /** Handles a key press that was not used by an open page or by a question to the player. */
  protected abstract act(key: string, press: Press): void;
  /** Returns what a click asks for. `point` is measured from the top left corner of the game's area. */
  protected abstract wishAt(point: Point): Wish<G>;

  /** Takes over the terminal, and resolves when the player quits. */
  async play(): Promise<void> {
    // The full screen hides standard error, so warnings are written there only after it closes.
    const unwritten: string[] = [];
    this.#warnings = divertWarnings((warning) => {
      this.#warnings.push(warning);
      unwritten.push(warning);
    });
    this.controller.onReply((reply) => this.show(reply));
    this.controller.subscribe(({ question }, before) => {
      if (question && question !== before.question)
        this.say(`${question.price} Press Enter to ${question.action.toLowerCase()}, or Backspace not to.`, 'gold');
      this.#terminal.draw();
    });
    this.#terminal.open();
    await new Promise<void>((quit) => {
      this.#quit = quit;
    });
    divertWarnings(undefined);
    unwritten.forEach(warn);
    if (this.share) write(`${this.share}\n`);
  }

  protected show({ ok, message }: Reply<EventOf<G>>): void {
    this.say(message, ok ? undefined : 'bad');
  }

  /** Draws the screen again, after a change that no key has caused. */
  protected redraw(): void {
    this.#terminal.draw();
  }

  protected say(text: string, tone?: Tone): void {
    this.message = { text, tone };
  }

  protected press(key: string): void {
    const press = this.#repeat.classify(key, performance.now());
    // On a page, `q` only goes back to the game, as any other letter does.
    if (QUIT_KEYS.includes(key) && !(this.page && key === 'q')) {
      this.#terminal.close();
      this.#quit?.();
      return;
    }
    this.#warnings = [];
    this.#terminal.draw();
    if (this.page) this.page = this.page.press?.(key) ? this.page : key === 'right' ? this.page.next : undefined;
    else if (!this.controller.state.question) this.act(key, press);
    else if (press !== 'held') this.#answer(key, press);
  }

  /** Handles a key during a question. Only Enter confirms. Enter never opens a question, so holding it is safe. */
  #answer(key: string, press: Press): void {
    if (key === 'return') return void this.controller.confirm();
    this.#decline();
    if (key !== 'backspace') this.act(key, press);
  }

  #decline(): void {
    this.controller.dropQuestion();
    this.say(DECLINED);
  }

  #click({ x, y }: Point): void {
    const wish = this.#origin && !this.page && this.wishAt({ x: x - this.#origin.x, y: y - this.#origin.y });
    if (!wish) return;
    this.#warnings = [];
    if (this.controller.state.question) this.#decline();
    if ('choose' in wish) this.controller.choose(wish.choose);
    else this.controller.publish(this.controller.request(wish));
  }

  /** Returns the screen's lines: heading, game and message. A long message leaves fewer rows for the game. */
  #compose(size: Size): string[] {
    this.#origin = undefined;
    if (size.columns < SMALLEST.columns || size.rows < SMALLEST.rows)
      return wrap(this.page ? 'Too small. q goes back' : 'Too small. q quits', size.columns - 1);
    const { title, standing, message, body } = this.contents();
    const width = size.columns - 2;

    const name = clip(title, Math.max(4, width - widthOf(standing) - 2));
    const gap = ' '.repeat(Math.max(1, width - widthOf(name) - widthOf(standing)));
    const heading = paint('gold', name) + gap + paint('title', standing);

    const warning = this.#warnings.join(' ');
    const tone = this.page ? 'quiet' : warning ? 'bad' : this.message.tone;
    const said = wrap(this.page?.prompt ?? (warning || message), width).slice(0, Math.max(MESSAGE_ROWS, size.rows / 4));
    const foot = said.map((line) => (tone ? paint(tone, line) : line));
    if (foot.length < MESSAGE_ROWS) foot.push('');

    const room = { columns: width, rows: size.rows - 1 - foot.length };
    const lines = (this.page?.draw(room) ?? body(room)).slice(0, room.rows);
    const above = Math.floor((room.rows - lines.length) / 2);
    const middle = Array.from({ length: room.rows }, (_, row) => lines[row - above] ?? '');
    this.#origin = { x: 1, y: 1 + above };
    return [heading, ...middle, ...foot].map((line) => ` ${line}`);
  }
}
