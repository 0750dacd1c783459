import type { CheckResult } from '../../../workshop/checker/report.js';
import type { Files } from '../../../workshop/files.js';
import { type Step, stepOf } from '../../../workshop/specification.js';
import { type Stub, stubAt } from '../../../workshop/stub.js';

/** A check that stops at a `throw` of the starter is `unwritten`. It has failed, but the student has made no mistake. */
export type Standing = CheckResult['status'] | 'unwritten';

/** A finding is a check's result, with what the page needs to show it. */
export interface Finding extends CheckResult {
  readonly step: number | undefined;
  readonly standing: Standing;
  /** An unwritten check stopped at this stub. */
  readonly stub?: Stub;
}

export function findingOf(result: CheckResult, steps: readonly Step[], files: Files, starter: Files): Finding {
  const { place, problems, status } = result;
  const stub = place && !problems ? stubAt(place, files, starter) : undefined;
  const step = stepOf(steps, result)?.number;
  return { ...result, step, standing: stub ? 'unwritten' : status, stub };
}

/**
 * A step may ask for more from the code of the step before it, and then no stub shows that the step is unwritten. Such a
 * step's failures are no mistakes until the student has begun it. He last typed in the step `typedIn`.
 */
export function excuseUnbegun(findings: readonly Finding[], steps: readonly Step[], typedIn: number): Finding[] {
  const filesOf = (step: number): string | undefined => steps[step - 1]?.files.join();
  const hasPassed = (step: number): boolean => standingOf(findings.filter((each) => each.step === step)) === 'passed';
  const isUnbegun = (step: number): boolean =>
    step > typedIn &&
    filesOf(step) === filesOf(step - 1) &&
    !steps.some(({ number }) => number > step && filesOf(number) === filesOf(step) && hasPassed(number));
  return findings.map((each) =>
    each.standing === 'failed' && each.step && isUnbegun(each.step) ? { ...each, standing: 'unwritten' } : each,
  );
}

/** Sums up a step or a file. One mistake makes it `failed`. */
export function standingOf(findings: readonly Finding[]): Standing {
  if (findings.some(({ standing }) => standing === 'failed')) return 'failed';
  return findings.length > 0 && findings.every(({ status }) => status === 'passed') ? 'passed' : 'unwritten';
}

/**
 * Picks the failure to show in full. It is the first one in the open step, or the first mistake in the open file. If there
 * is none, it comes from another step. A step that has passed is not spoilt by code that is only unwritten.
 */
export function leadOf(findings: readonly Finding[], step: number, file: string): Finding | undefined {
  const failures = findings.filter(({ status }) => status === 'failed');
  const hasPassed = standingOf(findings.filter((each) => each.step === step)) === 'passed';
  return (
    failures.find((each) => each.step === step || (each.file === file && each.standing === 'failed')) ??
    failures.find((each) => !hasPassed || (each.standing === 'failed' && (each.step ?? 0) < step))
  );
}
