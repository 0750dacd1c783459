import { cavesBasics } from '../../games/caves/basics.js';
import type { CavesGame } from '../../games/caves/rules/game.js';
import type { PuzzleBasics } from '../../puzzle/definition.js';
import { rules } from './board/rules.js';

export const definition: PuzzleBasics<CavesGame> = cavesBasics(rules);
