// A failed check shows only a symptom. These functions add what TypeScript has found about its possible causes.

import { list } from '../../core/text/format.js';
import type { Addition, Slip } from './report.js';

const MOST_ADDITIONS = 5;

/** Finds the slip that is fewest calls away from the member at the first of these lines that leads to any slip. */
export function nearestSlip(slips: readonly Slip[], lines: readonly (number | undefined)[]): Slip | undefined {
  const candidates = lines.flatMap((line = 0) =>
    slips
      .flatMap((slip) => slip.reach.map((part) => ({ ...part, slip })))
      .filter(({ first, last }) => first <= line && line <= last)
      .sort((one, other) => one.distance - other.distance),
  );
  return candidates[0]?.slip;
}

export function describeSlip({ file, line, text }: Slip): string {
  return `A likely cause is at ${file}:${line}. ${text}`;
}

/** No check knows what an added member should do, so a file can pass while such a member is wrong. */
export function describeAdditions(additions: readonly Addition[]): string {
  const names = [...new Set(additions.map(({ name, file, line }) => `${name} (${file}:${line})`))];
  const shown = names.length > MOST_ADDITIONS ? [...names.slice(0, MOST_ADDITIONS), 'more'] : names;
  return `This file uses ${list(shown)}. No check tests what you added yourself, so the mistake may be there.`;
}
