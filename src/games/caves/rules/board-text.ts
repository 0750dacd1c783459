// A board file has one character (a "sign") for each cave. Blank lines separate boards, and `;` starts a comment.

import { checkArgument } from '../../../core/arguments.js';
import { atLine, InputError, type Problem } from '../../../core/errors.js';
import { count, figure, printable, quote } from '../../../core/text/format.js';
import { MAX_SIDE } from '../generate/generator.js';
import { SIGNS } from './cave.js';
import type { CavesMod } from './mod.js';
import { Ruleset } from './ruleset.js';
import { hasHiddenTeleport } from './terrain.js';

const MAX_PROBLEMS = 10;
const MAX_BOARDS = 250_000;
/** The longest line allowed. It is large, because a row may contain spaces. A longer comment is cut short. */
const MAX_LINE = 10_000;
/** This pattern matches each line of a text. Its last match is always an empty line, which ends the last board. */
const LINES = /([^\r\n]*)(?:\r\n?|\n|$)/g;

/** This is one board of a board file. */
export interface BoardText {
  /** Each row is a string with one character for each cave. Letters are capitals, and there are no spaces. */
  readonly rows: readonly string[];
  /** These are the comment lines above the board and between its rows. The first comment is the board's title. */
  readonly comments: readonly string[];
}

type Boards = [BoardText, ...BoardText[]];

interface Row {
  readonly line: number;
  readonly signs: string;
}

interface Block {
  readonly rows: Row[];
  comments: string[];
  oversize?: Problem;
}

/** Reads every board of a board file. Throws `InputError`, with the line number of each mistake. */
export function parseBoards(text: string, mod?: CavesMod): [BoardText, ...BoardText[]] {
  const { boards, problems } = readBoards(text, Ruleset.of(mod), true);
  if (problems.length > 0) throw new InputError(problems);
  return boards;
}

/** Reads a board file for the editor, where a board may still lack its Adventurer or its treasure. */
export function parseUnfinishedBoards(text: string, rules: Ruleset): Boards {
  const { boards, problems } = readBoards(text, rules, false);
  if (problems.length > 0) throw new InputError(problems);
  return boards;
}

/** Reads a board file, and skips each invalid board with a warning. Throws `InputError` if no board is valid. */
export function parseSoundBoards(text: string, mod?: CavesMod): { boards: Boards; warnings: readonly Problem[] } {
  const { boards, problems, bad } = readBoards(text, Ruleset.of(mod), true);
  const summary = { text: `${count(bad, 'board is', 'boards are')} left out.` };
  return { boards, warnings: bad > 0 ? [...problems, summary] : [] };
}

/** Checks the rows of one board, and returns them without spaces or common typing mistakes. Throws `InputError`. */
export function parseRows(rows: readonly string[], mod?: CavesMod): readonly string[] {
  const [board, another] = parseBoards(rows.join('\n'), mod);
  if (another) throw new InputError('the board has an empty row.');
  return board.rows;
}

/** Returns one board as the text of a board file. */
export function makeBoard({ rows, comments }: BoardText): string {
  checkArgument([rows, comments].every(Array.isArray), 'makeBoard takes { rows, comments }, two arrays of text.');
  return `${[...comments.map((comment) => `; ${printable(comment)}`), ...rows].join('\n')}\n`;
}

function readBoards(text: string, rules: Ruleset, mustBePlayable: boolean) {
  const boards: BoardText[] = [];
  const problems: Problem[] = [];
  let bad = 0;
  for (const { rows, comments, oversize } of blocksOf(text, rules)) {
    if (boards.length + bad === MAX_BOARDS)
      throw new InputError(`it has more than the limit of ${figure(MAX_BOARDS)} boards.`);
    const faults = oversize ? [oversize] : faultsOf(rows, rules, mustBePlayable);
    if (faults.length === 0) boards.push({ rows: rows.map((row) => row.signs), comments });
    else bad++;
    problems.push(...faults.slice(0, MAX_PROBLEMS - problems.length));
  }
  if (boards.length === 0) throw new InputError(bad > 0 ? problems : 'there is no board in it.');
  return { boards: boards as Boards, problems, bad };
}

function* blocksOf(text: string, rules: Ruleset): Generator<Block> {
  let block: Block = { rows: [], comments: [] };
  let line = 0;
  let isFirstBoard = true;
  // `areNotes` is true when a blank line follows the comments so far. Any later comment then replaces them.
  let areNotes = false;
  for (const [, raw = ''] of text.matchAll(LINES)) {
    line++;
    const content = raw.replace(/[\ufeff\u200b]/g, '').trim();
    if (!content) {
      if (block.rows.length > 0 || block.oversize) {
        yield block;
        block = { rows: [], comments: [] };
      }
      areNotes = block.comments.length > 0;
    } else if (!block.oversize && content.startsWith(';')) {
      if (areNotes) block.comments = [];
      areNotes = false;
      block.comments.push(printable(content.slice(1, MAX_LINE).trim().replaceAll('\t', ' ')));
    } else if (!block.oversize) {
      // Two or more comment lines at the top, before a blank line, describe the whole file, so they are dropped.
      if (areNotes && isFirstBoard && block.comments.length > 1) block.comments = [];
      areNotes = isFirstBoard = false;
      if (content.length > MAX_LINE) block.oversize = tooLarge(line, 'columns');
      else if (block.rows.length === MAX_SIDE) block.oversize = tooLarge(line, 'rows');
      else block.rows.push({ line, signs: tidySigns(content, rules) });
    }
  }
}

/** Fixes common typing mistakes: `…` for three dots (from a word processor), zero for `O`, and small letters. */
function tidySigns(line: string, rules: Ruleset): string {
  return line
    .replace(/\s/g, '')
    .replaceAll('…', '...')
    .replaceAll('0', SIGNS.pit)
    .replace(/[a-z]/g, (letter) => rules.findSign(letter.toUpperCase())?.sign ?? letter);
}

function tooLarge(line: number, what: string): Problem {
  return atLine(line, `a board can have at most ${MAX_SIDE} ${what}.`);
}

function faultsOf(rows: readonly Row[], rules: Ruleset, mustBePlayable: boolean): Problem[] {
  // A long line with unknown characters is probably a comment without its `;`, so it is not reported as too wide.
  const wide = rows.find(({ signs }) => signs.length > MAX_SIDE && [...signs].every((sign) => rules.findSign(sign)));
  if (wide) return [tooLarge(wide.line, 'columns')];
  const faults: Problem[] = [];
  const width = usualWidth(rows);
  const firstLines = new Map<string, number>();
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
      const first = firstLines.get(each.sign);
      if (first) faults.push(atLine(line, `a second ${each.name}; the first is on line ${first}.`));
      else firstLines.set(each.sign, line);
    }
  }
  if (faults.length > 0 || !mustBePlayable) return faults;
  return whyUnplayable(rows.map(({ signs }) => signs).join(''), rules).map((text) => atLine(rows[0]?.line ?? 1, text));
}

function whyUnplayable(signs: string, rules: Ruleset): string[] {
  const missing = rules.signs.filter(({ sign, limit }) => limit === 'exactly one' && !signs.includes(sign));
  const reasons = missing.map(({ sign, name }) => `this board has no ${name} (${sign}).`);
  // A boulder can't be pushed onto a teleport, so a refused push would show the player where a hidden one is.
  if (signs.includes(SIGNS.boulder) && hasHiddenTeleport([signs]))
    reasons.push("a board with a boulder can't have a hidden teleport.");
  const twins = signs.split(SIGNS.twin).length - 1;
  if (twins !== 0 && twins !== 2) reasons.push(`a board has two twin teleports (1) or none, not ${twins}.`);
  return reasons;
}

/** Finds the most common row width. If only the first row is wrong, the error then names that row alone. */
function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ signs }) => signs.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
}
