import type { SolverBasics } from '../../../puzzle/solver.js';
import { placeName, REVERSES } from '../rules/directions.js';
import { isUnsafe } from '../rules/events.js';
import { CavesGame } from '../rules/game.js';
import { MEMORIES } from '../rules/memory.js';
import { directionOf, letterOf, makeMoves, moveOf } from '../rules/moves.js';
import type { Ruleset } from '../rules/ruleset.js';
import { hasHiddenTeleport, revealed } from '../rules/terrain.js';
import { nameMove } from '../text/wording.js';

export const solverBasics = (rules: Ruleset): SolverBasics<CavesGame> => ({
  reveal: ({ board }) => ({
    view: new CavesGame({ board: revealed(board) }, rules).observe(),
    spoiler: hasHiddenTeleport(board) ? 'It gives the hidden teleports away.' : undefined,
  }),
  // Par (the fewest moves) is also shown for a mod if no teleport is hidden, so its author can see the mod's effect.
  showsPar: ({ charted = false, level, mod, board }) =>
    charted || level !== undefined || (mod !== undefined && !hasHiddenTeleport(board)),
  imagine: (view) => CavesGame.from(view, rules),
  keyOf: ({ board, terrain, team }) => `${board.join('/')} ${terrain.join('')} ${MEMORIES.get(team)?.key ?? ''}`,
  reverseOf: (move) => moveOf(letterOf(move), REVERSES[directionOf(move)]),
  twistOf(events) {
    const marked = events.find((event) => event.type === 'marked');
    return {
      surprise: marked && `a hidden teleport at ${placeName(marked.at)}`,
      unsafe: events.some(isUnsafe),
      death: events.some((event) => event.type === 'fell'),
    };
  },
  spellPlan: (plan) => makeMoves(plan).join(', '),
  nameMove: (move) => nameMove(move, rules),
});
