// This file finds the moves to a cave that the player has picked, so that the player need not type each step.

import { expected } from '../../core/errors.js';
import { type Refusal, refuse } from '../../core/game.js';
import { beside, DIRECTIONS, type Place, placesOf, samePlace } from '../../games/caves/rules/directions.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import { type CavesMove, directionOf, letterOf, moveOf } from '../../games/caves/rules/moves.js';
import { TERRAIN } from '../../games/caves/rules/terrain.js';
import { ON_TELEPORT } from '../../games/caves/solver/packed-board.js';
import { solvePacked } from '../../games/caves/solver/solve-packed.js';
import { harmlessWalk } from '../../games/caves/walk.js';
import { chest, FLOOR_RULES, flask, HERS, spring } from './terrain.js';

type Ground = Pick<CavesView, 'board' | 'terrain'>;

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
    const round = diggingTo(view, target, '');
    if (lengthOf(round) < lengthOf(way)) way = round;
    const through = lengthOf(way) > leastSteps(view, target) + MOST_STEPS_ROUND ? diggingTo(view, target) : undefined;
    if (lengthOf(through) + MOST_STEPS_ROUND < lengthOf(way)) way = through;
  }
  if (way?.length === 0) return refuse('already-there', `The ${FLOOR_RULES.nameOf(letter)} is there already.`);
  return way ? [...way] : refuse('no-way', noWayFor(view, letter));
}

/** Returns the Adventurer's steps to `target` if nothing were in her way. */
function leastSteps({ board }: Ground, { row, column }: Place): number {
  return Math.min(...placesOf(board, 'A').map((at) => Math.abs(at.row - row) + Math.abs(at.column - column)));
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
 * `through`. The search opens no gate, and uses no boulder or twin teleport, so a player may find a shorter path.
 */
export function diggingTo(floor: Ground, target: Place, through: string = PRIZES): readonly CavesMove[] | undefined {
  const [direct, gated] = [digging(floor, target, through), throughGate(floor, target, through)];
  return lengthOf(gated) < lengthOf(direct) ? gated : direct;
}

/** Returns whether a helper or a boulder is on the plate, so that the Adventurer can pass the gate. */
export function isGateHeld({ board, terrain }: Ground): boolean {
  return placesOf(terrain, '_').some((plate) => 'MF@'.includes(signAt(board, plate)));
}

/** Finds a way that begins with her walk to an open gate. The helpers wait until she is there, or it might shut. */
function throughGate(floor: Ground, target: Place, through: string): readonly CavesMove[] | undefined {
  const { board, terrain } = floor;
  const [[gate], [start]] = [placesOf(board, '|'), placesOf(board, 'A')];
  if (!gate || !start || !isGateHeld(floor)) return undefined;
  const alone = board.map((row) => row.replace(/[MF]/g, '=').replace('|', '.'));
  const first = digging({ board: alone, terrain }, gate, '');
  const rest = first && digging(withMove(floor, start, gate), target, through);
  return rest && [...first, ...rest];
}

/** The solver takes the cave under a member for open floor. If a member stands on a twin or a gate, that can be wrong. */
function digging(floor: Ground, target: Place, through: string): readonly CavesMove[] | undefined {
  const plan = solve(floor, target, through);
  const cave = plan && wrongCaveIn(plan, floor);
  if (!cave) return plan;
  // The member in that cave steps out of it first, and the solver is asked again.
  const ways = DIRECTIONS.flatMap((direction) => {
    const [member, next] = [signAt(floor.board, cave), beside(cave, direction)];
    if (!['.', '!', '_'].includes(signAt(floor.board, next)) && CLEARERS[signAt(floor.board, next)] !== member)
      return [];
    const rest = digging(withMove(floor, cave, next), target, through);
    return rest ? [[moveOf(member, direction), ...rest]] : [];
  });
  return ways.sort((a, b) => a.length - b.length)[0];
}

/** Returns the first gate that a plan enters, or the first twin that it sends a helper into. */
function wrongCaveIn(plan: readonly CavesMove[], { board, terrain }: Ground): Place | undefined {
  const places = new Map<string, Place>();
  for (const move of plan) {
    const member = letterOf(move);
    const to = beside(places.get(member) ?? expected(placesOf(board, member)[0]), directionOf(move));
    const isWrong = (member === 'A' ? '|' : '|1').includes(signAt(terrain, to));
    if (isWrong && FLOOR_RULES.isLetter(signAt(board, to))) return to;
    places.set(member, to);
  }
  return undefined;
}

function signAt(rows: readonly string[], { row, column }: Place): string {
  return rows[row]?.[column] ?? '=';
}

/** Returns the floor after the member at `from` has gone to `to`. */
function withMove({ board, terrain }: Ground, from: Place, to: Place): Ground {
  const signOf = (at: Place): string =>
    samePlace(at, from) ? signAt(terrain, at) : signAt(board, samePlace(at, to) ? from : at);
  return { terrain, board: board.map((signs, row) => [...signs].map((_, column) => signOf({ row, column })).join('')) };
}

function solve({ board, terrain }: Ground, target: Place, through: string): readonly CavesMove[] | undefined {
  const plain = (sign: string, at: Place): string => {
    if (samePlace(at, target)) return '$';
    if (sign === 'A') return '*1|'.includes(terrain[at.row]?.[at.column] ?? '.') ? ON_TELEPORT : sign;
    // Helpers must stay out of these caves. The solver keeps helpers off teleports (*), so mark the caves as teleports.
    if (`${through}1`.includes(sign)) return '*';
    return '!_'.includes(sign) ? '.' : '.#O*MF'.includes(sign) ? sign : '=';
  };
  if (!`.!_*1${HERS.join('')}`.includes(board[target.row]?.[target.column] ?? '=')) return undefined;
  const rows = board.map((signs, row) => [...signs].map((sign, column) => plain(sign, { row, column })).join(''));
  return solvePacked(rows, { steps: SOLVER_STEPS }).plan;
}
