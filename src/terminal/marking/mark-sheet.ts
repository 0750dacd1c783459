import type { PuzzleName } from '../../catalog.js';
import { makeTable, textCell } from '../../core/text/csv.js';
import { capitalize, printable } from '../../core/text/format.js';
import { clip, table } from '../../core/text/layout.js';
import type { Score } from '../../puzzle/coach/review.js';
import { paint } from '../io/output.js';

interface BoardMark {
  readonly file: string;
  readonly game: PuzzleName;
  readonly puzzle: string;
  readonly fingerprint: string;
}

/** The mark (grade) for a replayed game. It has the fields of a single review, so one script can read both. */
export interface GameMark extends BoardMark, Score {
  readonly result: 'won' | 'lost' | 'unfinished';
}

/** A win that is listed in a backup's records, but whose moves are not in the backup. */
export interface RecordedMark extends BoardMark {
  readonly result: 'recorded';
  readonly moves: number | null;
  readonly stars: number;
}

export type Mark = GameMark | RecordedMark | { readonly file: string; readonly error: string };

const COLUMNS = ['file', 'game', 'puzzle', 'result', 'moves', 'par', 'wasted', 'hints', 'stars'];
const LONGEST_TITLE = 40;
const NOT_PROVEN = '~ as far as is known: not proven.';
const NOT_REPLAYED = "recorded: the backup's records claim this win, but its moves are not there to check.";

export function marksAsTable(marks: readonly Mark[]): string[] {
  const notes = new Set<string>();
  const rows = marks.map((mark) => {
    const file = printable(mark.file);
    if ('error' in mark) return [file, '', '', paint('bad', 'error')];
    const { game, puzzle, result, moves, stars, fingerprint } = mark;
    if (mark.result === 'recorded') notes.add(NOT_REPLAYED);
    else if (!isProven(mark)) notes.add(NOT_PROVEN);
    const figures = [moves ?? '-', ...(mark.result === 'recorded' ? ['-', '-', '-'] : figuresOf(mark)), stars];
    const title = clip(printable(puzzle), LONGEST_TITLE);
    return [file, capitalize(game), title, result, ...figures.map(String), fingerprint];
  });
  const heading = [...COLUMNS, 'fingerprint'].map((name) => paint('title', capitalize(name)));
  return [...table([heading, ...rows], 'llllrrrrrl'), ...(notes.size > 0 ? ['', ...notes] : [])];
}

export function marksAsCSV(marks: readonly Mark[]): string {
  const rows = marks.map((mark) => {
    const file = textCell(mark.file);
    if ('error' in mark) return [file, '', '', 'error', '', '', '', '', '', '', textCell(mark.error), ''];
    const { game, puzzle, result, moves, stars, fingerprint } = mark;
    const replayed = mark.result === 'recorded' ? undefined : mark;
    const figures = [moves, replayed?.par?.moves, replayed?.wasted, replayed?.hints, stars].map((each) => each ?? '');
    const proven = replayed && isProven(replayed) ? 'yes' : 'no';
    return [file, game, textCell(puzzle), result, ...figures, proven, '', fingerprint];
  });
  return makeTable([[...COLUMNS, 'proven', 'error', 'fingerprint'], ...rows]);
}

function figuresOf({ par, wasted, proven, hints }: GameMark): (string | number)[] {
  return [par?.moves == null ? '-' : figureOf(par.moves, par.proven), figureOf(wasted, proven), hints];
}

function figureOf(number: number, proven: boolean): string {
  return `${proven ? '' : '~'}${number}`;
}

function isProven({ par, proven }: GameMark): boolean {
  return proven && (par?.moves == null || par.proven);
}
