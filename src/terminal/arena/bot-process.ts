import { constants } from 'node:os';
import { count, quote, splitLines } from '../../core/text/format.js';
import { type Launched, launch } from './launch.js';
import type { Bot, BotLine, Forfeit } from './protocol.js';

/** After its input ends, a bot gets this long to exit before it is killed. */
const LEAVING_MS = 1000;
const MAX_UNREAD_OUTPUT = 65_536;
/** The limit on input that the bot has not read. Only a bot that answers without reading can reach it. */
const MAX_UNREAD_INPUT = 16_000_000;
const MAX_LOG = 1_000_000;
/** When a bot fails, the report shows the end of its standard error, up to this many characters and lines. */
const [QUOTED_ERRORS, QUOTED_LINES] = [2000, 12];

/** Runs a bot (a program that plays a game) as a shell command. The bot reads JSON lines and writes game commands. */
export class BotProcess implements Bot {
  /** True after the bot has given at least one answer within the time limit. */
  answered = false;
  readonly #process: Launched;
  readonly #moveMs: number;
  readonly #startMs: number;
  #output = '';
  #errors = '';
  #log = '';
  /** An error message, if the bot wrote too much output. */
  #flooding: string | undefined;
  /** A message that says how the bot's process ended. It is undefined while the process runs. */
  #ending: string | undefined;
  #wake: (() => void) | undefined;

  /** The bot has `moveMs` for each answer, and an extra `startMs` for its first answer. */
  constructor(command: string, moveMs: number, startMs: number) {
    this.#moveMs = moveMs;
    this.#startMs = startMs;
    this.#process = launch(command);
    const { child, stdin, stdout, stderr } = this.#process;
    // Ignore write errors. They mean that the bot has ended, and the `close` listeners below handle that.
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

  /** Finds out why the bot did not answer. Closing its input makes the bot exit and write any buffered answer. */
  async #explainSilence(ms: number): Promise<Forfeit> {
    const time = `${count(Math.round(ms) / 1000, 'second')}${this.answered ? '' : ', with its time to start'}`;
    const silence = `It gave no answer in ${time}.`;
    // Copy the bot's standard error first, because closing the bot's input may add unrelated errors.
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
  // If a signal kills a program, the shell's exit status is 128 plus the signal's number.
  const [name] = Object.entries(constants.signals).find(([, number]) => status === 128 + number) ?? [];
  return `Its exit status was ${status}${name ? `, which means that it was killed by ${name}` : ''}.`;
}
