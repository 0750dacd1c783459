import { emitKeypressEvents, type Key } from 'node:readline';
import { suspendJob } from '../io/signals.js';
import { clickOf, isUnfinishedReport, MOUSE_OFF, MOUSE_ON, type Point } from './mouse.js';

// These codes switch to a second screen, hide the cursor, and cut long lines off instead of wrapping them.
const TAKE = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const GIVE_BACK = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const ESCAPE = '\x1b';

const { stdin, stdout } = process;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Controls the whole terminal window, and restores the terminal whenever the program is suspended or ends. */
export class Terminal {
  readonly #compose: (size: Size) => readonly string[];
  #shown: readonly string[] = [];
  #taken = false;
  #closed = false;
  #isDrawDue = false;
  /** This holds the part of a mouse report that has arrived so far. */
  #report = '';

  /** `compose` returns the screen's lines. `onKey` gets readline's name for a key, or else the typed character. */
  constructor(
    compose: (size: Size) => readonly string[],
    onKey: (key: string) => void,
    onClick: (point: Point) => void,
  ) {
    this.#compose = compose;
    emitKeypressEvents(stdin);
    stdin.on('keypress', (_: unknown, { name, ctrl, sequence = '' }: Key) => {
      if (!this.#taken) return;
      // Node joins Escape and whatever follows within half a second into one press, so they are split again here.
      const isJoined = sequence.startsWith(ESCAPE) && (sequence.length === 2 || sequence[1] === ESCAPE);
      if (isJoined) onKey('escape');
      const input = this.#report + sequence.slice(isJoined ? 1 : 0);
      if (isUnfinishedReport(input)) this.#report = input;
      else if (this.#report) {
        this.#report = '';
        const click = clickOf(input);
        if (click) onClick(click);
      } else if (ctrl && name === 'z') this.#suspend();
      else if (ctrl && name === 'l') this.#redraw();
      else onKey(ctrl ? `ctrl-${name}` : (name ?? input));
    });
    stdin.on('end', () => onKey('ctrl-d'));
    stdout.on('resize', () => this.#redraw());
    process.on('SIGTSTP', this.#suspend);
    // `prependListener` restores the terminal first, before any last message or crash report is printed.
    process.prependListener('exit', () => this.close());
  }

  open(): void {
    if (this.#closed) return;
    stdin.setRawMode(true).resume();
    // Turn on mouse reports even if the game has no clicks. Otherwise the terminal sends the mouse wheel as arrow keys.
    stdout.write(TAKE + MOUSE_ON);
    this.#taken = true;
    this.#redraw();
  }

  /** One key may change the state several times, so the screen is drawn once, after the present work is done. */
  draw(): void {
    if (!this.#isDrawDue) queueMicrotask(() => this.#writeChanges());
    this.#isDrawDue = true;
  }

  /** Writes only the lines that have changed, with a single write, so that nothing flickers. */
  #writeChanges(): void {
    this.#isDrawDue = false;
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

  #redraw(): void {
    this.#shown = [];
    this.draw();
  }

  #giveBack(): void {
    if (!this.#taken) return;
    this.#taken = false;
    stdout.write(MOUSE_OFF + GIVE_BACK);
    // If the window has been closed, resetting it fails. That error is harmless, so it is ignored.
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
