import { defineCaves } from '../../games/caves/definition.js';
import type { CavesGame } from '../../games/caves/rules/game.js';
import type { PuzzleDefinition } from '../../puzzle/definition.js';
import { rules } from './board/rules.js';

export const definition: PuzzleDefinition<CavesGame> = defineCaves(rules);
