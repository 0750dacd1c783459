import { clip, table } from '../../core/text/layout.js';
import type { Level } from '../../puzzle/levels.js';
import { describeTotals, starsOf } from '../../puzzle/play/record-wording.js';
import { recordKey, totalsOf } from '../../puzzle/records.js';
import { today } from '../io/flags.js';
import { paint, unicode } from '../io/output.js';
import { recordFile } from '../saves/record-file.js';

/** The list of levels needs only this much of a puzzle's definition. */
export interface Course {
  readonly kind: { readonly name: string };
  readonly levels: readonly Level[];
}

/** Draws a row for each level, with the player's stars and best result, and a line of totals. */
export function drawCourse({ kind, levels }: Course): { rows: string[]; totals: string } {
  const records = recordFile.read();
  const rows = levels.map(({ level, series, title, chapter, par }, index) => {
    const best = records[recordKey(kind.name, { level, series })];
    return [
      paint('quiet', chapter === levels[index - 1]?.chapter ? '' : chapter),
      series && levels[0]?.series !== series ? `${series} ${level}` : String(level),
      // A list of two courses has wider numbers, so its titles are cut short.
      levels[0]?.series === levels.at(-1)?.series ? title : clip(title, 21),
      paint(best?.stars ? 'gold' : 'quiet', starsOf(best?.stars ?? 0, unicode)),
      paint('quiet', `par ${par}`),
      best?.moves ? `best ${best.moves}` : '',
    ];
  });
  return { rows: table(rows, 'lrllll'), totals: describeTotals(totalsOf(records, kind.name, today())) };
}
