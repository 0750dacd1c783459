import { emitKeypressEvents, type Key } from 'node:readline';
import { suspendJob } from '../io/signals.js';

// The alternate screen, no cursor, and no wrapping, so that a line too long for the window is merely cut off.
const TAKE = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const GIVE_BACK = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

// Reports of mouse buttons, in the form that has room for any window.
const [MOUSE_ON, MOUSE_OFF] = ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'];
const MOUSE_REPORT = '\x1b[<';

const { stdin, stdout } = process;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A cell of the screen, counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Takes over the terminal, and hands it back as it was however the program stops or ends. */
export class Terminal {
  readonly #compose: (size: Size) => readonly string[];
  #shown: readonly string[] = [];
  #taken = false;
  #closed = false;
  readonly #onClick: ((point: Point) => void) | undefined;
  /** A mouse report so far. Readline does not know them, and hands one over a character at a time. */
  #report: string | undefined;

  /** `compose` gives the screen's lines. A key is named as readline names it, or is the character typed. */
  constructor(
    compose: (size: Size) => readonly string[],
    onKey: (key: string) => void,
    onClick?: (point: Point) => void,
  ) {
    this.#compose = compose;
    this.#onClick = onClick;
    emitKeypressEvents(stdin);
    stdin.on('keypress', (typed: string | undefined, { name, ctrl, sequence = '' }: Key) => {
      if (!this.#taken) return;
      if (sequence === MOUSE_REPORT) this.#report = '';
      else if (this.#report !== undefined) this.#readReport(this.#report + sequence);
      else if (ctrl && name === 'z') this.#suspend();
      else if (ctrl && name === 'l') this.#redraw();
      else onKey(ctrl ? `ctrl-${name}` : (name ?? typed ?? ''));
    });
    stdin.on('end', () => onKey('ctrl-d'));
    stdout.on('resize', () => this.#redraw());
    process.on('SIGTSTP', this.#suspend);
    // Before any other farewell is printed, and before the report of a crash.
    process.prependListener('exit', () => this.close());
  }

  open(): void {
    if (this.#closed) return;
    stdin.setRawMode(true).resume();
    stdout.write(this.#onClick ? TAKE + MOUSE_ON : TAKE);
    this.#taken = true;
    this.#redraw();
  }

  /** Writes only the lines that have changed, in one go, so nothing flickers. */
  draw(): void {
    if (!this.#taken) return;
    const size = { columns: stdout.columns || 80, rows: stdout.rows || 24 };
    const composed = this.#compose(size);
    const lines = Array.from({ length: size.rows }, (_, row) => composed[row] ?? '');
    const changes = lines.map((line, row) => (line === this.#shown[row] ? '' : `\x1b[${row + 1};1H${line}\x1b[K`));
    stdout.write(changes.join(''));
    this.#shown = lines;
  }

  close(): void {
    this.#closed = true;
    this.#giveBack();
    process.off('SIGTSTP', this.#suspend);
  }

  #readReport(report: string): void {
    this.#report = /^[\d;]*$/.test(report) ? report : undefined;
    // Button 0 is the left one, and M means that it went down.
    const [, x, y] = /^0;(\d+);(\d+)M$/.exec(report) ?? [];
    if (x) this.#onClick?.({ x: Number(x) - 1, y: Number(y) - 1 });
  }

  #redraw(): void {
    this.#shown = [];
    this.draw();
  }

  #giveBack(): void {
    if (!this.#taken) return;
    this.#taken = false;
    stdout.write(this.#onClick ? MOUSE_OFF + GIVE_BACK : GIVE_BACK);
    // A window that has closed can't be reset, and needs no resetting.
    stdin
      .once('error', () => undefined)
      .setRawMode(false)
      .pause();
  }

  readonly #suspend = (): void => {
    this.#giveBack();
    process.off('SIGTSTP', this.#suspend);
    suspendJob(() => {
      process.on('SIGTSTP', this.#suspend);
      this.open();
    });
  };
}
