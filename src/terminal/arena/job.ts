// A job is a child process of the arena. It plays the batches of games that it is sent, and sends back each result.

import { Dice } from '../../core/dice.js';
import { isQuit, quote } from '../../core/text/format.js';
import { breathe } from '../io/output.js';
import { exitOnSignals } from '../io/signals.js';
import { BotProcess } from './bot-process.js';
import { MATCHES, type Match } from './matches.js';
import {
  type Batch,
  type Bot,
  type BotLine,
  type Forfeit,
  type GameResult,
  type JobMessage,
  MAX_COMMANDS,
  MAX_REFUSALS_IN_A_ROW,
  NOT_ALLOWED,
} from './protocol.js';

/** After a bot loses for one of these reasons, its process still works, so the same process plays the next game. */
const ORDERLY: readonly Forfeit['reason'][] = ['quit', 'too-long'];

/** A process gets this much more time for its first answer, since it may have to be compiled or loaded. */
const START_MS = 10_000;
/** A bot that gives no answer in its first `SILENT_GAMES` games gets only `SHORT_START_MS` to start, to save time. */
const [SILENT_GAMES, SHORT_START_MS] = [3, 1000];

function builtIn(name: string, match: Match, seed: string): Bot | undefined {
  if (name === 'careful') return { ask: match.careful };
  if (name !== 'random') return undefined;
  const dice = Dice.fromSeed(seed, 'random player');
  return { ask: ({ legal }) => (legal.length > 0 ? dice.pick(legal) : 'quit') };
}

async function referee(match: Match, bot: Bot): Promise<GameResult> {
  let line = await match.opening();
  let stray: string | undefined;
  const lose = (forfeit: Forfeit): GameResult => {
    bot.tell?.(lastLine({ ...line, status: 'lost', legal: [] }, forfeit));
    return { won: false, forfeit, stray };
  };

  for (let commands = 0, refusals = 0; line.status !== 'won' && line.status !== 'lost'; commands++) {
    // One command may make many moves, so limit both the commands and the moves.
    if (Math.max(commands, line.moves ?? 0) >= MAX_COMMANDS) return lose({ reason: 'too-long' });
    // A built-in bot never waits for anything, so without this pause the process would not notice Ctrl-C.
    await breathe();
    const command = await bot.ask(line);
    if (typeof command !== 'string') return lose(command);
    if (isQuit(command)) return lose({ reason: 'quit' });
    line = await match.answer(command);
    if (line.code === NOT_ALLOWED) stray ??= quote(command);
    refusals = line.ok ? 0 : refusals + 1;
    if (refusals >= MAX_REFUSALS_IN_A_ROW) return lose({ reason: 'refused', detail: line.message });
  }
  bot.tell?.(lastLine(line));
  return { won: line.status === 'won', measure: match.measure(), stray };
}

function lastLine(line: BotLine, forfeit?: Forfeit): BotLine & { over: true; forfeit?: Forfeit['reason'] } {
  return { ...line, over: true, forfeit: forfeit?.reason };
}

async function playBatch({ game, bot, moveMs, forecasts, keepFiles, games }: Batch): Promise<void> {
  let running: BotProcess | undefined;
  let heard = false;
  for (const [index, { seed, setup }] of games.entries()) {
    const external = (): Bot => {
      running ??= new BotProcess(bot, moveMs, heard || index < SILENT_GAMES ? START_MS : SHORT_START_MS);
      return running;
    };
    // The built-in bots never read a line's forecasts, so their lines have none.
    const match = MATCHES[game](setup, forecasts && bot !== 'careful' && bot !== 'random');
    const result = await referee(match, builtIn(bot, match, seed) ?? external());
    heard ||= Boolean(running?.answered);
    // This pause also lets Node read the last of the bot's standard error.
    await breathe();
    const faulty = result.forfeit && !ORDERLY.includes(result.forfeit.reason);
    if (faulty) running?.kill();
    else if (index === games.length - 1) await running?.close();
    const log = running?.takeLog();
    if (faulty) running = undefined;
    send({ ...result, files: keepFiles ? { save: match.save(), log } : undefined });
  }
}

/** A failure to send is ignored. It means that the parent process has ended, so `disconnect` ends this one too. */
function send(message: JobMessage): void {
  process.send?.(message, () => undefined);
}

exitOnSignals();
process.on('disconnect', () => process.exit());
process.on('message', (batch: Batch) => void playBatch(batch).catch(({ message }) => send({ failure: message })));
