import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { codeOf } from '../io/files.js';
import type { Bot, Forfeit, Line } from './protocol.js';

/** Added to the time for a process's first answer. */
const STARTING_MS = 2000;
/** For a bot whose input has ended to finish its own business. */
const LEAVING_MS = 1000;
const MAX_UNREAD_OUTPUT = 65_536;
/** Only a bot that answers without reading lets so much pile up. */
const MAX_UNREAD_INPUT = 16_000_000;
const KEPT_ERRORS = 2000;

const windows = process.platform === 'win32';

/** A shell command that reads lines of JSON and writes commands. */
export class BotProcess implements Bot {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #moveMs: number;
  #output = '';
  #errors = '';
  #flooded = false;
  #killed = false;
  #closed = false;
  #started = false;
  #wake: (() => void) | undefined;

  constructor(command: string, moveMs: number) {
    this.#moveMs = moveMs;
    // Detached, it leads a process group, which can be killed with all that it has started.
    const child = spawn(command, {
      shell: true,
      detached: !windows,
      windowsHide: true,
      env: { PYTHONUNBUFFERED: '1', ...process.env },
    });
    this.#child = child;
    // A broken pipe means that it has ended, which `close` reports.
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#output += text;
      if (this.#output.length > MAX_UNREAD_OUTPUT) this.#flood();
      this.#wake?.();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.#noteError(text));
    child.on('error', (error) => this.#noteError(error.message));
    // Its own children would keep the pipes open.
    child.on('exit', () => this.#killGroup());
    child.on('close', () => {
      this.#closed = true;
      this.#wake?.();
    });
  }

  async ask(line: Line): Promise<string | Forfeit> {
    this.tell(line);
    const ms = this.#moveMs + (this.#started ? 0 : STARTING_MS);
    this.#started = true;
    return (await this.#until(ms, () => this.#answer())) ?? this.#fault('timeout');
  }

  tell(line: Line): void {
    const { stdin } = this.#child;
    stdin.write(`${JSON.stringify(line)}\n`);
    if (stdin.writableLength > MAX_UNREAD_INPUT) this.#flood();
  }

  /** Ends its input, and kills it if it does not take the hint. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    await this.#until(LEAVING_MS, () => this.#closed || undefined);
    this.kill();
  }

  kill(): void {
    this.#killGroup();
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  /** Blank lines are passed over, as in `--json`. */
  #answer(): string | Forfeit | undefined {
    if (this.#flooded) return this.#fault('flood');
    const [whole, command] = /^\s*(\S[^\n]*)\n/.exec(this.#output) ?? [];
    if (!whole || !command) return this.#closed ? this.#fault('crash') : undefined;
    this.#output = this.#output.slice(whole.length);
    return command.trimEnd();
  }

  /** Looks whenever the process does something, until there is a result or the time is up. */
  #until<T>(ms: number, look: () => T | undefined): Promise<T | undefined> {
    return new Promise((resolve) => {
      const end = (result: T | undefined): void => {
        clearTimeout(timer);
        if (this.#wake === wake) this.#wake = undefined;
        resolve(result);
      };
      const wake = (): void => {
        const result = look();
        if (result !== undefined) end(result);
      };
      // Timers run before input is read. If it is we who were held up, the answer is waiting.
      const timer = setTimeout(() => setImmediate(end, undefined), ms);
      this.#wake = wake;
      wake();
    });
  }

  #fault(reason: Forfeit['reason']): Forfeit {
    return { reason, detail: this.#errors.trim() || undefined };
  }

  #noteError(text: string): void {
    this.#errors = (this.#errors + text).slice(-KEPT_ERRORS);
  }

  #flood(): void {
    this.#flooded = true;
    this.kill();
  }

  /** Once only, since the system may give the number to another process. */
  #killGroup(): void {
    const { pid, exitCode } = this.#child;
    if (this.#killed || pid === undefined) return;
    this.#killed = true;
    try {
      if (!windows) process.kill(-pid, 'SIGKILL');
      else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    } catch (error) {
      // Nobody is left in the group. macOS says EPERM if only the unreaped dead are.
      if (codeOf(error) !== 'ESRCH' && codeOf(error) !== 'EPERM') throw error;
    }
  }
}
