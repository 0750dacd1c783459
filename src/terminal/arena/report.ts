import { count, figure, percent, printable, splitLines } from '../../core/text/format.js';
import { clip, table, wrap } from '../../core/text/layout.js';
import { paint } from '../io/output.js';
import { FORFEITS } from './protocol.js';
import { type Comparison, type Entrant, levelAmong, type Measure, type Played, type Standing } from './standings.js';
import { signTest, sum } from './statistics.js';

const WIDTH = 79;
const NAME_WIDTH = 26;
/** This matches one folder of a path, with the slash after it. */
const FOLDER = /[^\s"'/\\]*[/\\]/g;
/** If there are more bots than this, each is compared only with the next in rank. */
const MOST_FOR_ALL_PAIRS = 4;

export function describeStandings(standings: readonly Standing[], measure: Measure, seed: string): string[] {
  const names = namesOf(standings.map(({ bot }) => bot));
  const rows = standings.map(({ number, games, wins, interval, forfeits, [measure.field]: mean }) => [
    `${number} ${names[number - 1]}`,
    figure(games),
    figure(wins),
    interval.map((share) => percent(share)).join(' to '),
    mean?.toFixed(1) ?? '-',
    figure(sum(Object.values(forfeits))),
  ]);
  const heading = ['Bot', 'Games', 'Wins', '95% interval', measure.heading, 'Forfeits'];
  const [top = '', ...body] = table([heading, ...rows], 'lrrrrr');
  return [
    paint('title', top),
    ...body,
    ...describePairs(standings, measure),
    '',
    ...describeRepeats(standings),
    `Seed: ${printable(seed)}`,
  ];
}

function describeRepeats(standings: readonly Standing[]): string[] {
  const { games, puzzles } = standings.reduce((most, each) => (each.games > most.games ? each : most));
  if (puzzles === games) return [];
  const held = puzzles === 1 ? 'were all one puzzle' : `held ${figure(puzzles)} distinct puzzles`;
  const tooFew = standings.length > 1 && signTest(puzzles, 0) >= levelAmong(standings.length);
  const advice = tooFew ? ' It takes more puzzles to tell bots apart.' : '';
  return wrap(`The ${figure(games)} games ${held}. Intervals and tests count puzzles, not games.${advice}`, WIDTH);
}

function describePairs(standings: readonly Standing[], { field, heading, sign }: Measure): string[] {
  const shareOf = ({ wins, games }: Standing): number => wins / Math.max(1, games);
  const ranked = standings.toSorted((a, b) => shareOf(b) - shareOf(a) || sign * ((b[field] ?? 0) - (a[field] ?? 0)));
  const reach = ranked.length > MOST_FOR_ALL_PAIRS ? 1 : ranked.length;
  const rows = ranked.flatMap(({ number, versus }, rank) =>
    ranked.slice(rank + 1, rank + 1 + reach).flatMap((rival) => {
      const pair = versus.find((other) => other.number === rival.number);
      const row = (first: string, what: string, comparison: Comparison | undefined): string[][] =>
        comparison ? [[first, what, figure(comparison.better), figure(comparison.worse), verdictOf(comparison)]] : [];
      return [...row(`${number} against ${rival.number}`, 'Wins', pair?.wins), ...row('', heading, pair?.[field])];
    }),
  );
  const [top = '', ...body] = table([['Puzzle by puzzle', '', 'Better', 'Worse', 'The difference'], ...rows], 'llrrl');
  return rows.length > 0 ? ['', paint('title', top), ...body] : [];
}

function verdictOf({ better, worse, p, significant }: Comparison): string {
  if (better + worse === 0) return 'none to test';
  const chance = p < 0.001 ? 'p < 0.001' : `p = ${p.toPrecision(2)}`;
  return `${significant ? 'is more than luck' : 'could be luck'} (${chance})`;
}

/** Lists each bot's faults: games lost by an error, and output that was not a move. Explains the first case of each. */
export function describeFaults(entrants: readonly Entrant[]): string[] {
  const names = namesOf(entrants.map(({ bot }) => bot));
  return entrants.flatMap(({ results }, place) => {
    const inOrder = results.toSorted((a, b) => a.game - b.game);
    const describe = (words: string, games: Played[], causeOf: (first: Played) => string | undefined): string[] => {
      const [first] = games;
      if (!first) return [];
      const cause = causeOf(first);
      return [
        `Bot ${place + 1} (${names[place]}) ${words} in ${count(games.length, 'game')}, first in game ${first.game}${cause ? ':' : '.'}`,
        ...(cause ? splitLines(cause) : []).map((line) => `  ${line.replaceAll('\t', '  ')}`),
      ];
    };
    const strayed = inOrder.filter(({ stray }) => stray);
    return [
      ...describe('wrote lines that are not moves', strayed, explainStray),
      ...Object.entries(FORFEITS).flatMap(([reason, words]) => {
        const lost = inOrder.filter(({ forfeit }) => forfeit?.reason === reason);
        return describe(words, lost, ({ forfeit }) => forfeit?.detail);
      }),
    ];
  });
}

function explainStray({ stray }: Played): string {
  return `${stray} was taken as a command, as every line of standard output is.\nIf it is a debug print, send it to standard error.`;
}

/** Gives each command a name for the table. A long command is shortened, unless it would then look like another. */
export function namesOf(commands: readonly string[]): string[] {
  return commands
    .map((command) => {
      if (command.length <= NAME_WIDTH) return command;
      const alike = commands.filter((other) => other !== command && shortest(other) === shortest(command));
      if (alike.length === 0) return shortest(command);
      // If two files have the same name, keep the folders in which their paths differ.
      const isShared = (folder: string): boolean => alike.every((other) => other.match(FOLDER)?.includes(folder));
      const name = withoutFolders(command, isShared);
      return alike.some((other) => withoutFolders(other, isShared) === name) ? command : name;
    })
    .map(printable);
}

function shortest(command: string): string {
  const name = withoutFolders(command, () => true);
  return clip(name, NAME_WIDTH);
}

function withoutFolders(command: string, isLeftOut: (folder: string) => boolean): string {
  return command.replace(FOLDER, (folder) => (isLeftOut(folder) ? '' : folder)).replace(/["']/g, '');
}
