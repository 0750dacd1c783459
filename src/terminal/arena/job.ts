// One job of the arena: it plays the batches that it is sent, and answers with a result for each game. It is a process
// and not a thread so that it can still kill its bot when the arena itself is killed.
import { Dice } from '../../core/dice.js';
import { breathe } from '../io/output.js';
import { exitOnSignals } from '../io/signals.js';
import { BotProcess } from './bot-process.js';
import { MATCHES, type Match } from './matches.js';
import type { Batch, Bot, Forfeit } from './protocol.js';
import { referee } from './referee.js';

/** After these a bot is still in step with the arena, and so plays on. */
const ORDERLY: readonly Forfeit['reason'][] = ['quit', 'too-long'];

let running: BotProcess | undefined;

function builtIn(name: string, match: Match, seed: string): Bot | undefined {
  if (name === 'careful') return { ask: match.careful };
  if (name !== 'random') return undefined;
  const dice = Dice.fromSeed(seed, 'random player');
  return { ask: ({ legal }) => (legal.length > 0 ? dice.pick(legal) : 'quit') };
}

function external({ bot, moveMs }: Batch): Bot {
  running ??= new BotProcess(bot, moveMs);
  return running;
}

async function playBatch(batch: Batch): Promise<void> {
  for (const [index, { seed, setup }] of batch.games.entries()) {
    const match = MATCHES[batch.game](setup);
    const result = await referee(match, builtIn(batch.bot, match, seed) ?? external(batch));
    const faulty = result.forfeit && !ORDERLY.includes(result.forfeit.reason);
    if (faulty || index === batch.games.length - 1) {
      if (faulty) running?.kill();
      else await running?.close();
      running = undefined;
    }
    // It fails only if the arena has gone, which `disconnect` sees to.
    process.send?.({ ...result, save: batch.keepSaves ? match.save() : undefined }, () => undefined);
    await breathe();
  }
}

exitOnSignals();
process.on('SIGQUIT', () => process.exit());
process.on('disconnect', () => process.exit());
process.on('exit', () => running?.kill());
process.on('message', (batch: Batch) => void playBatch(batch));
