import { basename } from 'node:path';
import { type CavesChoice, loadGraded, setupOfChoice } from '../../games/caves/choice.js';
import { CavesCLI } from '../../games/caves/cli.js';
import { defineCaves } from '../../games/caves/definition.js';
import { CavesGame } from '../../games/caves/rules/game.js';
import { Ruleset } from '../../games/caves/rules/ruleset.js';
import type { CavesSetup } from '../../games/caves/rules/setup.js';
import { isOnOldBoards, openBoardFile, openModBoards, setNameOf } from '../../games/caves/set.js';
import type { PuzzleCommands } from '../../puzzle/play/commands.js';
import { parseFileLeniently } from '../io/files.js';
import { anySeed, hasSetup, type PlayFlags } from '../io/flags.js';
import { type ModFlag, modOfFlags } from '../mod/flag.js';
import { playPuzzle } from '../puzzle/play.js';

interface CavesFlags extends PlayFlags, ModFlag, Partial<CavesChoice> {
  readonly board?: string;
}

export async function playCaves(flags: CavesFlags): Promise<void> {
  const loaded = await modOfFlags(flags, 'caves');
  const rules = Ruleset.of(loaded?.mod);
  const screen = async (commands: PuzzleCommands<CavesGame>) =>
    new (await import('./view.js')).CavesScreen(rules, commands);
  const fresh = await starterOf(flags, rules);
  const isOutdated = ({ setup }: CavesGame): boolean => isOnOldBoards(setup.seed, rules);
  await playPuzzle({ definition: defineCaves(rules), CLI: CavesCLI, screen, fresh, isOutdated, loaded }, flags);
}

/** Returns a function that starts the game. A board is read or generated only then, since a resumed game needs none. */
async function starterOf(flags: CavesFlags, rules: Ruleset): Promise<() => CavesGame> {
  const { board, seed = anySeed(), preset, size, charted, grade, level, daily } = flags;
  const choice = { seed, preset, size, charted, grade, level, daily };
  const graded = await loadGraded(choice);
  const options = { seed: flags.seed, freshSeed: seed, mod: rules };
  const setupOf = (): CavesSetup => {
    if (board !== undefined) {
      const name = setNameOf(basename(board));
      return parseFileLeniently(board, (text) => openBoardFile(text, { ...options, name })).setup;
    }
    if (rules.boards && !hasSetup(flags)) return openModBoards(rules);
    return setupOfChoice(choice, graded);
  };
  return () => new CavesGame(setupOf(), rules);
}
