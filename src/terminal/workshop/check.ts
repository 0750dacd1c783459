import { setTimeout as sleep } from 'node:timers/promises';
import { catchInputError } from '../../core/errors.js';
import { printable } from '../../core/text/format.js';
import type { Assignment } from '../../workshop/assignment.js';
import { type CheckResult, scoreOf } from '../../workshop/checker/report.js';
import { hasExtra } from '../../workshop/extra.js';
import type { Files } from '../../workshop/files.js';
import { fullScreenPossible, paint, warn, write, writeJSON, writeLines } from '../io/output.js';
import { Examiner, type Outcome, refusal } from './examiner.js';
import { describePlace, Feedback } from './feedback.js';
import { itemAt, loadAssignment, readWork } from './open.js';
import { loadInspector } from './tools.js';

interface CheckFlags {
  readonly watch?: boolean;
  readonly json?: boolean;
  readonly gradescope?: boolean;
}

/** `--watch` reads the files again and again, because a system's own notices fail on shared drives and in containers. */
const READ_EVERY_MS = 150;
/** Below a report, `--watch` needs an empty row, a row for its note, and a row for the cursor. */
const FOOTER_ROWS = 3;
const CLEAR_SCREEN = '\x1b[H\x1b[2J';

/** Checks one student's work. The exit status is 0 only if every check passes. */
export async function checkWork(name: string, path: string, flags: CheckFlags): Promise<void> {
  const assignment = await loadAssignment(name);
  const examiner = new Examiner(assignment.name);
  const read = (): Files | string =>
    catchInputError(
      () => readWork(path, assignment),
      ({ message }) => message,
    );
  const clears = flags.watch && !flags.json && fullScreenPossible;

  async function check(work: Files | string): Promise<boolean> {
    const [files, outcome] = typeof work === 'string' ? [{}, refusal(work)] : [work, await examiner.check(work)];
    if (clears) write(CLEAR_SCREEN);
    print(assignment, files, outcome, flags, clears ? (process.stdout.rows || Infinity) - FOOTER_ROWS : Infinity);
    return !outcome.error && scoreOf(outcome.results) === outcome.results.length;
  }

  if (!flags.watch) {
    process.exitCode = (await check(read())) ? 0 : 1;
    return examiner.close();
  }
  // A path that is mistyped is refused at once. Any later fault may be mended while the command waits.
  itemAt(path);
  for (let last = ''; ; await sleep(READ_EVERY_MS)) {
    const work = read();
    if (JSON.stringify(work) === last) continue;
    last = JSON.stringify(work);
    if (clears) writeLines(['Checking...']);
    await check(work);
    if (!flags.json) writeLines(['', paint('quiet', 'Save a file to check again. Ctrl-C stops.')]);
  }
}

function print(assignment: Assignment, files: Files, outcome: Outcome, flags: CheckFlags, height: number): void {
  const { json, gradescope } = flags;
  if (outcome.error) warn(outcome.error);
  if (gradescope) writeJSON(gradescopeResults(new Feedback(assignment, files, outcome), outcome));
  else if (json) for (const result of outcome.results) writeJSON(rowOf(result));
  else if (!outcome.error) {
    const feedback = new Feedback(assignment, files, outcome, paint, process.stdout.columns || undefined);
    // The file for extra credit is read only here, after the marks are known.
    const extra =
      assignment.extra && hasExtra(assignment, files)
        ? feedback.extra(loadInspector(assignment).inspect(files, assignment.extra).problems)
        : [];
    writeLines(feedback.brief(height, extra));
  }
}

function rowOf({ check, file, status, message, place }: CheckResult): object {
  if (place && place.file !== file) return { check, file, status, message: `${describePlace(place)}: ${message}` };
  return { check, file, status, message, line: place?.line };
}

/** The format is described at https://gradescope-autograders.readthedocs.io/en/latest/specs/. */
function gradescopeResults(feedback: Feedback, { results, error }: Outcome): object {
  // Gradescope must show a student's text as text, and never as HTML.
  const formats = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };
  if (error) return { score: 0, output: printable(error), ...formats, tests: [] };
  const tests = results.map((result) => ({
    name: `${result.file}: ${result.check}`,
    score: scoreOf([result]),
    max_score: 1,
    status: result.status === 'passed' ? 'passed' : 'failed',
    output: feedback.details(result).join('\n'),
  }));
  return { score: scoreOf(results), output: feedback.advice().join('\n'), ...formats, tests };
}
