import { guardCell, makeTable } from '../core/text/csv.js';
import { capitalize, printable } from '../core/text/format.js';
import { clip, table } from '../core/text/layout.js';
import { paint } from './io/output.js';
import type { GameMark, Mark } from './marking.js';

const COLUMNS = ['file', 'game', 'puzzle', 'result', 'moves', 'par', 'wasted', 'hints', 'stars'];
const LONGEST_TITLE = 40;

export function marksAsTable(marks: readonly Mark[]): string[] {
  const rows = marks.map((mark) => {
    const file = printable(mark.file);
    if ('error' in mark) return [file, '', '', paint('bad', 'error')];
    const { game, puzzle, result, moves, par, wasted, proven, hints, stars } = mark;
    const shownPar = par?.moves == null ? '-' : figureOf(par.moves, par.proven);
    const figures = [moves, shownPar, figureOf(wasted, proven), hints, stars].map(String);
    return [file, capitalize(game), clip(printable(puzzle), LONGEST_TITLE), result, ...figures];
  });
  const heading = COLUMNS.map((name) => paint('title', capitalize(name)));
  const doubt = marks.some((mark) => !('error' in mark) && !isProven(mark));
  return [...table([heading, ...rows], 'llllrrrrr'), ...(doubt ? ['', '~ as far as is known: not proven.'] : [])];
}

export function marksAsCSV(marks: readonly Mark[]): string {
  const rows = marks.map((mark) => {
    const file = textCell(mark.file);
    if ('error' in mark) return [file, '', '', 'error', '', '', '', '', '', '', textCell(mark.error)];
    const { game, puzzle, result, moves, par, wasted, hints, stars } = mark;
    const figures = [moves, par?.moves ?? '', wasted, hints, stars];
    return [file, game, textCell(puzzle), result, ...figures, isProven(mark) ? 'yes' : 'no', ''];
  });
  return makeTable([[...COLUMNS, 'proven', 'error'], ...rows]);
}

function figureOf(number: number, proven: boolean): string {
  return `${proven ? '' : '~'}${number}`;
}

function isProven({ par, proven }: GameMark): boolean {
  return proven && (par?.moves == null || par.proven);
}

/** Pupils choose these words. A spreadsheet that splits at semicolons would start a cell after each, quoted or not. */
function textCell(text: string): string {
  return printable(text).split(';').map(guardCell).join(';');
}
