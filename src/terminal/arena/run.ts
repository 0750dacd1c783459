import { availableParallelism } from 'node:os';
import type { GameName } from '../../catalog.js';
import { InputError } from '../../core/errors.js';
import { figure } from '../../core/text/format.js';
import { anySeed } from '../io/flags.js';
import { warn, write, writeJSON } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import { runTasks, type Task } from './pool.js';
import type { GameResult } from './protocol.js';
import { describeFaults, describeStandings } from './report.js';
import { saveWriter } from './saves.js';
import { SETUPS, type SetupFlags } from './setups.js';
import { type Entrant, MEASURES, standingsOf } from './standings.js';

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
}

export async function runArena(game: GameName, flags: ArenaFlags): Promise<void> {
  const { bot: bots, games, moveTime, seed = anySeed(), jobs = availableParallelism(), out, json } = flags;
  checkRange('--games', games, 1, MAX_GAMES);
  checkRange('--move-time', moveTime, 0.01, MAX_MOVE_TIME);
  if (flags.jobs !== undefined) checkRange('--jobs', jobs, 1, MAX_JOBS);
  if (bots.some((bot) => bot.trim() === '')) throw new InputError('--bot needs a command, or random or careful.');

  const setupOf = await SETUPS[game](flags);
  const gameAt = async (index: number) => {
    const own = `${seed}-${index + 1}`;
    return { seed: own, setup: await setupOf(own, index) };
  };
  // A setup that can't be used is reported before anything is started or written.
  await gameAt(0);
  const writeSave = out === undefined ? undefined : saveWriter(out, bots.length, games);

  const entrants = bots.map((bot) => ({ bot, results: [] as GameResult[] }) satisfies Entrant);
  const tasks = entrants.flatMap(({ bot, results }, place) =>
    batchesOf(games).map(
      ({ first, length }): Task => ({
        batch: async () => ({
          game,
          bot,
          moveMs: moveTime * 1000,
          keepSaves: writeSave !== undefined,
          games: await Promise.all(Array.from({ length }, (_, index) => gameAt(first + index))),
        }),
        record({ save, ...result }, index) {
          results[first + index] = result;
          if (save) writeSave?.(place, first + index, save);
        },
      }),
    ),
  );
  await withProgress('Playing', runTasks(tasks, jobs, games * bots.length));

  const standings = standingsOf(entrants, MEASURES[game]);
  if (json) for (const standing of standings) writeJSON({ ...standing, seed });
  else write(`${describeStandings(standings, MEASURES[game], seed).join('\n')}\n`);
  for (const line of describeFaults(entrants)) warn(line);
}

/** They don't depend on the number of jobs, so even a bot that remembers earlier games gets the same results. */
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
