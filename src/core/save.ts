import * as v from 'valibot';
import { MEGABYTE } from './decode.js';
import { InputError } from './errors.js';
import { shownText, whole } from './schema.js';
import { splitLines } from './text.js';

const FORMAT_VERSION = 1;
export const MAX_SAVE_BYTES = 50 * MEGABYTE;
export const MAX_ENTRIES = 200_000;
export const LATER_RELEASE = 'this save is from a later release of Underhall. Update Underhall to open it.';

/** A save's contents: how the game began, and a line for everything that has happened since. */
export interface Save {
  readonly game: string;
  readonly rules: number;
  readonly setup: unknown;
  readonly entries: readonly string[];
}

const versionSchema = v.object({ underhall: whole(1) });
const headerSchema = v.object({ game: shownText(40), rules: whole(1), setup: v.unknown() });

export function makeSave({ game, rules, setup, entries }: Save): string {
  return `${[JSON.stringify({ underhall: FORMAT_VERSION, game, rules, setup }), ...entries].join('\n')}\n`;
}

/** Reads a save's header and lines, without playing them. Throws `InputError`. */
export function parseSave(text: string): Save {
  const [first = '', ...rest] = splitLines(text);
  // What follows the last line end is a line torn by a crash. Its move was never shown.
  const entries = rest.slice(0, -1);
  if (entries.length > MAX_ENTRIES) throw new InputError('this save is longer than the limit of 200,000 moves.');
  return { ...parseHeader(first), entries };
}

function parseHeader(line: string): Omit<Save, 'entries'> {
  const data = parseJSON(line);
  if (v.is(versionSchema, data)) {
    if (data.underhall > FORMAT_VERSION) throw new InputError(LATER_RELEASE);
    const header = v.safeParse(headerSchema, data);
    if (header.success) return header.output;
  }
  throw new InputError(
    line.startsWith('{"underhall"') ? 'line 1: the save is damaged.' : 'line 1: this is not an Underhall save.',
  );
}

export function parseJSON(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
