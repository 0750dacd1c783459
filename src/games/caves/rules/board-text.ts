import { checkArgument } from '../../../core/arguments.js';
import { atLine, InputError, type Problem } from '../../../core/errors.js';
import { count, figure, printable, quote } from '../../../core/text/format.js';
import { MAX_SIDE } from '../generate/generator.js';
import type { CavesMod } from './mod.js';
import { Ruleset } from './ruleset.js';
import { isHidden, TERRAIN } from './terrain.js';

const MAX_PROBLEMS = 10;
const MAX_BOARDS = 250_000;
/** Room for a row that is spaced out. A longer comment is cut. */
const MAX_LINE = 10_000;
/** The last match is always an empty one, which ends the last board. */
const LINES = /([^\r\n]*)(?:\r\n?|\n|$)/g;

/** One board of a board file. */
export interface BoardText {
  /** Its signs, in capitals and without spaces. */
  readonly rows: readonly string[];
  /** The comment lines above and within it. The first is its title. */
  readonly comments: readonly string[];
}

interface Row {
  readonly line: number;
  readonly signs: string;
}

/** The lines of one board, not yet checked. */
interface Block {
  readonly rows: readonly Row[];
  readonly comments: readonly string[];
  readonly oversize?: Problem;
}

/** Reads every board of a board file. Throws `InputError`, with the line of each fault. */
export function parseBoards(text: string, mod?: CavesMod): [BoardText, ...BoardText[]] {
  return readBoards(text, true, Ruleset.of(mod));
}

/** The same for an editor, where a board may still lack its Adventurer or its treasure. */
export function parseUnfinishedBoards(text: string, rules: Ruleset): [BoardText, ...BoardText[]] {
  return readBoards(text, false, rules);
}

/** What can be used of a board file. */
export interface SoundBoards {
  readonly boards: readonly [BoardText, ...BoardText[]];
  /** The first faults, and how many boards were left out. */
  readonly warnings: readonly Problem[];
}

/** Reads a board file, and leaves out each board that has a fault. Throws `InputError` if none is left. */
export function parseSoundBoards(text: string, mod?: CavesMod): SoundBoards {
  const rules = Ruleset.of(mod);
  const boards: BoardText[] = [];
  const problems: Problem[] = [];
  let bad = 0;
  for (const block of blocksOf(text, rules)) {
    checkRoom(boards.length + bad);
    const { faults, oversize } = inspect(block, true, rules);
    if (!oversize && faults.length === 0) boards.push(boardOf(block));
    else if (bad++ < MAX_PROBLEMS) problems.push(...(oversize ? [oversize] : faults));
  }
  const shown = problems.slice(0, MAX_PROBLEMS);
  if (bad > 0 && boards.length === 0) throw new InputError(shown);
  const summary = { text: `${count(bad, 'board is', 'boards are')} left out.` };
  return { boards: atLeastOne(boards), warnings: bad > 0 ? [...shown, summary] : [] };
}

function readBoards(text: string, playable: boolean, rules: Ruleset): [BoardText, ...BoardText[]] {
  checkArgument(typeof text === 'string', 'A board file must be given as text.');
  const boards: BoardText[] = [];
  const problems: Problem[] = [];
  for (const block of blocksOf(text, rules)) {
    const { faults, oversize } = inspect(block, playable, rules);
    if (oversize) throw new InputError(oversize);
    problems.push(...faults);
    if (problems.length >= MAX_PROBLEMS) break;
    checkRoom(boards.length);
    boards.push(boardOf(block));
  }
  if (problems.length > 0) throw new InputError(problems.slice(0, MAX_PROBLEMS));
  return atLeastOne(boards);
}

/** A board that is too large is given as soon as that shows, and the rest of it is passed over. */
function* blocksOf(text: string, rules: Ruleset): Generator<Block> {
  let rows: Row[] = [];
  let comments: string[] = [];
  let oversize: Problem | undefined;
  let line = 0;
  let isFirstBoard = true;
  // Comments that a blank line follows are notes. They give a title only to a board that has no comment of its own.
  let areNotes = false;
  for (const [, raw = ''] of text.matchAll(LINES)) {
    line++;
    const content = raw.replace(/[\ufeff\u200b]/g, '').trim();
    if (!content) {
      if (rows.length > 0 && !oversize) yield { rows, comments };
      if (rows.length > 0 || oversize) [rows, comments, oversize] = [[], [], undefined];
      areNotes = comments.length > 0;
    } else if (!oversize && content.startsWith(';')) {
      if (areNotes) [comments, areNotes] = [[], false];
      comments.push(printable(content.slice(1, MAX_LINE).trim().replaceAll('\t', ' ')));
    } else if (!oversize) {
      // Several lines of notes at the top are about the whole file.
      if (areNotes && isFirstBoard && comments.length > 1) comments = [];
      areNotes = isFirstBoard = false;
      if (content.length > MAX_LINE) oversize = tooLarge(line, 'columns');
      else if (rows.push({ line, signs: tidySigns(content, rules) }) > MAX_SIDE) oversize = tooLarge(line, 'rows');
      if (oversize) yield { rows, comments, oversize };
    }
  }
}

function inspect(
  { rows, oversize }: Block,
  playable: boolean,
  rules: Ruleset,
): { faults: Problem[]; oversize?: Problem } {
  if (oversize) return { faults: [], oversize };
  // A long line with other signs in it is more likely a comment that lacks its semicolon.
  const wide = rows.find(({ signs }) => signs.length > MAX_SIDE && [...signs].every((sign) => rules.findSign(sign)));
  return wide ? { faults: [], oversize: tooLarge(wide.line, 'columns') } : { faults: faultsOf(rows, playable, rules) };
}

function boardOf({ rows, comments }: Block): BoardText {
  return { rows: rows.map((row) => row.signs), comments };
}

function checkRoom(boardsSoFar: number): void {
  if (boardsSoFar === MAX_BOARDS) throw new InputError(`it has more than the limit of ${figure(MAX_BOARDS)} boards.`);
}

function atLeastOne([first, ...rest]: readonly BoardText[]): [BoardText, ...BoardText[]] {
  if (!first) throw new InputError('there is no board in it.');
  return [first, ...rest];
}

/** Checks one board that is given as its rows, and returns them tidied. Throws `InputError`. */
export function parseRows(rows: readonly string[], mod?: CavesMod): readonly string[] {
  checkArgument(Array.isArray(rows), "A board must be given as an array of rows, such as ['A.', '.$'].");
  const [board, another] = parseBoards(rows.join('\n'), mod);
  if (another) throw new InputError('the board has an empty row.');
  return board.rows;
}

/** Writes one board of a board file. */
export function makeBoard({ rows, comments }: BoardText): string {
  checkArgument(
    Array.isArray(rows) && Array.isArray(comments),
    'makeBoard takes { rows, comments }, two arrays of text.',
  );
  return `${[...comments.map((comment) => `; ${printable(comment)}`), ...rows].join('\n')}\n`;
}

/** Word processors turn three full stops into an ellipsis, and people type a zero for the letter O. */
function tidySigns(line: string, rules: Ruleset): string {
  return line
    .replace(/\s/g, '')
    .replaceAll('…', '...')
    .replaceAll('0', TERRAIN.pit.sign)
    .replace(/[a-z]/g, (letter) => rules.findSign(letter.toUpperCase())?.sign ?? letter);
}

function tooLarge(line: number, what: string): Problem {
  return atLine(line, `a board can have at most ${MAX_SIDE} ${what}.`);
}

function faultsOf(rows: readonly Row[], playable: boolean, rules: Ruleset): Problem[] {
  const faults: Problem[] = [];
  const width = usualWidth(rows);
  const found = new Map<string, number>();
  for (const { line, signs } of rows) {
    const known = [...signs].map((sign) => rules.findSign(sign));
    const unknown = known.indexOf(undefined);
    if (unknown >= 0) {
      const all = rules.signs.map(({ sign }) => sign).join(' ');
      const text = `${quote([...signs][unknown] ?? '')} is none of the signs ${all} (a comment starts with ;).`;
      faults.push(atLine(line, text, unknown + 1));
      continue;
    }
    if (signs.length !== width) faults.push(atLine(line, `this row has ${count(signs.length, 'cave')}, not ${width}.`));
    for (const each of known) {
      if (!each?.limit) continue;
      const { sign, name } = each;
      const first = found.get(sign);
      if (first) faults.push(atLine(line, `a second ${name}; the first is on line ${first}.`));
      else found.set(sign, line);
    }
  }
  if (faults.length > 0 || !playable) return faults;
  const missing = rules.signs.filter(({ sign, limit }) => limit === 'exactly one' && !found.has(sign));
  const texts = [...missing.map(({ sign, name }) => `this board has no ${name} (${sign}).`), ...terrainFaults(rows)];
  return texts.map((text) => atLine(rows[0]?.line ?? 1, text));
}

function terrainFaults(rows: readonly Row[]): string[] {
  const all = rows.map(({ signs }) => signs).join('');
  const present = Object.values(TERRAIN).filter(({ sign, check }) => check && all.includes(sign));
  return present.flatMap(
    ({ sign, check }) => check?.({ count: all.split(sign).length - 1, hides: [...all].some(isHidden) }) ?? [],
  );
}

/** The commonest width, so that a slip in the first row is not blamed on all the others. */
function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ signs }) => signs.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
}
