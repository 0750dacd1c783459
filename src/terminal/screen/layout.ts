import type { CommandTable } from '../../core/commands.js';
import { table, widthOf } from '../../core/text/layout.js';
import { paint } from '../io/output.js';

export type Keys = readonly (readonly [keys: string, effect: string])[];

export const HELP_AND_QUIT: Keys = [
  ['?', 'help'],
  ['q', 'quit'],
];

/** Looks up the keys of some commands. `captions` has the words to show for each command, by the command's name. */
export function keysOf<C, Event>(commands: CommandTable<C, Event>, captions: Readonly<Record<string, string>>): Keys {
  return Object.entries(captions).map(([name, caption]) => [commands[name]?.key ?? '', caption]);
}

/** Draws as many keys as fit in one row. The last two, which are help and quit, always stay. */
export function keyRow(keys: Keys, width: number): string {
  const row = keys.map(([key, effect]) => `${paint('gold', key)} ${paint('quiet', effect)}`).join('  ');
  return widthOf(row) <= width || keys.length <= 2 ? row : keyRow(keys.toSpliced(-3, 1), width);
}

export function keyTable(keys: Keys): string[] {
  const rows = keys.map(([key, effect]) => [paint('gold', key), effect]);
  return table(rows, 'll');
}

export function centered(lines: readonly string[], width: number): string[] {
  const margin = ' '.repeat(marginOf(lines, width));
  return lines.map((line) => margin + line);
}

export function marginOf(lines: readonly string[], width: number): number {
  return Math.max(0, (width - Math.max(...lines.map(widthOf))) >> 1);
}
