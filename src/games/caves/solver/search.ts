// These searches play moves on the real game, undo them, and recognize positions by `key()`.
// Each function restores the game's position before it returns.

import FlatQueue from 'flatqueue';
import type { Solution } from '../../../puzzle/solver.js';
import { type CavesEvent, isUnsafe } from '../rules/events.js';
import type { CavesGame } from '../rules/game.js';
import { type CavesMove, letterOf } from '../rules/moves.js';
import { leastMovesLeft } from './least-moves.js';
import type { Meter } from './meter.js';

/** A search stops when it uses this much memory, so that the whole program stays within 256 MB. */
const MAX_BYTES = 70_000_000;
/** Apart from its key, a position takes about this much memory. */
const BYTES_A_POSITION = 160;

/** A node is a position, stored as the move that leads to it from its parent. The root has neither. */
interface Node {
  readonly parent?: Node;
  readonly move?: CavesMove;
  readonly depth: number;
}

/** The frontier holds the nodes that are not explored yet. When `push` is called, the game is in `node`'s position. */
interface Frontier {
  push(node: Node): void;
  pop(): Node | undefined;
}

/**
 * Finds a shortest safe win by breadth-first search. It skips each position that can't win in fewer than `toBeat` moves,
 * which is the length of a plan that the caller has. If no shorter win exists, the lower bound is `toBeat`.
 */
export function findShortest(game: CavesGame, meter: Meter, toBeat: number): Solution<CavesMove> {
  const movesLeft = leastMovesLeft(game);
  const queue: Node[] = [];
  let next = 0;
  const push = (node: Node): void => {
    if (node.depth + movesLeft() < toBeat) queue.push(node);
  };
  const { plan, exhausted } = search(game, meter, { push, pop: () => queue[next++] });
  if (plan) return { status: 'optimal', plan, lowerBound: plan.length };
  if (!exhausted) return { status: 'unknown', lowerBound: (queue[next - 1]?.depth ?? 0) + 1 };
  return toBeat < Infinity ? { status: 'unknown', lowerBound: toBeat } : { status: 'unwinnable' };
}

/** Finds any win that loses nobody and needs no luck. It explores the positions with the lowest `rank` first. */
export function findAny(game: CavesGame, meter: Meter, rank: (depth: number) => number): CavesMove[] | undefined {
  const queue = new FlatQueue<Node>();
  return search(game, meter, { push: (node) => queue.push(node, rank(node.depth)), pop: () => queue.pop() }).plan;
}

/** Returns each move's events, stopping before a move that is refused, loses a member or teleports one. */
export function tryPlan(game: CavesGame, plan: readonly CavesMove[]): (readonly CavesEvent[])[] {
  const made: (readonly CavesEvent[])[] = [];
  for (const move of plan) {
    const events = playIfSafe(game, move);
    if (!events) break;
    made.push(events);
  }
  for (const _ of made) game.takeBack();
  return made;
}

export function hasWin(events: readonly CavesEvent[]): boolean {
  return events.some(({ type }) => type === 'won');
}

/** Estimates the work of one move, in steps. The game looks at every cave after a move, and a mod makes that slower. */
export function stepsAMove({ board, rules }: CavesGame): number {
  return rules.name ? 20 + 2 * board.caves.length : 8 + board.caves.length / 16;
}

/** Plays a move and returns its events. A move that is refused, loses a member or needs luck is not made. */
export function playIfSafe(game: CavesGame, move: CavesMove): readonly CavesEvent[] | undefined {
  const outcome = game.play(move);
  if (!outcome.ok) return undefined;
  if (!outcome.events.some(isUnsafe)) return outcome.events;
  game.takeBack();
  return undefined;
}

function search(game: CavesGame, meter: Meter, frontier: Frontier): { plan?: CavesMove[]; exhausted?: boolean } {
  const present = game.board.members.flatMap(({ letter, location }) => (location ? letter : []));
  const moves = game.rules.moves.filter((move) => present.includes(letterOf(move)));
  const firstKey = game.key();
  const seen = new Set([firstKey]);
  const mostPositions = MAX_BYTES / (BYTES_A_POSITION + firstKey.length);
  const root: Node = { parent: undefined, move: undefined, depth: 0 };
  let current = root;
  frontier.push(root);
  try {
    for (let node = frontier.pop(); node; node = frontier.pop()) {
      if (meter.turnOver() || seen.size > mostPositions) return {};
      meter.spend((travel(game, current, node) + moves.length) * stepsAMove(game));
      current = node;
      for (const move of moves) {
        const events = playIfSafe(game, move);
        if (!events) continue;
        const known = seen.size;
        if (seen.add(game.key()).size > known) frontier.push({ parent: node, move, depth: node.depth + 1 });
        game.takeBack();
        if (hasWin(events)) return { plan: [...movesTo(node), move] };
      }
    }
    return { exhausted: true };
  } finally {
    travel(game, current, root);
  }
}

/** Undoes moves back to the common ancestor of two nodes, then plays forward to `to`. Returns the moves played. */
function travel(game: CavesGame, from: Node, to: Node): number {
  const onward: CavesMove[] = [];
  for (let back = from, ahead = to; back !== ahead; ) {
    if (back.depth >= ahead.depth) {
      game.takeBack();
      back = back.parent as Node;
    } else {
      onward.push(ahead.move as CavesMove);
      ahead = ahead.parent as Node;
    }
  }
  for (const move of onward.reverse()) game.play(move);
  return onward.length;
}

function movesTo(node: Node): CavesMove[] {
  const moves: CavesMove[] = [];
  for (let each: Node | undefined = node; each?.move; each = each.parent) moves.push(each.move);
  return moves.reverse();
}
