import { type PuzzleBasics, progressOf } from '../../puzzle/definition.js';
import { fingerprintOfBoard } from '../../puzzle/records.js';
import { choiceLike, chooseCaves } from './choice.js';
import { CAVES_LEVELS, DEEP_CAVES_LEVELS, levelSetup } from './levels.js';
import { EVENT_TYPES } from './rules/events.js';
import { CavesGame, cavesWith } from './rules/game.js';
import { letterOf, parseMoves } from './rules/moves.js';
import type { Ruleset } from './rules/ruleset.js';
import { setupInSet } from './set.js';
import { solverBasics } from './solver/basics.js';
import { castOf, describeEvents, describeView, isUnusual, RULES, ruleOf, titleOf } from './text/wording.js';
import { parseWalk, placeOf, riskOf } from './walk.js';

/** Defines Caves without its searches, so that a web page need not download them. */
export function cavesBasics(rules: Ruleset): PuzzleBasics<CavesGame> {
  return {
    kind: cavesWith(rules),
    solver: solverBasics(rules),
    help: [
      ...RULES,
      ...Object.values(rules.terrain).filter(isUnusual).map(ruleOf),
      ...castOf(rules).map(({ text }) => text),
      '',
      `AE, m n        a member (${rules.letters.join(', ')}) and a direction (N, S, E, W)`,
      `${`${rules.nameOf('F').toLowerCase()} south`.padEnd(14)} the same in words`,
      'M EEES         several steps; they stop at a refusal, a pit or a teleport',
      'A to 4 7       walk to row 4, column 7, by the shortest harmless way',
    ],
    parseMoves: (line, view) => parseMoves(line, rules.team) ?? parseWalk(line, view, rules),
    interrupts: (event) => EVENT_TYPES[event.type].interrupts || (event.type === 'jumped' && event.swapped !== null),
    isHarmless: (view, move) => riskOf(view, move, rules) === 'harmless',
    team: {
      members: rules.letters,
      isPresent: (view, letter) => placeOf(view, letter) !== undefined,
      moverOf: letterOf,
    },
    describe: (events) => describeEvents(events, rules),
    look: (view) => describeView(view, rules),
    title: titleOf,
    fingerprint: ({ board }) => fingerprintOfBoard(board),
    progress: progressOf,
    levels: [...CAVES_LEVELS, ...DEEP_CAVES_LEVELS],
    level: (number, series) => new CavesGame(levelSetup(number, series), rules),
    inSet: (set, seed) => new CavesGame(setupInSet(set, seed), rules),
    another: async (setup, seed) => new CavesGame(await chooseCaves(choiceLike(setup, seed)), rules),
  };
}
