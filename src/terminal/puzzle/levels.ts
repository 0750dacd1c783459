import { courseOf } from '../../puzzle/levels.js';
import type { Series } from '../../puzzle/origin.js';
import { recordKey } from '../../puzzle/records.js';
import { write, writeJSON } from '../io/output.js';
import { type Course, drawCourse } from './course.js';
import { scores, settleScores } from './scores.js';

export async function printLevels(
  { kind, levels }: Course,
  { json, preset }: { readonly json?: boolean; readonly preset?: Series },
): Promise<void> {
  const course = { kind, levels: courseOf(levels, preset) };
  await settleScores();
  const { name } = course.kind;
  if (json) {
    const records = scores.records.read();
    for (const level of course.levels) writeJSON({ ...level, best: records[recordKey(name, level)] ?? null });
    return;
  }
  const other = preset ? undefined : levels.find(({ series }) => series)?.series;
  const more = other ? [`There is a second course: underhall ${name} levels --preset ${other}`] : [];
  const { rows, totals } = drawCourse(course);
  write(
    `${[...rows, '', totals, `Play one with: underhall ${name} ${preset ? `--preset ${preset} ` : ''}--level 1`, ...more].join('\n')}\n`,
  );
}
