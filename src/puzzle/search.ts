// Searches that know nothing of a puzzle's rules. They play the real game, take moves back, and compare keys.
import FlatQueue from 'flatqueue';
import type { Budget, Solution } from './solver.js';

/** A game as a search needs it. The search leaves it as it found it. */
export interface Searchable<Move extends string> {
  /** Every move worth trying. */
  readonly moves: readonly Move[];
  /** Makes a move, unless it is refused or may not be part of a plan. */
  tryMove(move: Move): 'made' | 'won' | undefined;
  takeBack(): void;
  /** Equal for equal positions. */
  key(): string;
}

/** Leaves room within 256 MB for the program itself and for the garbage collector. */
const MAX_BYTES = 70_000_000;
/** What a position costs beside its key: a node, and a place in the set. */
const BYTES_A_POSITION = 160;
const POSITIONS_BETWEEN_POLLS = 64;

interface Node<Move> {
  readonly parent: Node<Move> | undefined;
  readonly move: Move | undefined;
  readonly depth: number;
}

/** The order in which positions are looked at. `push` is called with the game in the node's position. */
interface Frontier<Move> {
  push(node: Node<Move>): void;
  pop(): Node<Move> | undefined;
}

/** Breadth-first search. Its plan is a shortest one. */
export function findShortest<Move extends string>(game: Searchable<Move>, budget: Budget): Solution<Move> {
  const queue: Node<Move>[] = [];
  let next = 0;
  const { plan, exhausted } = search(game, budget, { push: (node) => queue.push(node), pop: () => queue[next++] });
  if (plan) return { status: 'optimal', plan, lowerBound: plan.length };
  return exhausted ? { status: 'unwinnable' } : { status: 'unknown', lowerBound: (queue[next - 1]?.depth ?? 0) + 1 };
}

/** Best-first search, lowest `rank` first. Its plan may be long. */
export function findAny<Move extends string>(
  game: Searchable<Move>,
  budget: Budget,
  rank: (depth: number) => number,
): readonly Move[] | undefined {
  const queue = new FlatQueue<Node<Move>>();
  return search(game, budget, { push: (node) => queue.push(node, rank(node.depth)), pop: () => queue.pop() }).plan;
}

function search<Move extends string>(
  game: Searchable<Move>,
  { steps = Infinity, expired, onSpent }: Budget,
  frontier: Frontier<Move>,
): { plan?: Move[]; exhausted?: boolean } {
  const root: Node<Move> = { parent: undefined, move: undefined, depth: 0 };
  const cursor = new Cursor(game, root);
  const firstKey = game.key();
  const seen = new Set([firstKey]);
  // A longer key means a larger board, on which every move takes longer.
  const stepsAMove = 4 + firstKey.length / 16;
  let spent = 0;
  const mostPositions = MAX_BYTES / (BYTES_A_POSITION + firstKey.length);
  frontier.push(root);
  try {
    for (let expanded = 1, node = frontier.pop(); node; node = frontier.pop(), expanded++) {
      spent = (expanded * game.moves.length + cursor.movesMade) * stepsAMove;
      if (spent > steps || seen.size > mostPositions) return {};
      if (expanded % POSITIONS_BETWEEN_POLLS === 0 && expired?.()) return {};
      cursor.goTo(node);
      for (const move of game.moves) {
        const result = game.tryMove(move);
        if (!result) continue;
        const known = seen.size;
        if (seen.add(game.key()).size > known) frontier.push({ parent: node, move, depth: node.depth + 1 });
        game.takeBack();
        if (result === 'won') return { plan: [...movesTo(node), move] };
      }
    }
    return { exhausted: true };
  } finally {
    cursor.goTo(root);
    onSpent?.(spent);
  }
}

/** Brings the one game to any node of the search tree: back to the two nodes' common ancestor, and on from there. */
class Cursor<Move extends string> {
  movesMade = 0;
  readonly #game: Searchable<Move>;
  #at: Node<Move>;

  constructor(game: Searchable<Move>, root: Node<Move>) {
    this.#game = game;
    this.#at = root;
  }

  goTo(target: Node<Move>): void {
    const onward: Move[] = [];
    for (let from = this.#at, to = target; from !== to; ) {
      if (from.depth >= to.depth) {
        this.#game.takeBack();
        from = from.parent as Node<Move>;
      } else {
        onward.push(to.move as Move);
        to = to.parent as Node<Move>;
      }
    }
    this.movesMade += onward.length;
    for (const move of onward.reverse()) this.#game.tryMove(move);
    this.#at = target;
  }
}

function movesTo<Move>(node: Node<Move>): Move[] {
  const moves: Move[] = [];
  for (let each: Node<Move> | undefined = node; each?.move; each = each.parent) moves.push(each.move);
  return moves.reverse();
}
