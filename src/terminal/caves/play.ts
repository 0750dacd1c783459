import { CavesCLI } from '../../games/caves/cli.js';
import { cavesDefinition } from '../../games/caves/definition.js';
import type { BoardOptions } from '../../games/caves/generate/generator.js';
import { dailySetup, levelSetup } from '../../games/caves/levels.js';
import { parseBoards } from '../../games/caves/rules/board-text.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { type CavesSetup, randomSetup, setupOfBoard } from '../../games/caves/rules/setup.js';
import { parseFile } from '../io/files.js';
import { anySeed, type PlayFlags, today } from '../io/flags.js';
import { playPuzzle } from '../puzzle/play.js';

interface CavesFlags extends PlayFlags, Partial<BoardOptions> {
  readonly board?: string;
  readonly level?: number;
  readonly daily?: boolean;
}

export function playCaves(flags: CavesFlags): Promise<void> {
  return playPuzzle(
    {
      definition: cavesDefinition,
      CLI: CavesCLI,
      screen: async () => new (await import('./view.js')).CavesScreen(),
      fresh: () => new CavesGame(setupOf(flags)),
    },
    flags,
  );
}

function setupOf({ board, seed = anySeed(), preset, size, charted, level, daily }: CavesFlags): CavesSetup {
  if (level !== undefined) return levelSetup(level);
  if (daily) return dailySetup(today());
  if (board !== undefined) return setupOfBoard(parseFile(board, parseBoards)[0], seed);
  return randomSetup({ seed, preset, size, charted });
}
