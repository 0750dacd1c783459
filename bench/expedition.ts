// The Expedition's balance, on seeds that its figures were not tuned on.

import { readFileSync } from 'node:fs';
import { BUILT_IN_TRAITS } from '../src/expedition/battle/trait-book.js';
import type { ExpeditionView } from '../src/expedition/model/view.js';
import { Expedition } from '../src/expedition/rules/expedition.js';
import type { ExpeditionOptions } from '../src/expedition/rules/muster.js';
import { CSVGameData } from '../src/games/knights/csv/csv-game-data.js';
import { HABITS, type Habit, HabitualPlayer, RANDOM } from './expedition-habits.js';
import { percentile, print, sum } from './report.js';

const { SEEDS = '500', ROSTER, DATA } = process.env;
const seeds = Array.from({ length: Number(SEEDS) }, (_, index) => `bench ${index}`);

interface Run {
  readonly opening: ExpeditionView;
  readonly ending: ExpeditionView;
  /** The traits that a new level offered, and those that were taught. */
  readonly offered: readonly string[];
  readonly taught: readonly string[];
}

export function benchExpedition(): void {
  const careful = playMany({});
  const lengths = careful.filter(isWon).map(({ ending }) => ending.moves);
  print({ work: 'Expedition: the careful player wins', measured: percent(wins(careful)), goal: '55 to 75%' });
  print({
    work: 'Moves in a descent that he wins: 5%, median, 95%',
    measured: [0.05, 0.5, 0.95].map((share) => percentile(lengths, share)).join(', '),
    goal: '150 to 250',
  });
  printSwing('lord', careful, ({ opening }) => [opening.lord.name]);
  printSwing('knight on offer', careful, ({ opening }) => opening.offered?.map(({ name }) => name) ?? []);
  printSwing(
    'trait in the first offer',
    careful.filter(({ offered }) => offered.length > 0),
    ({ offered }) => offered.slice(0, 3),
  );
  const picks = BUILT_IN_TRAITS.knights.map(({ name }) => {
    const times = (list: 'offered' | 'taught'): number =>
      sum(careful.map((run) => run[list].filter((each) => each === name).length));
    return `${name} ${Math.round((100 * times('taught')) / times('offered'))}%`;
  });
  print({ work: 'How often he picks a trait that is offered', measured: picks.join(', '), goal: 'each sometimes' });

  for (const [name, habit] of Object.entries(HABITS))
    print({
      work: `One who ${name} wins`,
      measured: percent(wins(playMany(habit))),
      goal: `${percent(wins(careful) - 5)} at most`,
    });
  print({
    work: 'Random choices with perfect walking win',
    measured: percent(wins(playMany(RANDOM))),
    goal: 'under 10%',
  });
  print({
    work: 'The careful player wins at lord 1',
    measured: percent(wins(playMany({}, { lord: 1 }))),
    goal: 'over 90%',
  });
  print({
    work: 'The careful player wins at lord 10',
    measured: percent(wins(playMany({}, { lord: 10 }))),
    goal: 'under 25%',
  });
  if (!ROSTER && !DATA) return;
  const [roster, data] = [ROSTER, DATA].map((path) => path && readFileSync(path, 'utf8'));
  const measured = percent(wins(playMany({}, { data: CSVGameData.parse({ roster, data }) })));
  print({ work: 'The careful player wins with the files named', measured, goal: 'within 15 points' });
}

/** How far the games that have one thing differ from all games. */
function printSwing(what: string, runs: readonly Run[], thingsOf: (run: Run) => readonly string[]): void {
  const swings = [...new Set(runs.flatMap(thingsOf))]
    .map((name) => ({ name, points: wins(runs.filter((run) => thingsOf(run).includes(name))) - wins(runs) }))
    .sort((a, b) => a.points - b.points);
  const measured = [swings[0], swings.at(-1)].map((swing) => `${swing?.name} ${swing?.points.toFixed(1)}`).join(' to ');
  print({ work: `Points by which one ${what} moves his chance`, measured, goal: 'under 15' });
}

function playMany(habit: Habit, options: ExpeditionOptions = {}): Run[] {
  const data = options.data ?? CSVGameData.parse();
  return seeds.map((seed) => {
    const [game, player] = [Expedition.start({ ...options, data, seed }), new HabitualPlayer(habit, seed)];
    const run = { opening: game.observe(), offered: [] as string[], taught: [] as string[] };
    for (let view = run.opening; ; view = game.observe()) {
      if (view.status === 'won' || view.status === 'lost') return { ...run, ending: view };
      if (view.choice?.type === 'trait') run.offered.push(...view.choice.traits);
      const outcome = game.play(player.next(view));
      if (!outcome.ok) throw new Error(`A player's move was refused: ${outcome.message}`);
      for (const event of outcome.events) if (event.type === 'taught') run.taught.push(event.trait);
    }
  });
}

const isWon = ({ ending }: Run): boolean => ending.status === 'won';
const wins = (runs: readonly Run[]): number => (100 * runs.filter(isWon).length) / runs.length;
const percent = (share: number): string => `${share.toFixed(1)}%`;
