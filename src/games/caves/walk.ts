// These functions predict what a step will do. They try the step on a copy of the board, which has only what the player
// sees, so they never reveal a hidden teleport.

import { GAME_OVER, type Refusal, refuse } from '../../core/game.js';
import { capitalize } from '../../core/text/format.js';
import type { Cave } from './rules/cave.js';
import { beside, DIRECTIONS, type Place, samePlace } from './rules/directions.js';
import { type CavesEvent, isUnsafe } from './rules/events.js';
import { CavesGame, type CavesView, eventsOf, imagineBoard } from './rules/game.js';
import { type CavesMove, moveOf, parseMover } from './rules/moves.js';
import { positionOf, restore } from './rules/position.js';
import type { Ruleset } from './rules/ruleset.js';
import { describeCave } from './text/wording.js';

type StepRisk = 'harmless' | 'fall' | 'jump' | 'refused';

export function placeOf({ team }: CavesView, letter: string): Place | undefined {
  return team.find((member) => member.letter === letter)?.at ?? undefined;
}

/** Caches the copy of the game for each view, because a screen asks about many moves from the same view. */
const imagined = new WeakMap<CavesView, CavesGame>();

export function riskOf(view: CavesView, move: CavesMove, rules: Ruleset): StepRisk {
  if (view.status !== 'playing') return 'refused';
  const game = imagined.get(view) ?? CavesGame.from(view, rules);
  imagined.set(view, game);
  const outcome = game.play(move);
  if (!outcome.ok) return 'refused';
  game.takeBack();
  if (outcome.events.some(({ type }) => type === 'fell')) return 'fall';
  return outcome.events.some(({ type }) => type === 'teleported') ? 'jump' : 'harmless';
}

/**
 * Finds the shortest walk to a cave by steps that are known to be harmless. Only the last step may push a boulder, swap
 * two members or trigger a mod's effect, because the player may not want those things to happen on the way.
 */
export function harmlessWalk(view: CavesView, letter: string, target: Place, rules: Ruleset): CavesMove[] | undefined {
  const moves = view.status === 'playing' ? shortestWalk(view, letter, target, rules) : undefined;
  // The search ignores what earlier steps changed. A mod's member may have limited powers, so replay the walk.
  return moves && rules.name && eventsOf(view, moves, rules).some(isUnsafe) ? undefined : moves;
}

function shortestWalk(view: CavesView, letter: string, target: Place, rules: Ruleset): CavesMove[] | undefined {
  const board = imagineBoard(view, rules);
  const member = board.member(letter);
  const start = positionOf(board, rules);
  // A loop over a Map also visits the entries that are added during the loop, so this is a breadth-first search.
  const ways = new Map<Cave | undefined, CavesMove[]>([[member?.location, []]]);
  for (const [cave, moves] of ways) {
    if (!member || !cave) break;
    if (samePlace(cave, target)) return moves;
    for (const direction of DIRECTIONS) {
      member.placeAt(cave);
      const outcome = member.move(direction);
      if (!outcome.ok) continue;
      const { events } = outcome;
      const [end, harmless] = [member.location, member.location && !events.some(isUnsafe)];
      // A plain step changes only the member's place, so the board need not be restored after it.
      if (events.length > 1 || rules.name) restore(board, start);
      if (!harmless) continue;
      const arrived =
        (end && samePlace(end, target)) ||
        events.some((event) => event.type === 'stepped' && samePlace(event.to, target));
      if (arrived) return [...moves, moveOf(letter, direction)];
      const setsOff = events.some(
        (event) => ['pushed', 'acted', 'won'].includes(event.type) || (event.type === 'jumped' && event.swapped),
      );
      if (!setsOff && !ways.has(end)) ways.set(end, [...moves, moveOf(letter, direction)]);
    }
  }
  return undefined;
}

function walkTo(view: CavesView, letter: string, target: Place, rules: Ruleset): CavesMove[] | Refusal {
  if (view.status !== 'playing') return GAME_OVER;
  const [moves, who] = [harmlessWalk(view, letter, target, rules), capitalize(rules.mention(letter))];
  if (!placeOf(view, letter)) return refuse('no-such-member', `${who} is not on the board.`);
  const cave = describeCave(view, target, rules);
  if (!cave) return refuse('edge', `The board has no ${rules.placeName(target)}.`);
  if (!moves) return refuse('no-way', `${who} has no harmless way to ${rules.placeName(target)} (${cave}).`);
  return moves.length > 0 ? moves : refuse('already-there', `${who} is there already.`);
}

/** Reads a command in lower case, such as `a to 4 7`. */
export function parseWalk(line: string, view: CavesView, rules: Ruleset): CavesMove[] | Refusal | undefined {
  const [letter, rest = ''] = parseMover(line, rules.team) ?? [];
  const [, row, column] = /^to (\d{1,3})(?: |, ?)(\d{1,3})$/.exec(rest) ?? [];
  const target = { row: Number(row) - rules.firstNumber, column: Number(column) - rules.firstNumber };
  return letter && row ? walkTo(view, letter, target, rules) : undefined;
}

/** Handles a tap on a cave. It selects the member in that cave, or else returns moves that take `chosen` there. */
export function pointAt(
  view: CavesView,
  chosen: string,
  place: Place,
  rules: Ruleset,
): { choose: string } | CavesMove[] | Refusal {
  const member = view.team.find(({ at }) => at && samePlace(at, place));
  if (member) return { choose: member.letter };
  const from = placeOf(view, chosen);
  const direction = from && DIRECTIONS.find((each) => samePlace(beside(from, each), place));
  return direction ? [moveOf(chosen, direction)] : walkTo(view, chosen, place, rules);
}

export type Footstep = Extract<CavesEvent, { type: 'stepped' }>;

export function footstepsOf(view: CavesView, plan: readonly CavesMove[], rules: Ruleset): Footstep[] {
  if (view.status !== 'playing' || plan.length === 0) return [];
  return eventsOf(view, plan, rules).filter((event) => event.type === 'stepped');
}
