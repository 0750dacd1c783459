// The checker gives a hand-in its marks. It goes through the files in order. TypeScript reads each file first, and then
// the file's checks run in the sandbox. A check may fail only for a mistake in its own file. So while another file is
// failing, the check is also tried with the model answer in that file's place.

import { type Assignment, compileCheckOf } from '../assignment.js';
import type { Files } from '../files.js';
import type { CheckHeading } from '../guest/kit.js';
import { describeMishap, type Mishap } from '../sandbox/mishap.js';
import { type Machine, type Run, Sandbox, type Swaps } from '../sandbox/sandbox.js';
import { stubAt } from '../stub.js';
import { describeAdditions, describeSlip, nearestSlip } from './causes.js';
import type { Addition, CheckResult, Inspection, Inspector, Remark, Report } from './report.js';

/** Holds earlier runs of one assignment's checks. Each run has the name and text of the student's files that it loaded. */
export type EarlierRuns = Map<string, { run: Run<unknown>; texts: [file: string, text: string | undefined][] }>;

export interface CheckOptions {
  /** Pass the same map after each edit. A check then runs again only if a file that it loaded has changed. */
  readonly earlier?: EarlierRuns;
  /** Marks always use the default seed. Tests try other seeds, to show that luck plays no part. */
  readonly seed?: string;
  /** Is called before each check, so that a front end can name a check that never ends. */
  onStart?(check: string, file: string): void;
  /** Is called after each check. If it returns false, the remaining checks are left out of the report. */
  onResult?(result: CheckResult, load: number): boolean | undefined | Promise<boolean | undefined>;
}

/** The computer's speed can decide which of these limits stops an endless loop, so the marks must treat them alike. */
const LIMITS: readonly Mishap['kind'][] = ['endless', 'slow', 'memory'];

const MOST_PROBLEMS = 20;

/** Checks one hand-in. The same files always get the same report. */
export function checkHandIn(
  tools: { readonly machine: Machine; readonly inspector: Inspector },
  assignment: Assignment,
  files: Files,
  options: CheckOptions = {},
): Promise<Report> {
  return new Checker(tools.machine, tools.inspector, assignment, files, options.seed ?? 'marks', options.earlier).run(
    options,
  );
}

type Verdict = Omit<CheckResult, 'check' | 'file'>;

const waitingFor = (what: string): Verdict => ({ status: 'skipped', message: `It waits for ${what}` });

/** TypeScript may word one error differently when the other files change, so its errors are matched by their place. */
const isSameProblem = (one: Remark, other: Remark): boolean =>
  one.file === other.file &&
  (one.column ? one.line === other.line && one.column === other.column : one.text === other.text);

class Checker {
  readonly #results: CheckResult[] = [];
  readonly #inspections = new Map<string, Inspection>();
  /** This holds the mishap of each failed check that ran in the sandbox. */
  readonly #mishaps = new Map<CheckHeading, Mishap>();
  /** A slip that was shown with a failure is not repeated as advice. */
  readonly #shownSlips = new Set<Remark>();
  #sandbox: Sandbox | undefined;
  #load = 0;

  constructor(
    private readonly machine: Machine,
    private readonly inspector: Inspector,
    private readonly assignment: Assignment,
    private readonly files: Files,
    private readonly seed: string,
    private readonly earlier: EarlierRuns | undefined,
  ) {}

  async run({ onStart, onResult }: CheckOptions): Promise<Report> {
    const listed = (await this.#restarted('')).call<CheckHeading[]>('listChecks');
    if (listed.mishap) throw new Error(describeMishap(listed.mishap));
    const checks = listed.value;
    const order = this.assignment.files.flatMap((file) => [
      file,
      ...checks.filter((check) => check.file === file && !check.last),
    ]);
    for (const next of [...order, ...checks.filter(({ last }) => last)]) {
      this.#load = 0;
      if (typeof next === 'string') onStart?.(compileCheckOf(next), next);
      else onStart?.(next.name, next.file);
      const result: CheckResult =
        typeof next === 'string'
          ? { check: compileCheckOf(next), file: next, ...this.#checkTypes(next) }
          : { check: next.name, file: next.file, ...(await this.#checkBehaviour(next, checks.indexOf(next))) };
      this.#results.push(result);
      if ((await onResult?.(result, this.#load)) === false) break;
    }
    const inspections = [...this.#inspections.values()];
    const slips = inspections.flatMap(({ slips }) => slips).filter((slip) => !this.#shownSlips.has(slip));
    const advice = [...slips.map(({ reach, ...remark }) => remark), ...inspections.flatMap(({ advice }) => advice)];
    return { results: this.#results, advice };
  }

  #checkTypes(file: string): Verdict {
    if (this.files[file] === undefined) return { status: 'failed', message: `${file} is missing.` };
    const inspection = this.inspector.inspect(this.files, file);
    this.#inspections.set(file, inspection);
    let { problems } = inspection;
    const swapped = this.#filesToSwap(file);
    if (problems.length > 0 && swapped.length > 0) {
      // A problem is the file's own if it is there with the student's other files, and with the model's too.
      const models = Object.fromEntries(swapped.map((name) => [name, this.assignment.model[name] ?? '']));
      const others = this.inspector.inspect(
        { ...this.files, ...models, ...this.#standIns(this.#additions(file, swapped)) },
        file,
      ).problems;
      problems = problems.filter((own) => others.some((other) => isSameProblem(own, other)));
    }
    const [first] = problems;
    if (!first) return { status: 'passed' };
    const place = first.line ? { file: first.file, line: first.line } : undefined;
    return { status: 'failed', message: first.text, place, problems: problems.slice(0, MOST_PROBLEMS) };
  }

  async #checkBehaviour(check: CheckHeading, index: number): Promise<Verdict> {
    const failures = [...this.#mishaps].filter(([{ file }]) => file === check.file);
    const swapped = this.#filesToSwap(check.file);
    const leanedOn = this.#additions(check.file, swapped);
    // The model's files are tried first. That gives the same marks, and it avoids an endless loop in a failing file.
    const run = await this.#attempt(check, index, swapped, leanedOn);
    const printed = run.printed.length > 0 ? run.printed : undefined;
    if (!run.mishap) return { status: 'passed', printed };
    const deservesOwnFiles = swapped.length > 0 && (!LIMITS.includes(run.mishap.kind) || leanedOn.length > 0);
    if (deservesOwnFiles && !(await this.#attempt(check, index, [], [])).mishap) return { status: 'passed', printed };
    if (leanedOn[0]) return waitingFor(`${leanedOn[0].addedTo} to pass, because it uses what you added to that file.`);

    const { mishap } = run;
    const earlier = this.#earlierCause(check, mishap, failures);
    if (earlier) return waitingFor(`"${earlier}"`);
    this.#mishaps.set(check, mishap);
    return { status: 'failed', ...this.#explained(check, mishap), scene: mishap.scene, printed };
  }

  /** Describes a mishap and its possible causes. A wrong answer has no line of its own, so it takes its slip's line. */
  #explained(check: CheckHeading, mishap: Mishap): Pick<CheckResult, 'message' | 'place'> {
    const { file, member } = check;
    const place = this.#placeOf(check, mishap);
    const message = describeMishap(mishap);
    const inspection = this.#inspections.get(file);
    const stub = mishap.places[0] && stubAt(mishap.places[0], this.files, this.assignment.starter);
    if (stub?.isLeftOver) return { message: `${message} Your own code is there now, so delete the old throw.`, place };
    if (!inspection || mishap.kind === 'incomplete' || stub) return { message, place };
    const { slips, additions, lines } = inspection;
    const ofMembers = [member, 'constructor'].map((name) => (name ? lines[name] : undefined));
    const nearest = nearestSlip(slips, [place?.file === file ? place.line : undefined, ...ofMembers]);
    // A whole game runs every member of the file.
    const slip = nearest ?? (check.last ? slips[0] : undefined);
    if (slip) this.#shownSlips.add(slip);
    const causes = [
      ...(slip ? [describeSlip(slip)] : []),
      ...(additions.length > 0 ? [describeAdditions(additions)] : []),
    ];
    return {
      message: [message, ...causes].join(' '),
      place: slip?.line && mishap.places.length === 0 ? { file: slip.file, line: slip.line } : place,
    };
  }

  /** Lists what one file uses of the student's additions to the `others`. */
  #additions(file: string, others: readonly string[]): Addition[] {
    return this.#inspections.get(file)?.additions.filter(({ addedTo }) => others.includes(addedTo)) ?? [];
  }

  #standIns(additions: readonly Addition[]): Files {
    const textOf = (file: string): string => this.#inspections.get(file)?.standIn ?? this.assignment.model[file] ?? '';
    return Object.fromEntries(additions.map(({ addedTo }) => [addedTo, textOf(addedTo)]));
  }

  /** Names an earlier check that has already shown the student the cause of this mishap, if there is one. */
  #earlierCause(check: CheckHeading, mishap: Mishap, failures: [CheckHeading, Mishap][]): string | undefined {
    const restsOn = [...(mishap.kind === 'incomplete' ? [compileCheckOf(check.file)] : []), ...(check.restsOn ?? [])];
    const unpassed = this.#results.find(
      ({ check: name, file, status }) => file === check.file && status !== 'passed' && restsOn.includes(name),
    );
    const signature = ({ cause, places }: Mishap): string => JSON.stringify([cause, places[0]]);
    const twin = mishap.kind !== 'wrong' && failures.find(([, other]) => signature(other) === signature(mishap));
    return unpassed?.check ?? (twin ? twin[0].name : undefined);
  }

  #placeOf({ file, member }: CheckHeading, { places, member: ofStep }: Mishap): CheckResult['place'] {
    const lineOf = (name?: string): number | undefined => (name ? this.#inspections.get(file)?.lines[name] : undefined);
    const line = lineOf(ofStep) ?? lineOf(member);
    const inOwnFile = places.find((place) => place.file === file || !this.assignment.files.includes(place.file));
    return inOwnFile ?? (line ? { file, line } : undefined);
  }

  /** Lists the other files that are missing or failing, and the files that use what the student added to those. */
  #filesToSwap(own: string): string[] {
    const swapped: string[] = [];
    for (const file of this.assignment.files.filter((name) => name !== own)) {
      const isFailing = this.#results.some((result) => result.file === file && result.status !== 'passed');
      const leansOnSwapped = this.#additions(file, swapped).length > 0;
      if (isFailing || leansOnSwapped || this.files[file] === undefined) swapped.push(file);
    }
    return swapped;
  }

  async #attempt(check: CheckHeading, index: number, swapped: string[], leanedOn: Addition[]): Promise<Run<unknown>> {
    // A stand-in already has the fields. Any other addition must be taken from the student's own file.
    const mixed = swapped.filter((file) => leanedOn.some(({ addedTo, isField }) => addedTo === file && !isField));
    const swaps = { swapped, mixed, standIns: this.#standIns(leanedOn) };
    // The names of the files are in the key because they decide where an import leads.
    const key = JSON.stringify([index, swaps, this.seed, Object.keys(this.files)]);
    const known = this.earlier?.get(key);
    if (known?.texts.every(([file, text]) => this.files[file] === text)) return known.run;

    const sandbox = await this.#restarted(check.name, swaps);
    const run = sandbox.call('runCheck', index);
    this.#load = Math.max(this.#load, run.load);
    // A run that was stopped by the clock might finish on another try.
    if (run.mishap?.kind !== 'slow')
      this.earlier?.set(key, { run, texts: [...sandbox.loaded].map((file) => [file, this.files[file]]) });
    return run;
  }

  async #restarted(name: string, swaps?: Swaps): Promise<Sandbox> {
    if (!this.#sandbox || this.#sandbox.isBroken)
      this.#sandbox = await Sandbox.open(this.machine, this.assignment, this.files);
    this.#sandbox.restart(`${this.seed} ${name}`, swaps);
    return this.#sandbox;
  }
}
