import { writeFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { catchInputError, InputError } from '../../core/errors.js';
import { MEGABYTE } from '../../core/storage/decode.js';
import { printable } from '../../core/text/format.js';
import type { Assignment } from '../../workshop/assignment.js';
import { fileNameOf } from '../../workshop/files.js';
import { type HandIn, handInsIn } from '../../workshop/hand-in/class.js';
import { readHandIn } from '../../workshop/hand-in/index.js';
import { explainFileError, makeOutFolder } from '../io/files.js';
import { runJobs } from '../io/jobs.js';
import { withProgress } from '../io/progress.js';
import { byName, matchesOf } from '../io/wildcards.js';
import { Examiner, refusal } from './examiner.js';
import { Feedback } from './feedback.js';
import { itemAt, loadAssignment } from './open.js';
import { printSheet, type Row, rowOf, type SheetFlags } from './sheet.js';

interface MarkFlags extends SheetFlags {
  readonly out?: string;
}

/** Some machines have many cores and little memory, so each job must have this much memory. */
const BYTES_PER_JOB = 500 * MEGABYTE;

/** Marks every hand-in in the paths. Throws `InputError` if none could be marked. */
export async function markClass(name: string, paths: readonly string[], flags: MarkFlags): Promise<void> {
  const assignment = await loadAssignment(name);
  const handIns = handInsAt(paths, assignment);
  const writeFeedback = flags.out === undefined ? undefined : feedbackWriter(flags.out, handIns);
  const rows: Row[] = [];
  const waiting = handIns.entries();
  let done = 0;

  // All the jobs take their hand-ins from the same iterator.
  async function work(examiner: Examiner): Promise<void> {
    for (const [index, { name, items }] of waiting) {
      const work = catchInputError(
        () => readHandIn(items, assignment),
        ({ message }) => message,
      );
      const [files, outcome] = typeof work === 'string' ? [{}, refusal(work)] : [work, await examiner.check(work)];
      rows[index] = rowOf(name, assignment, files, outcome);
      writeFeedback?.(
        index,
        outcome.error ? [printable(outcome.error)] : new Feedback(assignment, files, outcome).full(),
      );
      done++;
    }
  }

  const length = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_JOB)));
  const examiners = Array.from({ length }, () => new Examiner(assignment.name));
  await withProgress(
    'Marking',
    runJobs(examiners, work, () => done / handIns.length),
  );
  printSheet(assignment, rows, flags);
  if (rows.every(({ error }) => error)) throw new InputError('No hand-in could be marked.');
}

/** Finds the hand-ins, and sorts each path's by name. If two have the same name, each name also gets its path. */
function handInsAt(typed: readonly string[], assignment: Assignment): HandIn[] {
  const paths = typed.flatMap((name) => {
    const matches = matchesOf(name);
    return matches.length > 0 ? matches : [name];
  });
  const found = [...new Set(paths)].flatMap((path) => {
    const item = itemAt(path);
    const handIns = handInsIn(item, assignment).sort((a, b) => byName(a.name, b.name));
    // One of several zips may be a student's own, with folders such as `v1` and `v2`. Then only the path names him.
    const mayBeOwn = paths.length > 1 && handIns.length > 1 && !('list' in item);
    return handIns.map((handIn) => ({ ...handIn, path, needsPath: mayBeOwn && !handIn.isFromSite }));
  });
  const names = withoutRepeats(
    found.map(({ name, path, needsPath }) =>
      needsPath || found.some((other) => other.name === name && other.path !== path) ? `${name} (${path})` : name,
    ),
  );
  return found.map(({ name, items }, index) => ({ name: names[index] ?? name, items }));
}

/** Adds a number to each name that came earlier in the list. Case is ignored, as it is by many disks. */
function withoutRepeats(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} (${number})`;
    taken.add(free.toLowerCase());
    return free;
  });
}

/** Makes the folder for `--out`, and returns a function that writes one hand-in's feedback. Both throw `InputError`. */
function feedbackWriter(folder: string, handIns: readonly HandIn[]): (index: number, lines: string[]) => void {
  makeOutFolder(folder);
  const names = withoutRepeats(handIns.map(({ name }) => fileNameOf(name)));
  return (index, lines) => {
    const path = join(folder, `${names[index]}.txt`);
    const text = [printable(handIns[index]?.name ?? ''), '', ...lines, ''].join('\n');
    explainFileError(`Can't write ${path}`, () => writeFileSync(path, text, { flag: 'wx' }));
  };
}
