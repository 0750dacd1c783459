import type { Cave } from '../rules/cave.js';
import { DIRECTIONS } from '../rules/directions.js';
import type { CavesGame } from '../rules/game.js';

/**
 * Returns a function that gives a lower bound on the moves left in the game's present position. The bound is the
 * Adventurer's way to the treasure, if only bedrock could stop her. A mod may have any rule, so its bound is always 1.
 */
export function leastMovesLeft({ board, rules }: CavesGame): () => number {
  if (rules.name) return () => 1;
  const twins = board.caves.filter(({ kind }) => kind === 'twin');
  const treasure = board.caves.find(({ kind }) => kind === 'treasure');
  // A loop over a Map also visits the entries that are added during the loop, so this is a breadth-first search.
  const distances = new Map<Cave | undefined, number>([[treasure, 0]]);
  for (const [cave, distance] of distances) {
    const neighbours = cave ? DIRECTIONS.map((direction) => board.neighbour(cave, direction)) : [];
    // A helper's single move can take her from one twin teleport to the other.
    for (const next of cave?.kind === 'twin' ? [...neighbours, ...twins] : neighbours)
      if (next && next.kind !== 'bedrock' && !distances.has(next)) distances.set(next, distance + 1);
  }
  const leader = board.member('A');
  return () => distances.get(leader?.location) ?? Infinity;
}
