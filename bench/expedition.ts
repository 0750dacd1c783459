// The Expedition's balance, on seeds that its figures were not tuned on. Every row plays the same seeds.

import { readFileSync } from 'node:fs';
import { LORDS } from '../src/expedition/battle/lords.js';
import type { ExpeditionView } from '../src/expedition/model/view.js';
import { Expedition } from '../src/expedition/rules/expedition.js';
import { forecast } from '../src/expedition/rules/forecasts.js';
import { CSVGameData } from '../src/games/knights/csv/csv-game-data.js';
import { DEFAULT_LORD, MAX_LORD } from '../src/games/knights/model/attributes.js';
import { HABITS, type Habit, HabitualPlayer } from './expedition-habits.js';
import { percentile, print, sum } from './report.js';

const { SEEDS = '500', ROSTER, DATA } = process.env;
const BUILT_IN = CSVGameData.parse();
const RUNG_GOALS: Readonly<Record<number, string>> = { 1: 'about 90%', 5: 'about 55%', 10: 'about 15%' };

/** A Row is one way to play, and the descents that have been played in that way. */
interface Row {
  readonly name: string;
  readonly lord: number;
  readonly habit: Habit;
  readonly data: CSVGameData;
  readonly runs: Run[];
}

interface Run {
  readonly ending: ExpeditionView;
  /** This is the view just before the last battle, if the knights got so far. */
  readonly meeting: ExpeditionView | undefined;
  /** For each tunnel, this says whether the order changed. */
  readonly changes: readonly boolean[];
}

export function benchExpedition(): void {
  const rowOf = (name: string, more: Partial<Row>): Row => ({
    name,
    lord: DEFAULT_LORD,
    habit: {},
    data: BUILT_IN,
    runs: [],
    ...more,
  });
  const rungs = Array.from({ length: MAX_LORD }, (_, index) => rowOf(`on rung ${index + 1}`, { lord: index + 1 }));
  const habits = Object.entries(HABITS).map(([name, habit]) => rowOf(name, { habit }));
  const rosters = Object.entries(oddRosters()).map(([name, data]) => rowOf(name, { data }));
  // All rows play one seed before any plays the next, because a seed's floors and routes are remembered for a while.
  for (let index = 0; index < Number(SEEDS); index++)
    for (const row of [...rungs, ...habits, ...rosters]) row.runs.push(play(`unseen ${index}`, row));

  for (const { name, lord, runs } of rungs)
    print({
      work: `Expedition: the careful player wins ${name}`,
      measured: wins(runs),
      goal: RUNG_GOALS[lord] ?? 'fewer than on the last',
    });
  printDetails(rungs[DEFAULT_LORD - 1]?.runs ?? []);
  for (const { name, habit, runs } of habits)
    print({ work: `One who ${name} wins`, measured: wins(runs), goal: habit.goal });
  const peaceful = habits.flatMap(({ runs }) => runs).filter(({ meeting }) => meeting?.xp === 0);
  const left = peaceful.flatMap(({ ending }) => ending.lord.monsters.slice(-1)).map(({ hp, maxHp }) => hp / maxHp);
  print({
    work: "The lord's health left by a company that fought no battle",
    measured: percent(sum(left) / left.length),
    goal: 'over half',
  });
  for (const { name, runs } of rosters)
    print({ work: `The careful player wins with ${name}`, measured: wins(runs), goal: 'within 15 points' });
}

function printDetails(runs: readonly Run[]): void {
  const chances = runs.flatMap(({ meeting }) => (meeting ? 1 - (forecast(meeting).lord?.defeat ?? 1) : []));
  const moves = runs.filter(isWon).map(({ ending }) => ending.moves);
  print({ work: 'On rung 5, he meets the lord', measured: percent(chances.length / runs.length) });
  print({
    work: 'Meetings at a chance from 20 to 90%',
    measured: share(chances.map((chance) => chance >= 0.2 && chance <= 0.9)),
    goal: 'half or more',
  });
  print({
    work: 'Tunnels in which he changes the order',
    measured: share(runs.flatMap(({ changes }) => changes)),
    goal: '60% or more',
  });
  print({
    work: 'Moves in a win: 5%, median, 95%',
    measured: [0.05, 0.5, 0.95].map((part) => percentile(moves, part)).join(', '),
  });
  for (const { name } of LORDS)
    print({ work: `Wins against ${name}`, measured: wins(runs.filter(({ ending }) => ending.lord.name === name)) });
}

function oddRosters(): Record<string, CSVGameData> {
  const withHealth = (times: number): CSVGameData => {
    const knights = BUILT_IN.records.knights.map((knight) => ({ ...knight, maxHp: Math.ceil(knight.maxHp * times) }));
    return new CSVGameData({ ...BUILT_IN.records, knights });
  };
  const [roster, data] = [ROSTER, DATA].map((path) => path && readFileSync(path, 'utf8'));
  return {
    'six knights alike': CSVGameData.parse({ roster: [...'ABCDEF'].map((name) => `${name},30,12,1,D8`).join('\n') }),
    'triple health': withHealth(3),
    'half health': withHealth(0.5),
    ...((roster || data) && { 'the files named': CSVGameData.parse({ roster, data }) }),
  };
}

function play(seed: string, { lord, habit, data }: Row): Run {
  const [game, player] = [Expedition.start({ seed, lord, data }), new HabitualPlayer(habit)];
  const changes: boolean[] = [];
  let meeting: ExpeditionView | undefined;
  for (let view = game.observe(); ; view = game.observe()) {
    if (view.status === 'won' || view.status === 'lost') return { ending: view, meeting, changes };
    if (view.choice?.type === 'lord') meeting = view;
    const outcome = game.play(player.next(view));
    if (!outcome.ok) throw new Error(`On seed ${seed}, a player's move was refused: ${outcome.message}`);
    const filed = outcome.events.find((event) => event.type === 'filed');
    if (filed) changes.push(filed.knights.join() !== view.file.map(({ id }) => id).join());
  }
}

const isWon = ({ ending }: Run): boolean => ending.status === 'won';
const percent = (part: number): string => `${(100 * part).toFixed(1)}%`;
const share = (cases: readonly boolean[]): string => percent(cases.filter(Boolean).length / cases.length);
const wins = (runs: readonly Run[]): string => share(runs.map(isWon));
