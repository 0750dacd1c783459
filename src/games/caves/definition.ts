import { type PuzzleDefinition, progressOf } from '../../puzzle/definition.js';
import { cavesAnalyst } from './analyst.js';
import { CAVES_LEVELS, levelSetup } from './levels.js';
import { CAVES, CavesGame } from './rules/game.js';
import { letterOf, parseMoves } from './rules/moves.js';
import { anotherSetup } from './rules/setup.js';
import { LETTERS } from './rules/team.js';
import { describeEvents, describeSurroundings, RULES, titleOf } from './text/wording.js';
import { placeOf, riskOf } from './walk.js';

export const cavesDefinition: PuzzleDefinition<CavesGame> = {
  kind: CAVES,
  analyst: cavesAnalyst,
  help: [
    ...RULES,
    '',
    'AE, m n        a member (A, M, F) and a direction (N, S, E, W)',
    'filler south   the same in words',
    'M EEES         several steps; they stop at a refusal, a pit or a teleport',
  ],
  parseMoves,
  interrupts: (event) => event.type !== 'stepped' && event.type !== 'cleared',
  isHarmless: (view, move) => riskOf(view, move) === 'harmless',
  team: { members: LETTERS, isPresent: (view, letter) => placeOf(view, letter) !== undefined, moverOf: letterOf },
  describe: describeEvents,
  look: (view) => view.team.map(({ letter }) => describeSurroundings(view, letter)).join('\n'),
  title: titleOf,
  progress: progressOf,
  levels: CAVES_LEVELS,
  level: (number) => new CavesGame(levelSetup(number)),
  another: (setup, seed) => new CavesGame(anotherSetup(setup, seed)),
};
