import { parseBoards } from '../../games/caves/board-text.js';
import { CavesCLI } from '../../games/caves/cli.js';
import { CavesGame } from '../../games/caves/game.js';
import type { BoardOptions } from '../../games/caves/generator.js';
import { cavesKit } from '../../games/caves/kit.js';
import { dailySetup, levelSetup } from '../../games/caves/levels.js';
import { type CavesSetup, randomSetup, setupOfBoard } from '../../games/caves/setup.js';
import { parseFile } from '../files.js';
import { anySeed, type PlayFlags, today } from '../flags.js';
import { playPuzzle } from '../puzzle.js';

interface CavesFlags extends PlayFlags, Partial<BoardOptions> {
  readonly board?: string;
  readonly level?: number;
  readonly daily?: boolean;
}

export function playCaves(flags: CavesFlags): Promise<void> {
  return playPuzzle(
    {
      kit: cavesKit,
      CLI: CavesCLI,
      face: async () => new (await import('./face.js')).CavesFace(),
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
