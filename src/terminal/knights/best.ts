import { expected } from '../../core/errors.js';
import { count, percent, printable } from '../../core/text/format.js';
import { clip, table } from '../../core/text/layout.js';
import type { Knight } from '../../games/knights/model/knight.js';
import { type Ranking, rankingParties, USUAL_TOP, WANTED_MARGIN } from '../../games/knights/odds/best.js';
import { anySeed } from '../io/flags.js';
import { paint, warn, writeJSON, writeLines } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import { type DataFlags, loadFiles } from './files.js';
import { margin, rounded } from './odds.js';

interface BestFlags extends DataFlags {
  readonly top?: number;
  readonly seed?: string;
}

const NAME_WIDTH = 24;

export async function printBest(roster: string | undefined, flags: BestFlags): Promise<void> {
  const { top = USUAL_TOP, seed = anySeed() } = flags;
  const { data, summary } = loadFiles(roster, flags.data);
  warn(summary);
  const ranking = await withProgress('Trying parties', rankingParties(data.records, { top, seed }));
  if (ranking.considered < data.knights.length) {
    const shortcut = `only a shortlist of the ${ranking.considered} strongest was used, so a better party may exist`;
    warn(`With ${count(data.knights.length, 'knight')} there are too many parties to try them all: ${shortcut}.`);
  }
  if (ranking.parties.some((odds) => odds.margin > WANTED_MARGIN)) {
    warn('These battles are very long, so some margins are wider than usual. A smaller --top narrows them.');
  }
  if (flags.json) for (const odds of ranking.parties) writeJSON({ party: odds.party, ...rounded(odds) });
  else writeLines(describe(ranking, data.knights));
}

function describe({ parties, tried, battles }: Ranking, knights: readonly Knight[]): string[] {
  const name = (id: number): string => clip(printable(expected(knights[id - 1]).name), NAME_WIDTH);
  const rows = parties.map((odds, index) => [
    `${index + 1}.`,
    percent(odds.win, 1),
    margin(odds),
    odds.party.join(','),
    odds.party.map(name).join(', '),
  ]);
  const [heading = '', ...lines] = table([['', 'Wins', '+/-', 'Party', 'Knights'], ...rows], 'rrrll');
  const note = `The chance of winning a quest's first battle. Tried ${count(tried, 'party', 'parties')} in ${count(battles, 'battle')}.`;
  return [paint('title', heading), ...lines, paint('quiet', note)];
}
