// A job is a child process of the arena. It plays the batches of games that it is sent, and sends back each result.
import { Dice } from '../../core/dice.js';
import { InputError } from '../../core/errors.js';
import { breathe, warn } from '../io/output.js';
import { exitOnSignals } from '../io/signals.js';
import { BotProcess } from './bot-process.js';
import { MATCHES, type Match } from './matches.js';
import type { Batch, Bot, Forfeit } from './protocol.js';
import { referee } from './referee.js';

/** After these forfeits the bot's process is still working, so it also plays the next game. */
const ORDERLY: readonly Forfeit['reason'][] = ['quit', 'too-long'];

/** A process gets this much more time for its first answer, since it may have to be compiled or loaded. */
const START_MS = 10_000;
/** A bot that says nothing in so many games gets less time to start, so that it does not hold up the run. */
const [SILENT_GAMES, SHORT_START_MS] = [3, 1000];

function builtIn(name: string, match: Match, seed: string): Bot | undefined {
  if (name === 'careful') return { ask: match.careful };
  if (name !== 'random') return undefined;
  const dice = Dice.fromSeed(seed, 'random player');
  return { ask: ({ legal }) => (legal.length > 0 ? dice.pick(legal) : 'quit') };
}

async function playBatch({ game, bot, moveMs, keepFiles, games }: Batch): Promise<void> {
  let running: BotProcess | undefined;
  let heard = false;
  for (const [index, { seed, setup }] of games.entries()) {
    const external = (): Bot => {
      running ??= new BotProcess(bot, moveMs, heard || index < SILENT_GAMES ? START_MS : SHORT_START_MS);
      return running;
    };
    const match = MATCHES[game](setup);
    const result = await referee(match, builtIn(bot, match, seed) ?? external());
    heard ||= Boolean(running?.answered);
    // This pause also lets Node read the last of the bot's standard error.
    await breathe();
    const faulty = result.forfeit && !ORDERLY.includes(result.forfeit.reason);
    if (faulty) running?.kill();
    else if (index === games.length - 1) await running?.close();
    const log = running?.takeLog();
    if (faulty) running = undefined;
    // Sending fails only if the arena has ended, and then the `disconnect` handler ends this job too.
    process.send?.({ ...result, files: keepFiles ? { save: match.save(), log } : undefined }, () => undefined);
  }
}

function giveUp(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  warn(error.message);
  process.exit(1);
}

exitOnSignals();
process.on('disconnect', () => process.exit());
process.on('message', (batch: Batch) => void playBatch(batch).catch(giveUp));
