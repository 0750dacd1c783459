import { type PuzzleDefinition, progressOf } from '../../puzzle/definition.js';
import { cavesAnalyst } from './analyst.js';
import { choiceLike, chooseCaves } from './choice.js';
import { CAVES_LEVELS, DEEP_CAVES_LEVELS, levelSetup } from './levels.js';
import { CAVES, CavesGame } from './rules/game.js';
import { letterOf, parseMoves } from './rules/moves.js';
import { LETTERS } from './rules/team.js';
import { setupInSet } from './set.js';
import {
  DEEP_TERRAIN,
  describeEvents,
  describeMachinery,
  describeRows,
  describeSurroundings,
  RULES,
  titleOf,
} from './text/wording.js';
import { parseWalk, placeOf, riskOf } from './walk.js';

export const cavesDefinition: PuzzleDefinition<CavesGame> = {
  kind: CAVES,
  analyst: cavesAnalyst,
  help: [
    ...RULES,
    ...DEEP_TERRAIN.map(({ rule }) => rule),
    '',
    'AE, m n        a member (A, M, F) and a direction (N, S, E, W)',
    'filler south   the same in words',
    'M EEES         several steps; they stop at a refusal, a pit or a teleport',
    'A to 4 7       walk to row 4, column 7, by the shortest harmless way',
    'deep level N   a level of the second course; "first level N" is one of the first',
    'boards         list the boards of a set, with your stars; "board N" starts one',
  ],
  parseMoves: (line, view) => parseMoves(line) ?? parseWalk(line, view),
  interrupts: (event) =>
    event.type === 'jumped'
      ? event.swapped !== null
      : !['stepped', 'cleared', 'pushed', 'pressed'].includes(event.type),
  isHarmless: (view, move) => riskOf(view, move) === 'harmless',
  team: { members: LETTERS, isPresent: (view, letter) => placeOf(view, letter) !== undefined, moverOf: letterOf },
  describe: describeEvents,
  look: (view) =>
    [
      ...view.team.map(({ letter }) => describeSurroundings(view, letter)),
      ...describeMachinery(view),
      ...describeRows(view),
    ].join('\n'),
  title: titleOf,
  progress: progressOf,
  levels: [...CAVES_LEVELS, ...DEEP_CAVES_LEVELS],
  sequel: {
    series: 'deep',
    after: [8, 24],
    offer: 'You are ready for Deep Caves, with boulders, gates and twin teleports.',
  },
  level: (number, series) => new CavesGame(levelSetup(number, series)),
  inSet: (set, seed) => new CavesGame(setupInSet(set, seed)),
  another: async (setup, seed) => new CavesGame(await chooseCaves(choiceLike(setup, seed))),
};
