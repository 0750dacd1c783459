import { makeTable, textCell } from '../../core/text/csv.js';
import { printable } from '../../core/text/format.js';
import { clip, table } from '../../core/text/layout.js';
import type { Assignment } from '../../workshop/assignment.js';
import { scoreOf } from '../../workshop/checker/report.js';
import type { Files } from '../../workshop/files.js';
import { paint, warn, write, writeJSON, writeLines } from '../io/output.js';
import type { Outcome } from './examiner.js';
import { likenessOf } from './likeness.js';

export interface SheetFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** One hand-in's row. It has either `error`, or all the other fields. */
export interface Row {
  readonly name: string;
  readonly error?: string;
  /** This has `score`, `outOf`, and the score of each file. */
  readonly scores?: Readonly<Record<string, number>>;
  readonly missing?: readonly string[];
  readonly likeness?: string;
}

const LONGEST_NAME = 50;

export function rowOf(name: string, assignment: Assignment, files: Files, { results, error }: Outcome): Row {
  if (error) return { name, error };
  const byFile = assignment.files.map((file) => [file, scoreOf(results.filter((result) => result.file === file))]);
  return {
    name,
    scores: { score: scoreOf(results), outOf: results.length, ...Object.fromEntries(byFile) },
    missing: assignment.files.filter((file) => files[file] === undefined),
    likeness: likenessOf(files, assignment.files),
  };
}

export function printSheet(assignment: Assignment, rows: readonly Row[], { json, csv }: SheetFlags): void {
  const originals = [
    { name: 'the model', likeness: likenessOf(assignment.model, assignment.files) },
    { name: 'the starter', likeness: likenessOf(assignment.starter, assignment.files) },
    ...rows,
  ];
  const sameAs = (row: Row): string | undefined =>
    row.likeness && originals.find((other) => other !== row && other.likeness === row.likeness)?.name;
  const columns = ['score', 'outOf', ...assignment.files];
  const figures = ({ scores }: Row): (number | string)[] => columns.map((column) => scores?.[column] ?? '');

  if (json) {
    for (const row of rows) {
      const { name, scores, missing, error } = row;
      writeJSON({ name, ...scores, missing: missing?.length ? missing : undefined, sameAs: sameAs(row), error });
    }
  } else if (csv) {
    const notes = (row: Row): string[] =>
      [row.missing?.join(' '), sameAs(row), row.error].map((text = '') => textCell(text));
    const cells = rows.map((row) => [textCell(row.name), ...figures(row), ...notes(row)]);
    write(makeTable([['name', ...columns, 'missing', 'sameAs', 'error'], ...cells]));
  } else {
    const short = (name: string): string => clip(printable(name.slice(0, 200)), LONGEST_NAME);
    const cells = rows.map((row) => {
      const twin = sameAs(row);
      const notes = [twin && `same as ${short(twin)}`, row.missing?.length && `missing ${row.missing.join(', ')}`];
      return [
        short(row.name),
        ...figures(row).map(String),
        row.error ? paint('bad', 'error') : notes.filter(Boolean).join('; '),
      ];
    });
    const heading = ['Name', 'Score', 'Out of', ...assignment.files.map((file) => file.replace(/\.ts$/, '')), 'Notes'];
    writeLines(table([heading.map((text) => paint('title', text)), ...cells], `l${'r'.repeat(columns.length)}l`));
    for (const { name, error } of rows) if (error) warn(`${name}: ${error}`);
  }
}
