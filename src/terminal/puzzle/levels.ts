import { recordKey } from '../../core/storage/records.js';
import { write, writeJSON } from '../io/output.js';
import { type Course, drawCourse } from '../screen/course.js';
import { scores, settleScores } from './scores.js';

export async function printLevels(course: Course, { json }: { readonly json?: boolean }): Promise<void> {
  await settleScores();
  const { name } = course.kind;
  if (json) {
    const records = scores.records.read();
    for (const level of course.levels) writeJSON({ ...level, best: records[recordKey(name, level)] ?? null });
    return;
  }
  const { rows, totals } = drawCourse(course);
  write(`${[...rows, '', totals, `Play one with: underhall ${name} --level 1`].join('\n')}\n`);
}
