// This folder is the ready-made interface of the Caves assignment. It runs in the sandbox, where the imports from
// `model/` lead to the student's classes. It turns each move into calls of those classes, and it describes the result
// with the same views and events as Underhall's own game. So the real screens can show the student's game.

import type { Size } from '../../../../games/caves/generate/generator.js';
import type { CavesMove } from '../../../../games/caves/rules/moves.js';
import type { Inside } from '../../../guest/kit.js';
import { startExtra } from './extra-game.js';
import { StudentGame } from './game.js';
import { drawOwnBoard } from './own-board.js';

let game: StudentGame;

export const calls: Inside['calls'] = {
  start(setup: { readonly board: readonly string[] } | { readonly size: Size } | { readonly extra: number }) {
    if ('extra' in setup) game = startExtra(setup.extra);
    else game = new StudentGame('board' in setup ? setup.board : drawOwnBoard(setup.size));
    return game.view();
  },
  play: (move: CavesMove) => ({ outcome: game.play(move), view: game.view() }),
  legal: () => game.legal(),
};
