import { createInterface, type Interface } from 'node:readline';
import { interactive, write } from './output.js';
import { suspendJob } from './signals.js';

/** Returns false to stop reading. */
type LineHandler = (line: string) => boolean | Promise<boolean>;

export interface PromptOptions {
  /** Left out for bots, who get no prompt even at a terminal. */
  readonly prompt?: string;
  /** The whole lines that a half-typed one could become. */
  readonly complete?: (line: string) => string[];
}

/** Longer than any command that could be carried out. Tidying a far longer line would exhaust the memory. */
const MAX_LINE = 1_000_000;

// A pipe is read ahead in chunks, so the menu and the game after it must share one reader.
let piped: AsyncIterator<string> | undefined;

let waiting: Interface | undefined;

/** Writes text that may arrive while the player is typing, and puts his half-typed line back under it. */
export function interject(text: string): void {
  write(waiting ? `\r\x1b[K${text}` : text);
  waiting?.prompt(true);
}

/** Hands over each line of standard input, until the handler or the input ends it. */
export async function eachLine(handle: LineHandler, { prompt, complete }: PromptOptions = {}): Promise<void> {
  if (interactive && prompt) return converse(handle, prompt, complete);
  piped ??= createInterface({ input: process.stdin, crlfDelay: Infinity, terminal: false })[Symbol.asyncIterator]();
  for (;;) {
    const { done, value } = await piped.next();
    if (done || !(await handle(value.slice(0, MAX_LINE)))) return;
  }
}

/** An open pipe would keep the process alive after `quit`. */
export function closeInput(): void {
  if (piped) process.stdin.destroy();
}

async function converse(handle: LineHandler, prompt: string, complete: PromptOptions['complete']): Promise<void> {
  const completer = complete && ((line: string): [string[], string] => [complete(line), line]);
  const { stdin: input, stdout: output } = process;
  const reader = createInterface({ input, output, prompt, completer, historySize: 200, removeHistoryDuplicates: true });
  let open = true;
  reader.on('close', () => {
    open = false;
    waiting = undefined;
  });
  reader.on('SIGINT', () => {
    output.write('\n');
    process.exit(0);
  });
  reader.on('SIGTSTP', () => {
    input.setRawMode(false);
    suspendJob(() => {
      input.setRawMode(true);
      reader.prompt(true);
    });
  });
  try {
    waiting = reader;
    reader.prompt();
    for await (const line of reader) {
      waiting = undefined;
      if (!(await handle(line))) return;
      waiting = open ? reader : undefined;
      waiting?.prompt();
    }
    output.write('\n');
  } finally {
    reader.close();
  }
}
