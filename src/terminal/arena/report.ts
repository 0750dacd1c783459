import { count, figure, percent, printable, splitLines } from '../../core/text/format.js';
import { clip, table } from '../../core/text/layout.js';
import { paint } from '../io/output.js';
import { FORFEITS } from './protocol.js';
import type { Comparison, Entrant, Measure, Standing } from './standings.js';
import { sum } from './statistics.js';

const NAME_WIDTH = 26;
/** With more bots, each is compared only with the next in rank. */
const MOST_FOR_ALL_PAIRS = 4;
const ERROR_LINES = 12;

export function describeStandings(standings: readonly Standing[], measure: Measure, seed: string): string[] {
  const rows = standings.map(({ number, bot, games, wins, interval, forfeits, [measure.field]: mean }) => [
    `${number} ${nameOf(bot)}`,
    figure(games),
    figure(wins),
    interval.map((share) => percent(share)).join(' to '),
    mean?.toFixed(1) ?? '-',
    figure(sum(Object.values(forfeits))),
  ]);
  const heading = ['Bot', 'Games', 'Wins', '95% interval', measure.heading, 'Forfeits'];
  const [top = '', ...body] = table([heading, ...rows], 'lrrrrr');
  return [paint('title', top), ...body, ...describePairs(standings, measure), '', `Seed: ${printable(seed)}`];
}

function describePairs(standings: readonly Standing[], { field, heading, sign }: Measure): string[] {
  const ranked = standings.toSorted((a, b) => b.wins - a.wins || sign * ((b[field] ?? 0) - (a[field] ?? 0)));
  const reach = ranked.length > MOST_FOR_ALL_PAIRS ? 1 : ranked.length;
  const rows = ranked.flatMap(({ number, versus }, rank) =>
    ranked.slice(rank + 1, rank + 1 + reach).flatMap((rival) => {
      const pair = versus.find((other) => other.number === rival.number);
      const row = (first: string, what: string, comparison: Comparison | undefined): string[][] =>
        comparison ? [[first, what, figure(comparison.better), figure(comparison.worse), verdictOf(comparison)]] : [];
      return [...row(`${number} against ${rival.number}`, 'Wins', pair?.wins), ...row('', heading, pair?.[field])];
    }),
  );
  const [top = '', ...body] = table([['Game by game', '', 'Better', 'Worse', 'The difference'], ...rows], 'llrrl');
  return rows.length > 0 ? ['', paint('title', top), ...body] : [];
}

function verdictOf({ better, worse, p, significant }: Comparison): string {
  if (better + worse === 0) return 'none to test';
  const chance = p < 0.001 ? 'p < 0.001' : `p = ${p.toPrecision(2)}`;
  return `${significant ? 'is more than luck' : 'could be luck'} (${chance})`;
}

/** How each bot forfeited games, with what it or the game said the first time. */
export function describeFaults(entrants: readonly Entrant[]): string[] {
  return entrants.flatMap(({ results }, place) =>
    Object.entries(FORFEITS).flatMap(([reason, words]) => {
      const lost = results.filter(({ forfeit }) => forfeit?.reason === reason);
      const [first] = lost;
      if (!first) return [];
      const detail = first.forfeit?.detail;
      const said = detail ? splitLines(detail).slice(-ERROR_LINES) : [];
      return [
        `Bot ${place + 1} ${words} in ${count(lost.length, 'game')}, first in game ${results.indexOf(first) + 1}${detail ? ':' : '.'}`,
        ...said.map((line) => `  ${line.replaceAll('\t', '  ')}`),
      ];
    }),
  );
}

/** Folders go first, since it is the file's name that tells two commands apart. */
function nameOf(command: string): string {
  const name = printable(command);
  return clip(name.length > NAME_WIDTH ? name.replace(/[^\s"']*[/\\]|["']/g, '') : name, NAME_WIDTH);
}
