import { defineCaves } from '../../games/caves/definition.js';
import type { CavesGame } from '../../games/caves/rules/game.js';
import type { PuzzleDefinition } from '../../puzzle/definition.js';
import { rules } from './board/rules.js';

/** Caves with this page's mod, if it has one. */
export const cavesDefinition: PuzzleDefinition<CavesGame> = defineCaves(rules);
