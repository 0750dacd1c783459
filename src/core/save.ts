import * as v from 'valibot';
import { fingerprint } from './dice.js';
import { atLine, InputError } from './errors.js';
import { shownText, whole } from './schema.js';
import { splitLines } from './text/format.js';

const FORMAT_VERSION = 1;
export const MAX_SAVE_BYTES = 50 * 1024 * 1024;
export const MAX_ENTRIES = 200_000;
/** The most old entries (such as moves) kept in a save's header. The header is often rewritten, so it must be small. */
const MAX_FOLDED = 5_000;
/** Parsed JSON can need 20 times the memory of its text, so its size is limited. The largest real save still fits. */
const MAX_JSON_VALUES = 1_200_000;
export const LATER_RELEASE = 'this save is from a later release of Underhall. Update Underhall to open it.';

/** A save's contents: how the game began, and a line for everything that has happened since. */
export interface Save {
  readonly game: string;
  readonly rules: number;
  /** Every copy of one game has the same id, and two games of the same puzzle have different ones. */
  readonly id?: string;
  readonly setup: unknown;
  readonly entries: readonly string[];
  /** The last line, if no newline follows it. It is complete in a pasted save, but a crash may have cut it short. */
  readonly unended?: string;
  /** If `setup` is a position in mid-game, these entries led to that position. They are used only to compare saves. */
  readonly folded?: SaveHistory;
  /** The saves of earlier games that were won in the same file. */
  readonly wins?: readonly string[];
}

/** `start` is the fingerprint (short hash) of a setup. `entries` are the moves and other actions after that setup. */
interface SaveHistory {
  readonly start: string;
  readonly entries: readonly string[];
}

const versionSchema = v.object({ underhall: whole(1) });
const foldedSchema = v.object({ start: v.string(), entries: v.array(v.string()) });
const headerSchema = v.object({
  game: shownText(40),
  rules: whole(1),
  setup: v.unknown(),
  wins: v.optional(v.array(v.string())),
  // The game can be played without these two fields, so an invalid value in them is ignored.
  id: v.fallback(v.optional(v.string()), undefined),
  folded: v.fallback(v.optional(foldedSchema), undefined),
});

type Entry =
  | { readonly type: 'undo' | 'redo' | 'restart' }
  | { readonly type: 'hint'; readonly move: string | null }
  | { readonly type: 'move'; readonly move: string; readonly isJoined: boolean };

/** In a save, a move is indented if it must be undone together with the move before it. */
const INDENT = ' ';

export function parseEntry(entry: string): Entry {
  const line = entry.trim();
  if (line === 'undo' || line === 'redo' || line === 'restart') return { type: line };
  if (line === 'hint') return { type: 'hint', move: null };
  return line.startsWith('hint ')
    ? { type: 'hint', move: unquote(line.slice(5)) }
    : { type: 'move', move: unquote(line), isJoined: entry.startsWith(INDENT) };
}

/** Writes a move as a line of a save. A move that would be misread, such as "undo", is quoted as in JSON. */
export function spellMove(move: string, isJoined = false): string {
  const needsQuotes = /^(undo|redo|restart|hint|)$|^(hint |["\s])|[\r\n]|\s$/.test(move);
  return (isJoined ? INDENT : '') + (needsQuotes ? JSON.stringify(move) : move);
}

function unquote(text: string): string {
  const move = text.startsWith('"') ? parseJSON(text) : text;
  return typeof move === 'string' ? move : text;
}

export function makeSave({ game, rules, id, setup, entries, folded, wins }: Save): string {
  return `${[JSON.stringify({ underhall: FORMAT_VERSION, game, rules, id, setup, folded, wins }), ...entries].join('\n')}\n`;
}

/** Returns the hash of the earliest setup that a save records, and every entry after that setup. */
export function historyOf({ setup, entries, unended, folded }: Save): SaveHistory {
  const lines = [...(folded?.entries ?? []), ...entries, unended ?? ''].map((line) => line.trim());
  return { start: folded?.start ?? fingerprintOf(setup), entries: lines.filter(Boolean) };
}

/** Returns a save's id. A save without one gets a hash of its contents, so identical copies get the same id. */
export function idOf(save: Save): string {
  return save.id ?? fingerprintOf(historyOf(save));
}

/** Returns the history to store with the next snapshot, or undefined if it has grown too long to keep. */
export function foldHistory(save: Save): SaveHistory | undefined {
  const history = historyOf(save);
  return history.entries.length > MAX_FOLDED ? undefined : history;
}

/** Returns a short hash of plain data. The order of an object's keys does not affect the hash. */
export function fingerprintOf(data: unknown): string {
  const inOrder = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return fingerprint(JSON.stringify(data, inOrder));
}

/** Reads a save's header and lines, without playing them. Throws `InputError`. */
export function parseSave(text: string): Save {
  // Split only as many lines as the length check needs: the header, `MAX_ENTRIES + 1` entries and one last line.
  const [first = '', ...rest] = splitLines(text.trimStart(), MAX_ENTRIES + 3);
  const entries = rest.slice(0, -1);
  if (entries.length > MAX_ENTRIES) throw new InputError('this save is longer than the limit of 200,000 moves.');
  return { ...parseHeader(first), entries, unended: rest.at(-1)?.trimEnd() || undefined };
}

function parseHeader(line: string): Omit<Save, 'entries'> {
  const data = parseJSON(line);
  if (v.is(versionSchema, data)) {
    if (data.underhall > FORMAT_VERSION) throw new InputError(LATER_RELEASE);
    const header = v.safeParse(headerSchema, data, { abortEarly: true });
    if (header.success) return header.output;
  }
  throw new InputError(
    atLine(1, line.startsWith('{"underhall"') ? 'the save is damaged.' : 'this is not an Underhall save.'),
  );
}

/** Returns undefined if the text is not JSON, or if it holds more values than any file that Underhall writes. */
export function parseJSON(text: string): unknown {
  if (text.length > MAX_JSON_VALUES && countValues(text) > MAX_JSON_VALUES) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Estimates the number of values in JSON text by counting the commas and opening brackets outside strings. */
function countValues(json: string): number {
  let values = 0;
  let quoted = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') quoted = !quoted;
    else if (character === '\\') index++;
    else if (!quoted && (character === ',' || character === '[' || character === '{')) values++;
  }
  return values;
}
