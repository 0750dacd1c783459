import { type CavesChoice, chooseCaves } from '../../games/caves/choice.js';
import { CavesCLI } from '../../games/caves/cli.js';
import { cavesDefinition } from '../../games/caves/definition.js';
import { parseBoards } from '../../games/caves/rules/board-text.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { setupOfBoard } from '../../games/caves/rules/setup.js';
import { parseFile } from '../io/files.js';
import { anySeed, type PlayFlags } from '../io/flags.js';
import { playPuzzle } from '../puzzle/play.js';
import type { ScreenView } from '../screen/view.js';

interface CavesFlags extends PlayFlags, Partial<CavesChoice> {
  readonly board?: string;
}

export async function playCaves(flags: CavesFlags): Promise<void> {
  const { board, seed = anySeed(), preset, size, charted, grade, level, daily } = flags;
  // A save that is resumed needs no setup, so a fault in one counts only if a game is to start.
  const [chosen] = await Promise.allSettled([chooseCaves({ seed, preset, size, charted, grade, level, daily })]);
  const fresh = (): CavesGame => {
    if (chosen.status === 'rejected') throw chosen.reason;
    return new CavesGame(board === undefined ? chosen.value : setupOfBoard(parseFile(board, parseBoards)[0], seed));
  };
  const screen = async (): Promise<ScreenView<CavesGame>> => new (await import('./view.js')).CavesScreen();
  await playPuzzle({ definition: cavesDefinition, CLI: CavesCLI, screen, fresh }, flags);
}
