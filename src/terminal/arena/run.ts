// The arena makes bots play the same games, and compares their results. This file creates the games and splits them
// into batches. Child processes, called jobs, play the batches. `standings.ts` tests which differences are not luck.

import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { GameName } from '../../catalog.js';
import { expected, InputError } from '../../core/errors.js';
import { count, figure } from '../../core/text/format.js';
import { explainFileError, makeOutFolder } from '../io/files.js';
import { anySeed } from '../io/flags.js';
import { warn, writeJSON, writeLines } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import { stopOnInterrupt } from '../io/signals.js';
import { runTasks, type Task } from './pool.js';
import type { GameFiles } from './protocol.js';
import { describeFaults, describeStandings } from './report.js';
import { SETUPS, type SetupFlags } from './setups.js';
import { MEASURES, type Played, standingsOf } from './standings.js';

const MAX_GAMES = 100_000;
const MAX_JOBS = 256;
const MAX_MOVE_TIME = 3600;

interface ArenaFlags extends SetupFlags {
  readonly bot: readonly string[];
  readonly games: number;
  readonly moveTime: number;
  readonly seed?: string;
  readonly jobs?: number;
  readonly out?: string;
  readonly json?: boolean;
  readonly forecasts?: boolean;
}

export async function runArena(game: GameName, flags: ArenaFlags): Promise<void> {
  const { bot: bots, games, moveTime, seed = anySeed(), jobs = availableParallelism(), out, json } = flags;
  checkRange('--games', games, 1, MAX_GAMES);
  checkRange('--move-time', moveTime, 0.01, MAX_MOVE_TIME);
  if (flags.jobs !== undefined) checkRange('--jobs', jobs, 1, MAX_JOBS);
  if (bots.some((bot) => bot.trim() === '')) throw new InputError('--bot needs a command, or random or careful.');

  const deal = SETUPS[game](flags);
  const puzzles: string[] = [];
  const gameAt = async (index: number) => {
    const own = `${seed}-${index + 1}`;
    const { setup, puzzle } = await deal(own, index);
    puzzles[index] = puzzle;
    return { seed: own, setup };
  };
  // Create the first game early, so that an invalid setup is reported before anything is started or written.
  await gameAt(0);
  const writeGame = out === undefined ? undefined : gameWriter(out, bots.length, games);

  const entrants = bots.map((bot) => ({ bot, results: [] as Played[] }));
  // Every bot gets a batch before the next batch begins, so the bots can be compared even if the run stops early.
  const tasks = batchesOf(games).flatMap(({ first, length }) =>
    entrants.map(
      ({ bot, results }, place): Task => ({
        batch: async () => ({
          game,
          bot,
          moveMs: moveTime * 1000,
          forecasts: flags.forecasts ?? true,
          keepFiles: writeGame !== undefined,
          games: await Promise.all(Array.from({ length }, (_, index) => gameAt(first + index))),
        }),
        record({ files, ...result }, index) {
          results.push({ ...result, game: first + index + 1, puzzle: expected(puzzles[first + index]) });
          if (files) writeGame?.(place, first + index, files);
        },
      }),
    ),
  );
  const stop = stopOnInterrupt();
  await withProgress('Playing', runTasks(tasks, jobs, games * bots.length, stop));
  if (stop.aborted) warn(`Stopped before every bot had played ${count(games, 'game')}. These are the results so far.`);

  const standings = standingsOf(entrants, MEASURES[game]);
  if (json) for (const standing of standings) writeJSON({ ...standing, seed });
  else writeLines(describeStandings(standings, MEASURES[game], seed));
  for (const line of describeFaults(entrants)) warn(line);
}

/** Splits the games into batches. The split ignores `--jobs`, so a bot that remembers games gets repeatable results. */
function batchesOf(games: number): { first: number; length: number }[] {
  const size = Math.min(500, Math.max(25, Math.ceil(games / 32)));
  return Array.from({ length: Math.ceil(games / size) }, (_, batch) => ({
    first: batch * size,
    length: Math.min(size, games - batch * size),
  }));
}

function checkRange(flag: string, value: number, least: number, most: number): void {
  if (value < least || value > most) throw new InputError(`${flag} is from ${least} to ${figure(most)}, not ${value}.`);
}

/** Makes the folder for `--out`, and returns a function that writes a game's files into it. Both throw `InputError`. */
function gameWriter(folder: string, bots: number, games: number) {
  makeOutFolder(folder);
  const numbered = (index: number, most: number): string => String(index + 1).padStart(String(most).length, '0');
  return (bot: number, game: number, files: GameFiles): void => {
    for (const [ending, text] of Object.entries(files)) {
      const path = join(folder, `bot${numbered(bot, bots)}-game${numbered(game, games)}.${ending}`);
      if (text) explainFileError(`Can't write ${path}`, () => writeFileSync(path, text, { flag: 'wx' }));
    }
  };
}
