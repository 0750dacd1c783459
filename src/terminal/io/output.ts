import { createColors } from 'picocolors';
import { printable } from '../../core/text/format.js';
import { noPaint, type Paint, type Tone } from '../../core/text/paint.js';

const colors = createColors(true);

/**
 * These are numbers in the terminal's palette of 256 colours. Each has a middle brightness, so it can be read on light
 * and dark backgrounds. The sixteen basic colours are not used, because most light themes make some of them too pale.
 */
export const INKS = { red: 196, green: 28, gold: 130, blue: 32, orange: 166, purple: 134 } as const;

const inked = (ink: number, text: string): string => `\x1b[38;5;${ink}m${text}\x1b[39m`;

const STYLES: Readonly<Record<Tone, (text: string) => string>> = {
  title: colors.bold,
  quiet: colors.dim,
  good: (text) => inked(INKS.green, text),
  bad: (text) => inked(INKS.red, text),
  gold: (text) => colors.bold(inked(INKS.gold, text)),
  blue: (text) => colors.bold(inked(INKS.blue, text)),
  orange: (text) => colors.bold(inked(INKS.orange, text)),
  green: (text) => colors.bold(inked(INKS.green, text)),
  purple: (text) => colors.bold(inked(INKS.purple, text)),
};

const { env, stdin, stdout, stderr } = process;
const capable = Boolean(stdout.isTTY) && env.TERM !== 'dumb';

/** True if both input and output are a terminal, which means that a person is playing. */
export const interactive: boolean = Boolean(stdin.isTTY && stdout.isTTY);

export const fullScreenPossible: boolean = interactive && capable;

export const colorful: boolean = capable && !env.NO_COLOR;

export const paint: Paint = colorful ? (tone, text) => text && STYLES[tone](text) : noPaint;

/** True if the terminal can show Unicode. Windows has no locale variables, but all its consoles show Unicode. */
export const unicode: boolean =
  capable && (process.platform === 'win32' || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || ''));

export function write(text: string): void {
  stdout.write(text);
}

export function writeLines(lines: readonly string[]): void {
  write(`${lines.join('\n')}\n`);
}

export function writeJSON(value: unknown): void {
  write(`${JSON.stringify(value)}\n`);
}

const warned: string[] = [];
let diverted: ((message: string) => void) | undefined;

/** Writes an error, a warning or a note to standard error, so that standard output holds only results. */
export function warn(message: string): void {
  const text = printable(message);
  if (diverted) {
    diverted(text);
    return;
  }
  if (interactive) warned.push(text);
  stderr.write(`${text}\n`);
}

/** Sends later warnings to `show`, since the full screen hides standard error. Returns the warnings written so far. */
export function divertWarnings(show: ((message: string) => void) | undefined): string[] {
  diverted = show;
  return warned.splice(0);
}

/** Lets Node handle waiting events. A long job calls this so that it notices Ctrl-C, or that its output has closed. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
