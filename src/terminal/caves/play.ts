import { basename } from 'node:path';
import { type CavesChoice, chooseCaves } from '../../games/caves/choice.js';
import { CavesCLI } from '../../games/caves/cli.js';
import { cavesDefinition } from '../../games/caves/definition.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { openBoardFile, setNameOf } from '../../games/caves/set.js';
import { parseFileLeniently } from '../io/files.js';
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
    if (board === undefined) return new CavesGame(chosen.value);
    const options = { name: setNameOf(basename(board)), seed: flags.seed, freshSeed: seed };
    return new CavesGame(parseFileLeniently(board, (text) => openBoardFile(text, options)).setup);
  };
  const screen = async (): Promise<ScreenView<CavesGame>> => new (await import('./view.js')).CavesScreen();
  await playPuzzle({ definition: cavesDefinition, CLI: CavesCLI, screen, fresh }, flags);
}
