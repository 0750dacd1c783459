// This folder is the game of Caves. `rules/` holds the game itself, `generate/` makes random boards, `solver/` finds
// shortest wins, `text/` writes messages, and `print/` draws worksheets. This file joins those parts into one
// definition, which the terminal and the browser both use.

import type { PuzzleDefinition } from '../../puzzle/definition.js';
import { cavesBasics } from './basics.js';
import type { CavesGame } from './rules/game.js';
import type { CavesMod } from './rules/mod.js';
import { Ruleset } from './rules/ruleset.js';
import { cavesSolver } from './solver/caves-solver.js';

export function defineCaves(mod?: CavesMod): PuzzleDefinition<CavesGame> {
  const rules = Ruleset.of(mod);
  return { ...cavesBasics(rules), solver: cavesSolver(rules) };
}

export const cavesDefinition: PuzzleDefinition<CavesGame> = defineCaves();
