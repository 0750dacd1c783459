// This file finds the moves to a cave that the player has picked, so that the player need not type each step.

import { type Refusal, refuse } from '../../core/game.js';
import { type Place, placesOf, samePlace } from '../../games/caves/rules/directions.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import type { CavesMove } from '../../games/caves/rules/moves.js';
import { TERRAIN } from '../../games/caves/rules/terrain.js';
import { ON_TELEPORT } from '../../games/caves/solver/packed-board.js';
import { solveCaves } from '../../games/caves/solver/solve.js';
import { harmlessWalk } from '../../games/caves/walk.js';
import { chest, FLOOR_RULES, flask, HERS, spring } from './terrain.js';

const SOLVER_STEPS = 60_000;
/** The Miner clears rock, and the Filler clears pits. */
const CLEARERS: Readonly<Record<string, string>> = { [TERRAIN.rock.sign]: 'M', [TERRAIN.pit.sign]: 'F' };
const PRIZES = chest.sign + spring.sign;
/** The Adventurer takes at most this many extra steps to avoid a chest or a healing spring, which one step uses up. */
const MOST_STEPS_ROUND = 4;

/**
 * Returns the moves that bring a team member to `target`. If only one member can enter that cave, that member goes.
 * Otherwise `chosen` goes, except that the nearest member fetches an oil flask when `chosen` is the Adventurer.
 */
export function wayFor(view: CavesView, chosen: string, target: Place): CavesMove[] | Refusal {
  const sign = view.board[target.row]?.[target.column] ?? '';
  if (sign === flask.sign && chosen === 'A')
    return shortestOf(FLOOR_RULES.letters.map((letter) => wayTo(view, letter, target)));
  return wayTo(view, CLEARERS[sign] ?? (HERS.includes(sign) ? 'A' : chosen), target);
}

export function wayToOil(view: CavesView): CavesMove[] | Refusal {
  return shortestOf(placesOf(view.board, flask.sign).map((at) => wayFor(view, 'A', at)));
}

function shortestOf(ways: readonly (CavesMove[] | Refusal)[]): CavesMove[] | Refusal {
  const [shortest] = ways.filter((way) => Array.isArray(way)).sort((a, b) => a.length - b.length);
  return shortest ?? refuse('no-way', 'Nobody can reach a flask from here.');
}

/** Finds one member's moves to `target`. The Miner and the Filler clear the Adventurer's path if that saves steps. */
function wayTo(view: CavesView, letter: string, target: Place): CavesMove[] | Refusal {
  let way: readonly CavesMove[] | undefined = harmlessWalk(view, letter, target, FLOOR_RULES);
  if (letter === 'A') {
    const [round, through] = [diggingTo(view, target, ''), diggingTo(view, target)];
    if (lengthOf(round) < lengthOf(way)) way = round;
    if (lengthOf(through) + MOST_STEPS_ROUND < lengthOf(way)) way = through;
  }
  if (way?.length === 0) return refuse('already-there', `The ${FLOOR_RULES.nameOf(letter)} is there already.`);
  return way ? [...way] : refuse('no-way', noWayFor(view, letter));
}

function lengthOf(way: readonly CavesMove[] | undefined): number {
  return way?.length ?? Infinity;
}

function noWayFor({ team }: CavesView, letter: string): string {
  if (!team.some((member) => member.letter === letter && member.at))
    return `The ${FLOOR_RULES.nameOf(letter)} is lost until the next floor.`;
  return letter === 'A'
    ? 'Digging and filling will not get her there. Clear a lair first, or use a plate, a boulder or a twin.'
    : `The ${FLOOR_RULES.nameOf(letter)} has no way there.`;
}

/**
 * Returns the team's fewest moves that bring the Adventurer to `target`. She crosses no lair, and only the prizes in
 * `through`. The search ignores plates, boulders and paired teleports, so a player may find a shorter path.
 */
export function diggingTo(
  { board, terrain }: Pick<CavesView, 'board' | 'terrain'>,
  target: Place,
  through: string = PRIZES,
): readonly CavesMove[] | undefined {
  const plain = (sign: string, at: Place): string => {
    if (samePlace(at, target)) return '$';
    if (sign === 'A') return '*1|'.includes(terrain[at.row]?.[at.column] ?? '.') ? ON_TELEPORT : sign;
    // Helpers must stay out of these caves. The solver keeps helpers off teleports (*), so mark the caves as teleports.
    if (`${through}1`.includes(sign)) return '*';
    return '!_'.includes(sign) ? '.' : '.#O*MF'.includes(sign) ? sign : '=';
  };
  if (!`.!_*1${HERS.join('')}`.includes(board[target.row]?.[target.column] ?? '=')) return undefined;
  const rows = board.map((signs, row) => [...signs].map((sign, column) => plain(sign, { row, column })).join(''));
  return solveCaves(rows, { steps: SOLVER_STEPS }).plan;
}
