import { isQuit, quote } from '../../core/text/format.js';
import type { Match } from './matches.js';
import {
  type Bot,
  type BotLine,
  type Forfeit,
  type GameResult,
  MAX_COMMANDS,
  MAX_REFUSALS_IN_A_ROW,
  NOT_ALLOWED,
} from './protocol.js';

/** Plays one game to its end, whatever the bot does. */
export async function referee(match: Match, bot: Bot): Promise<GameResult> {
  let line = await match.opening();
  let stray: string | undefined;
  const lose = (forfeit: Forfeit): GameResult => {
    bot.tell?.(lastLine({ ...line, status: 'lost', legal: [] }, forfeit));
    return { won: false, forfeit, stray };
  };

  for (let commands = 0, refusals = 0; line.status !== 'won' && line.status !== 'lost'; commands++) {
    // One command may make many moves.
    if (Math.max(commands, line.moves ?? 0) >= MAX_COMMANDS) return lose({ reason: 'too-long' });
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
