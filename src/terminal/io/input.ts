import { createInterface, type Interface } from 'node:readline';
import { interactive, write } from './output.js';
import { suspendJob } from './signals.js';

type LineHandler = (line: string) => boolean | Promise<boolean>;

/** Returns the commands that a half-typed line could become, for completion with the Tab key. */
type Complete = (line: string) => string[];

/** Piped lines are cut to this length. No real command is so long, and a far longer line could use up the memory. */
const MAX_LINE = 1_000_000;

// The menu and the game share this one reader of piped input. A second reader would miss lines that were read ahead.
let piped: AsyncIterator<string> | undefined;

let waiting: Interface | undefined;

/** Writes text that may arrive while the player is typing, and draws the half-typed line again below it. */
export function interject(text: string): void {
  write(waiting ? `\r\x1b[K${text}` : text);
  waiting?.prompt(true);
}

/** Passes each line of standard input to `handle`, until the input ends or `handle` returns false. Bots get no prompt. */
export async function eachLine(handle: LineHandler, prompt?: string, complete?: Complete): Promise<void> {
  if (interactive && prompt) return converse(handle, prompt, complete);
  piped ??= createInterface({ input: process.stdin, crlfDelay: Infinity, terminal: false })[Symbol.asyncIterator]();
  for (;;) {
    const { done, value } = await piped.next();
    if (done || !(await handle(value.slice(0, MAX_LINE)))) return;
  }
}

/** Closes piped input, which would otherwise keep the process alive after `quit`. */
export function closeInput(): void {
  if (piped) process.stdin.destroy();
}

async function converse(handle: LineHandler, prompt: string, complete?: Complete): Promise<void> {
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
