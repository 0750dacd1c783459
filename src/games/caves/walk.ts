// What the player can tell about a step before he takes it. It is found by trying the step on an imagined board.
import type { Outcome } from '../../core/game.js';
import type { Cave } from './rules/cave.js';
import { DIRECTIONS, type Place, samePlace } from './rules/directions.js';
import type { CavesEvent } from './rules/events.js';
import { CavesGame, type CavesView, imagineBoard } from './rules/game.js';
import { type CavesMove, moveOf } from './rules/moves.js';
import { positionOf, restore } from './rules/position.js';

export type StepRisk = 'harmless' | 'fall' | 'jump' | 'refused';

export function placeOf({ team }: CavesView, letter: string): Place | undefined {
  return team.find((member) => member.letter === letter)?.at ?? undefined;
}

/** One imagined game serves all the questions about a view. */
const imagined = new WeakMap<CavesView, CavesGame>();

export function riskOf(view: CavesView, move: CavesMove): StepRisk {
  if (view.status !== 'playing') return 'refused';
  const game = imagined.get(view) ?? CavesGame.from(view);
  imagined.set(view, game);
  const outcome = game.play(move);
  if (outcome.ok) game.takeBack();
  return riskOfOutcome(outcome);
}

function riskOfOutcome(outcome: Outcome<CavesEvent>): StepRisk {
  if (!outcome.ok) return 'refused';
  if (outcome.events.some(({ type }) => type === 'fell')) return 'fall';
  return outcome.events.some(({ type }) => type === 'teleported') ? 'jump' : 'harmless';
}

/** The shortest way to a cave by steps that are known to be harmless, if there is one. */
export function harmlessWalk(view: CavesView, letter: string, target: Place): CavesMove[] | undefined {
  if (view.status !== 'playing') return undefined;
  const board = imagineBoard(view);
  const member = board.member(letter);
  const start = positionOf(board);
  // A map goes through what is added to it meanwhile, which makes this a breadth-first search.
  const ways = new Map<Cave | undefined, CavesMove[]>([[member?.location, []]]);
  for (const [cave, moves] of ways) {
    if (!member || !cave) break;
    if (samePlace(cave, target)) return moves;
    for (const direction of DIRECTIONS) {
      member.placeAt(cave);
      const outcome = member.move(direction);
      const isNew = riskOfOutcome(outcome) === 'harmless' && !ways.has(member.location);
      if (isNew) ways.set(member.location, [...moves, moveOf(letter, direction)]);
      // A plain step changes nothing but his place.
      if (outcome.ok && outcome.events.length > 1) restore(board, start);
    }
  }
  return undefined;
}
