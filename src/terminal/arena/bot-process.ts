import { constants } from 'node:os';
import { count, quote, splitLines } from '../../core/text/format.js';
import { type Launched, launch } from './launch.js';
import type { Bot, BotLine, Forfeit } from './protocol.js';

/** After its input ends, a bot gets this long to exit before it is killed. */
const LEAVING_MS = 1000;
const MAX_UNREAD_OUTPUT = 65_536;
/** So much unread input can pile up only if the bot answers without reading it. */
const MAX_UNREAD_INPUT = 16_000_000;
const MAX_LOG = 1_000_000;
/** A forfeit quotes the end of standard error, up to this many characters and lines. */
const [QUOTED_ERRORS, QUOTED_LINES] = [2000, 12];

/** A shell command that reads lines of JSON and writes commands. */
export class BotProcess implements Bot {
  /** This is true once the bot has answered in time. */
  answered = false;
  readonly #process: Launched;
  readonly #moveMs: number;
  readonly #startMs: number;
  #output = '';
  #errors = '';
  #log = '';
  /** If the bot flooded its output, this sentence says how. */
  #flooding: string | undefined;
  /** Once the process has ended, this sentence says how. */
  #ending: string | undefined;
  #wake: (() => void) | undefined;

  /** `startMs` is added to the time for the first answer. */
  constructor(command: string, moveMs: number, startMs: number) {
    this.#moveMs = moveMs;
    this.#startMs = startMs;
    this.#process = launch(command);
    const { child, stdin, stdout, stderr } = this.#process;
    // A broken pipe means that the bot has ended, which `close` reports.
    stdin.on('error', () => undefined);
    stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#output += text;
      if (this.#output.length > MAX_UNREAD_OUTPUT)
        this.#flood(`It wrote far ahead of the game, beginning with ${quote(this.#nextLine())}.`);
      this.#wake?.();
    });
    stderr.setEncoding('utf8').on('data', (text: string) => this.#noteError(text));
    child.on('error', (error) => this.#noteError(error.message));
    // The bot counts as ended only when all of its output has been read.
    const closings = [child, stdout, stderr].map((each) => new Promise((resolve) => each.on('close', resolve)));
    void Promise.all(closings).then(() => {
      this.#ending = describeExit(child.exitCode, child.signalCode);
      this.#wake?.();
    });
  }

  async ask(line: BotLine): Promise<string | Forfeit> {
    this.tell(line);
    const ms = this.#moveMs + (this.answered ? 0 : this.#startMs);
    return (await this.#until(ms, () => this.#answer())) ?? this.#explainSilence(ms);
  }

  tell(line: BotLine): void {
    const { stdin } = this.#process;
    stdin.write(`${JSON.stringify(line)}\n`);
    if (stdin.writableLength > MAX_UNREAD_INPUT) this.#flood('It kept answering without reading its input.');
  }

  /** Returns what the bot has written to standard error since the last call. */
  takeLog(): string {
    const log = this.#log;
    this.#log = '';
    return log.length > MAX_LOG ? `${log.slice(0, MAX_LOG)}\n(The rest was too long to keep.)\n` : log;
  }

  /** Ends the bot's input, and kills the bot if it does not exit in time. */
  async close(ms = LEAVING_MS): Promise<void> {
    this.#process.stdin.end();
    await this.#until(ms, () => this.#ending);
    this.kill();
  }

  kill(): void {
    const { kill, stdin, stdout, stderr } = this.#process;
    kill();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  /** Takes the next command from the bot's output, if a whole line has come. Blank lines are skipped. */
  #answer(): string | Forfeit | undefined {
    if (this.#flooding) return this.#fault('flood', this.#flooding);
    const [whole, command] = /^\s*(\S[^\n]*)\n/.exec(this.#output) ?? [];
    if (!whole || !command) return this.#ending ? this.#fault('crash', this.#ending + this.#unended()) : undefined;
    this.#output = this.#output.slice(whole.length);
    this.answered = true;
    return command.trimEnd();
  }

  /** Finds out why the bot did not answer. Its input is ended, so that it exits and writes any answer that it had buffered. */
  async #explainSilence(ms: number): Promise<Forfeit> {
    const time = `${count(Math.round(ms) / 1000, 'second')}${this.answered ? '' : ', with its time to start'}`;
    const silence = `It gave no answer in ${time}.`;
    // Standard error is quoted as it is now, before the bot can complain that its input has ended.
    const [errors, unended] = [this.#errors, this.#unended()];
    if (unended) return this.#fault('timeout', silence + unended);
    await this.close(Math.min(ms, LEAVING_MS));
    const late = this.#nextLine();
    const flush = 'flush its output after each command';
    let cause = `It may be slow, or stuck, or it may not ${flush}.`;
    if (late && this.answered) cause = `${quote(late)} came later. The bot is too slow, or it does not ${flush}.`;
    else if (late)
      cause = `${quote(late)} came only when its input ended. It must read a line at a time, and ${flush}.`;
    return this.#fault('timeout', `${silence}\n${cause}`, errors);
  }

  #nextLine(): string {
    return splitLines(this.#output.trim(), 1).join('');
  }

  /** If the bot wrote a command with no line end, this returns a sentence that says so. */
  #unended(): string {
    const begun = this.#nextLine();
    return begun && `\nIt wrote ${quote(begun)} with no line end. Each command must end with "\\n".`;
  }

  /** Calls `look` whenever the process writes or ends, until `look` returns a result or the time is up. */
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
      // If the arena itself was slow, the answer may be waiting unread. `setImmediate` lets Node read it first.
      const timer = setTimeout(() => setImmediate(end, undefined), ms);
      this.#wake = wake;
      wake();
    });
  }

  #fault(reason: Forfeit['reason'], cause: string, errors = this.#errors): Forfeit {
    const last = errors.trim() ? splitLines(errors.trim()).slice(-QUOTED_LINES) : [];
    const quoted = last.length > 0 ? ['Its standard error ends:', ...last.map((line) => `  ${line}`)] : [];
    return { reason, detail: [cause, ...quoted].join('\n') };
  }

  #noteError(text: string): void {
    this.#errors = (this.#errors + text).slice(-QUOTED_ERRORS);
    if (this.#log.length <= MAX_LOG) this.#log += text;
  }

  #flood(how: string): void {
    this.#flooding ??= how;
    this.kill();
  }
}

function describeExit(status: number | null, signal: string | null): string {
  if (signal) return `It was killed by ${signal}.`;
  if (status === 0)
    return 'Its exit status was 0. It must keep reading until its input ends, even after a game is over.';
  // A shell reports a program that a signal killed as 128 and the signal's number.
  const [name] = Object.entries(constants.signals).find(([, number]) => status === 128 + number) ?? [];
  return `Its exit status was ${status}${name ? `, which means that it was killed by ${name}` : ''}.`;
}
