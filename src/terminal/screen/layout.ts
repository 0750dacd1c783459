import { clip, table, widthOf, wrap } from '../../core/text/layout.js';
import type { Tone } from '../../core/text/paint.js';
import { paint } from '../io/output.js';
import type { Point } from './mouse.js';
import type { Size } from './terminal.js';

export type Keys = readonly (readonly [keys: string, effect: string])[];

const SMALLEST: Size = { columns: 24, rows: 8 };
const MESSAGE_ROWS = 2;

export interface Parts {
  readonly title: string;
  readonly count: string;
  readonly message: string;
  readonly tone: Tone | undefined;
  body(room: Size): string[];
}

/** The title and count, the body and the message. A long message takes its room from the body, whose corner is `origin`. */
export function layOut({ title, count, message, tone, body }: Parts, size: Size): { lines: string[]; origin?: Point } {
  const width = size.columns - 2;
  if (size.columns < SMALLEST.columns || size.rows < SMALLEST.rows)
    return { lines: wrap('Too small. q quits', size.columns - 1) };

  const name = clip(title, Math.max(4, width - widthOf(count) - 2));
  const heading =
    paint('gold', name) + ' '.repeat(Math.max(1, width - widthOf(name) - widthOf(count))) + paint('title', count);
  const said = wrap(message, width).slice(0, Math.max(MESSAGE_ROWS, size.rows / 4));
  const foot = [...said.map((line) => (tone ? paint(tone, line) : line)), ...(said.length < MESSAGE_ROWS ? [''] : [])];

  const room = { columns: width, rows: size.rows - 1 - foot.length };
  const lines = body(room).slice(0, room.rows);
  const above = Math.floor((room.rows - lines.length) / 2);
  const middle = Array.from({ length: room.rows }, (_, row) => lines[row - above] ?? '');
  return { lines: [heading, ...middle, ...foot].map((line) => ` ${line}`), origin: { x: 1, y: 1 + above } };
}

/** As many keys as fit. The last two, help and quit, always stay. */
export function keyRow(keys: Keys, width: number): string {
  const row = keys.map(([key, effect]) => `${paint('gold', key)} ${paint('quiet', effect)}`).join('  ');
  return widthOf(row) <= width || keys.length <= 2 ? row : keyRow(keys.toSpliced(-3, 1), width);
}

export function keyTable(keys: Keys): string[] {
  return table(
    keys.map(([key, effect]) => [paint('gold', key), effect]),
    'll',
  );
}

export function centered(lines: readonly string[], width: number): string[] {
  const margin = ' '.repeat(marginOf(lines, width));
  return lines.map((line) => margin + line);
}

export function marginOf(lines: readonly string[], width: number): number {
  return Math.max(0, (width - Math.max(...lines.map(widthOf))) >> 1);
}
