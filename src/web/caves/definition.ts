import { defineCaves } from '../../games/caves/definition.js';
import type { CavesGame } from '../../games/caves/rules/game.js';
import type { PuzzleDefinition } from '../../puzzle/definition.js';
import { rules } from './board/rules.js';

/** This definition of Caves includes the page's mod, if the page has one. */
export const cavesWithMod: PuzzleDefinition<CavesGame> = defineCaves(rules);
