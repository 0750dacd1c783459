import Papa from 'papaparse';
import { figure } from '../src/core/text/format.js';
import { CSVGameData } from '../src/games/knights/csv/csv-game-data.js';
import { peakMemory, print, time, timed } from './report.js';

/** The largest comes first, so that it pays for warming up, as it does in the command. */
export function benchRoster(): void {
  for (const knights of [50_000, 25_000, 12_500]) {
    const text = Array.from(
      { length: knights },
      (_, id) => `"Sir Kay, the ${id}th",${20 + (id % 30)},14,1,D8,${id}\n`,
    ).join('');
    const content = Buffer.from(text);
    const { ms } = timed(() => CSVGameData.parse({ roster: { name: 'roster', content } }));
    const largest = knights === 50_000;
    print({
      work: `Load a roster of ${figure(knights)}`,
      measured: largest ? `${time(ms)}; peak ${peakMemory()}` : time(ms),
      goal: largest ? 'under 1 s and 256 MB' : 'in step with size',
      baseline: `only splitting it into cells: ${time(timed(() => Papa.parse(text, { delimiter: ',', newline: '\n' })).ms)}`,
    });
  }
}
