import { count, printable } from '../../core/text/format.js';
import { clip, table, widthOf, wrap } from '../../core/text/layout.js';
import { noPaint, type Paint } from '../../core/text/paint.js';
import type { Assignment } from '../../workshop/assignment.js';
import { type CheckResult, type Remark, type Report, scoreOf } from '../../workshop/checker/report.js';
import { type CodePlace, codeAt, type Files } from '../../workshop/files.js';
import { parseSpecification, type Step, stepOf } from '../../workshop/specification.js';
import { stubAt } from '../../workshop/stub.js';

/** A student at work is shown at most this many other failures, type errors and pieces of advice. */
const FEW = 4;
const WIDTH = 100;

const indented = (lines: readonly string[]): string[] => lines.map((line) => line && `  ${line}`);
const paragraphs = (...parts: (readonly string[])[]): string[] =>
  parts.filter((part) => part.length > 0).flatMap((part, index) => (index > 0 ? ['', ...part] : part));

/** Writes a place as `cave.ts:12`, which many editors turn into a link. */
export const describePlace = ({ file, line }: Omit<Remark, 'text'>): string => (line ? `${file}:${line}` : file);

/** Puts a report on one student's files into words. All of the student's own text is made printable. */
export class Feedback {
  readonly #steps: readonly Step[];
  readonly #width: number;

  constructor(
    private readonly assignment: Assignment,
    private readonly files: Files,
    private readonly report: Report,
    private readonly paint: Paint = noPaint,
    width = WIDTH,
  ) {
    this.#steps = parseSpecification(assignment.specification).steps;
    this.#width = Math.min(width, WIDTH);
  }

  /**
   * This is for a student who is still working. It explains only the failure that he should mend first, and ends with
   * the lines in `extra`. If that needs more than `height` rows, the score and that failure are what is kept.
   */
  brief(height = Infinity, extra: readonly string[] = []): string[] {
    const [first, ...others] = this.#failures();
    // Checks that fail at the same line usually have one cause, so only the first of them is listed.
    const places = [first, ...others].map((result) => result && describePlace(result.place ?? result));
    const mistakes = others.filter(
      (result, index) => !this.#isUnwritten(result) && places.indexOf(places[index + 1]) > index,
    );
    const shown = mistakes.slice(0, FEW).map((result) => {
      const line = printable(`${describePlace(result.place ?? result)}  ${result.message}`);
      return `  ${clip(line, this.#width - 2)}`;
    });
    const rest = this.report.results.filter(({ status }) => status !== 'passed').length - shown.length - 1;
    const progress = this.#progress();
    const whole = paragraphs(
      progress,
      first ? this.#inFull(first, FEW) : [],
      shown.length > 0 ? ['Also failing:', ...shown] : [],
      rest > 0 ? [this.paint('quiet', `${count(rest, 'more check')} can wait until later.`)] : [],
      this.advice(FEW),
      extra,
    );
    const fits = (lines: readonly string[]): boolean =>
      lines.reduce((rows, line) => rows + Math.max(1, Math.ceil(widthOf(line) / this.#width)), 0) <= height;
    if (fits(whole)) return whole;
    const lead = first ? this.#inFull(first, 1) : paragraphs(extra, this.advice(1));
    const note = [this.paint('quiet', 'To see more, check without --watch.')];
    const withTable = paragraphs(progress, lead, note);
    if (fits(withTable)) return withTable;
    const short = paragraphs(progress.slice(0, 1), lead);
    while (short.length > 1 && !fits([...short, ...note])) short.pop();
    return [...short, ...note];
  }

  /** This is for work that was handed in. It explains every check that scored nothing. */
  full(): string[] {
    const skipped = this.report.results.filter(({ status }) => status === 'skipped');
    const waiting = [...new Set(skipped.map(({ message = '' }) => message))].map((reason) => [
      ...this.#wrapped(`Each of these checks was skipped. ${reason}`),
      ...skipped.filter(({ message }) => message === reason).map(({ file, check }) => `  ${file}  ${check}`),
    ]);
    const failures = this.#failures().map((result) => this.#inFull(result));
    return paragraphs(this.#progress(), ...failures, ...waiting, this.advice());
  }

  /** Gives a check's message, the line of code that it is about, and what the code printed. */
  details({ message, place, problems, printed }: Partial<CheckResult>, most = Infinity): string[] {
    const remarks = problems ?? (message ? [{ ...place, text: message }] : []);
    // One mistake may cause the same problem on many lines. A short report explains that problem once.
    const isNew = ({ text }: Pick<Remark, 'text'>, index: number): boolean =>
      most === Infinity || remarks.findIndex((other) => other.text === text) === index;
    const shown = remarks.filter(isNew).slice(0, most);
    return paragraphs(
      ...shown.map(({ file, line, text }) => [
        ...this.#wrapped(text),
        ...(file && line ? this.#quoted({ file, line }) : []),
      ]),
      remarks.length > shown.length ? [`The file has ${count(remarks.length - shown.length, 'more problem')}.`] : [],
      printed ? ['Your code printed:', ...indented(printed.map(printable))] : [],
    );
  }

  advice(most = Infinity): string[] {
    const { advice } = this.report;
    const lines = advice.slice(0, most).flatMap((remark) => this.#wrapped(`${describePlace(remark)}  ${remark.text}`));
    if (advice.length > most) lines.push(`There will be ${advice.length - most} more when these are mended.`);
    return lines.length > 0 ? [this.paint('title', 'Advice, which costs no marks:'), ...indented(lines)] : [];
  }

  /** Explains the type errors in the file for extra credit. */
  extra(problems: CheckResult['problems'] = []): string[] {
    const { extra, name } = this.assignment;
    if (problems.length === 0) return [`${extra} compiles. Play your own game with: underhall workshop play ${name}`];
    return [this.paint('title', 'Extra credit, which costs no marks:'), ...indented(this.details({ problems }, FEW))];
  }

  #progress(): string[] {
    const { assignment, files, paint } = this;
    const { results } = this.report;
    const rows = assignment.files.map((file) => {
      const own = results.filter((result) => result.file === file);
      const figures = [file, `${scoreOf(own)} of ${own.length}`];
      if (scoreOf(own) === own.length) return [...figures, paint('good', 'done')];
      if (files[file] === undefined) return [...figures, paint('bad', 'missing')];
      return files[file] === assignment.starter[file]
        ? [...figures, 'not begun'].map((cell) => paint('quiet', cell))
        : figures;
    });
    const score = scoreOf(results);
    const summary =
      score === results.length ? `all ${score} checks pass. Well done!` : `${score} of ${results.length} checks pass.`;
    return [paint('title', `${assignment.title}: ${summary}`), '', ...indented(table(rows, 'lrl'))];
  }

  /** Lists the failed checks in the order of the specification's steps. */
  #failures(): CheckResult[] {
    const numberOf = (result: CheckResult): number => stepOf(this.#steps, result)?.number ?? this.#steps.length;
    return this.report.results.filter(({ status }) => status === 'failed').sort((a, b) => numberOf(a) - numberOf(b));
  }

  #inFull(result: CheckResult, most?: number): string[] {
    // A problem in compiling could belong to any of the steps that write the file.
    const isUnsure = result.problems && this.#steps.filter(({ files }) => files.includes(result.file)).length > 1;
    const step = isUnsure ? undefined : stepOf(this.#steps, result);
    const heading = step ? `Step ${step.number} of README.md: ${step.title.replaceAll('`', '')}` : result.file;
    const [tone, label] = this.#isUnwritten(result) ? (['gold', 'To do:'] as const) : (['bad', 'Failed:'] as const);
    const rule = this.#wrapped(`${label} ${result.check}`).map((line) => this.paint(tone, line));
    return [this.paint('title', heading), ...indented(paragraphs(rule, this.details(result, most)))];
  }

  #isUnwritten({ place, problems }: CheckResult): boolean {
    return !problems && place !== undefined && stubAt(place, this.files, this.assignment.starter)?.isLeftOver === false;
  }

  #quoted(place: CodePlace): string[] {
    const code = clip(printable(codeAt(this.files, place).slice(0, 200).replaceAll('\t', ' ')), WIDTH);
    return [`  ${this.paint('blue', printable(describePlace(place)))}  ${code}`];
  }

  #wrapped(text: string): string[] {
    return wrap(printable(text), this.#width - 2);
  }
}
