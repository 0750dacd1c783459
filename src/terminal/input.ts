import { type Completer, createInterface } from 'node:readline';
import { interactive } from './output.js';

/** Returns false to stop reading. */
type LineHandler = (line: string) => boolean | Promise<boolean>;

export interface PromptOptions {
  /** Left out for bots, who get no prompt even at a terminal. */
  readonly prompt?: string;
  readonly completer?: Completer;
}

// A pipe is read ahead in chunks, so the menu and the game after it must share one reader.
let piped: AsyncIterator<string> | undefined;

/** Hands over each line of standard input, until the handler or the input ends it. */
export async function eachLine(handle: LineHandler, { prompt, completer }: PromptOptions = {}): Promise<void> {
  if (interactive && prompt) return converse(handle, prompt, completer);
  piped ??= createInterface({ input: process.stdin, crlfDelay: Infinity, terminal: false })[Symbol.asyncIterator]();
  for (;;) {
    const { done, value } = await piped.next();
    if (done || !(await handle(value))) return;
  }
}

/** An open pipe would keep the process alive after `quit`. */
export function closeInput(): void {
  if (piped) process.stdin.destroy();
}

async function converse(handle: LineHandler, prompt: string, completer?: Completer): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const reader = createInterface({ input, output, prompt, completer, historySize: 200, removeHistoryDuplicates: true });
  let open = true;
  reader.on('close', () => {
    open = false;
  });
  reader.on('SIGINT', () => {
    output.write('\n');
    process.exit(0);
  });
  // After Ctrl-Z and `fg`, readline stays paused until it is prompted.
  reader.on('SIGCONT', () => reader.prompt(true));
  try {
    reader.prompt();
    for await (const line of reader) {
      if (!(await handle(line))) return;
      if (open) reader.prompt();
    }
    output.write('\n');
  } finally {
    reader.close();
  }
}
