// This folder checks the student's files as he types, and shows the results. `LiveChecks` runs the checks, `finding.ts`
// decides what each result means for the page, and `ChecksPane` shows the one that matters most.
import { type Signal, signal } from '@preact/signals';
import { proxy } from 'comlink';
import { splitLines } from '../../../core/text/format.js';
import type { Assignment } from '../../../workshop/assignment.js';
import { type CheckResult, type Remark, scoreOf } from '../../../workshop/checker/report.js';
import { hasExtra } from '../../../workshop/extra.js';
import type { Files } from '../../../workshop/files.js';
import { parseSpecification, type Specification } from '../../../workshop/specification.js';
import type { Work } from '../work/work.js';
import { WorkerThread } from '../worker/thread.js';
import { type Finding, findingOf } from './finding.js';

/** The checks begin when no key has been pressed for this long. */
export const PAUSE_MS = 300;

export class LiveChecks {
  readonly specification: Specification;
  readonly thread: WorkerThread;
  /** This is empty until the first run of one person's files ends. A later run replaces the findings one step at a time. */
  readonly findings: Signal<readonly Finding[]> = signal([]);
  readonly advice: Signal<readonly Remark[]> = signal([]);
  /** No check reads the file for extra credit, so its compile errors are kept here. */
  readonly extraProblems: Signal<readonly Remark[]> = signal([]);
  /** These are the files of the last run that reached its end. */
  readonly checkedFiles: Signal<Files | undefined> = signal();
  readonly isChecking: Signal<boolean> = signal(true);
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** A run is abandoned as soon as this number changes. */
  #round = 0;
  #unanswered = 0;

  constructor(
    private readonly assignment: Assignment,
    private readonly work: Work,
  ) {
    this.specification = parseSpecification(assignment.specification);
    this.thread = new WorkerThread(assignment.name, 'check');
  }

  /** Checks the files now and after every change. Returns a function that stops all work. */
  start(): () => void {
    const unsubscribe = this.work.files.subscribe(() => this.checkSoon());
    // One person's results must never pass for another's, even if the new files can't be checked.
    const stopClearing = this.work.switches.subscribe(() => {
      for (const list of [this.findings, this.advice, this.extraProblems]) list.value = [];
    });
    return () => {
      unsubscribe();
      stopClearing();
      this.#round++;
      clearTimeout(this.#timer);
      this.thread.stop();
    };
  }

  checkSoon(): void {
    const round = ++this.#round;
    this.isChecking.value = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(round), round === 1 ? 0 : PAUSE_MS);
  }

  async #check(round: number): Promise<void> {
    const files = this.work.files.peek();
    const old = this.findings.peek();
    const fresh: Finding[] = [];
    const onResult = (result: CheckResult): boolean => {
      this.thread.heard();
      if (round !== this.#round) return false;
      // Every run has the same checks in the same order.
      const finding = findingOf(result, this.specification.steps, files, this.assignment.starter);
      fresh.push(reused(old[fresh.length], finding));
      // Half of a step's results could look like a pass, so they are shown only at the end of the step.
      const next = old[fresh.length];
      if (next && (next.step !== finding.step || next.file !== finding.file))
        this.#show([...fresh, ...old.slice(fresh.length)]);
      return true;
    };
    const isBehindAnother = this.#unanswered++ > 0;
    const advice = await this.thread.ask((tools) => tools.check(files, proxy(onResult)));
    this.#unanswered--;
    if (round !== this.#round) return;
    // The worker may have been stuck in older code, which the student has mended since.
    if (!advice && isBehindAnother) return this.checkSoon();
    this.isChecking.value = false;
    if (!advice) return;
    this.#show(fresh);
    this.advice.value = reused(this.advice.peek(), advice);
    this.checkedFiles.value = files;
    this.work.keepScore(files, { score: scoreOf(fresh), outOf: fresh.length });
    const problems = await this.#problemsInExtra(files);
    if (round === this.#round) this.extraProblems.value = reused(this.extraProblems.peek(), problems);
  }

  async #problemsInExtra(files: Files): Promise<Remark[]> {
    const file = this.assignment.extra;
    if (!file || !hasExtra(this.assignment, files)) return [];
    const found = (await this.thread.ask((tools) => tools.diagnostics(files, file))) ?? [];
    return found
      .filter(({ kind }) => kind === 'problem')
      .map(({ from, text }) => ({ file, line: splitLines(files[file]?.slice(0, from) ?? '').length, text }));
  }

  /** The page is drawn again only if a finding has changed. */
  #show(findings: readonly Finding[]): void {
    const shown = this.findings.peek();
    if (findings.some((finding, index) => finding !== shown[index])) this.findings.value = findings;
  }
}

/** Returns the old value if the new one says the same. The page does not draw a value again that it has drawn already. */
function reused<Value>(old: Value | undefined, fresh: Value): Value {
  return old && JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
}
