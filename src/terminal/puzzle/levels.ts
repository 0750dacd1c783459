import { clip, table } from '../../core/text/layout.js';
import type { Puzzle, PuzzleDefinition } from '../../puzzle/definition.js';
import { courseOf } from '../../puzzle/levels.js';
import type { Series } from '../../puzzle/origin.js';
import { describeTotals, starsOf } from '../../puzzle/play/record-wording.js';
import { recordKey, totalsOf } from '../../puzzle/records.js';
import { today } from '../io/flags.js';
import { paint, unicode, writeJSON, writeLines } from '../io/output.js';
import { recordFile } from '../saves/record-file.js';
import { settleScores } from './scores.js';

export type Course = Pick<PuzzleDefinition<Puzzle>, 'kind' | 'levels'>;

export async function printLevels(
  { kind, levels }: Course,
  { json, preset }: { readonly json?: boolean; readonly preset?: Series },
): Promise<void> {
  const course = { kind, levels: courseOf(levels, preset) };
  await settleScores();
  const { name } = kind;
  if (json) {
    const records = recordFile.read();
    for (const level of course.levels) writeJSON({ ...level, best: records[recordKey(name, level)] ?? null });
    return;
  }
  const other = preset ? undefined : levels.find(({ series }) => series)?.series;
  const more = other
    ? [`The way down skips the side levels, and goes on in: underhall ${name} levels --preset ${other}`]
    : [];
  const { rows, totals } = drawCourse(course);
  const play = `Play one with: underhall ${name} ${preset ? `--preset ${preset} ` : ''}--level 1`;
  writeLines([...rows, '', totals, play, ...more]);
}

/** Draws a row for each level, with the player's stars and best result, and a line of totals. */
export function drawCourse({ kind, levels }: Course): { rows: string[]; totals: string } {
  const records = recordFile.read();
  const rows = levels.map(({ level, series, side, title, chapter, par }, index) => {
    const best = records[recordKey(kind.name, { level, series })];
    return [
      paint('quiet', chapter === levels[index - 1]?.chapter ? '' : chapter),
      `${side ? 'side ' : series && levels[0]?.series !== series ? `${series} ` : ''}${level}`,
      // A list with two courses (series of levels) has a wider number column, so shorten the titles to make room.
      levels.every((each) => each.series === series) ? title : clip(title, 21),
      paint(best?.stars ? 'gold' : 'quiet', starsOf(best?.stars ?? 0, unicode)),
      paint('quiet', `par ${par}`),
      best?.moves ? `best ${best.moves}` : '',
    ];
  });
  return { rows: table(rows, 'lrllll'), totals: describeTotals(totalsOf(records, kind.name, today())) };
}
