// This folder is the game of Caves. `rules/` holds the game itself, `generate/` makes random boards, `solver/` finds
// shortest wins, `text/` writes messages, and `print/` draws worksheets. This file joins those parts into one
// definition, which the terminal and the browser both use.

import { type PuzzleDefinition, progressOf } from '../../puzzle/definition.js';
import { fingerprintOfBoard } from '../../puzzle/records.js';
import { choiceLike, chooseCaves } from './choice.js';
import { CAVES_LEVELS, DEEP_CAVES_LEVELS, levelSetup } from './levels.js';
import { EVENT_TYPES } from './rules/events.js';
import { CavesGame, cavesWith } from './rules/game.js';
import type { CavesMod } from './rules/mod.js';
import { letterOf, parseMoves } from './rules/moves.js';
import { Ruleset } from './rules/ruleset.js';
import { setupInSet } from './set.js';
import { cavesSolver } from './solver/caves-solver.js';
import { castOf, describeEvents, describeView, isUnusual, RULES, ruleOf, titleOf } from './text/wording.js';
import { parseWalk, placeOf, riskOf } from './walk.js';

export function defineCaves(mod?: CavesMod): PuzzleDefinition<CavesGame> {
  const rules = Ruleset.of(mod);
  return {
    kind: cavesWith(rules),
    solver: cavesSolver(rules),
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

export const cavesDefinition: PuzzleDefinition<CavesGame> = defineCaves();
