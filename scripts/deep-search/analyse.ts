// This file measures a board's depth, by dynamic programming over every shortest plan, from the wins back to the start.

import { EFFECTS, type Effect, MOVES, WALK } from '../../src/games/caves/solver/deep-board.js';
import { explore, type Graph } from './explore.js';
import type { Rows } from './grid.js';
import { MeasuredBoard } from './measured-board.js';

export interface Analysis {
  readonly par: number;
  /** The fewest handovers plus setbacks in any shortest plan. */
  readonly depth: number;
  /** A shortest plan of that depth, with the fewest changes of member. */
  readonly plan: readonly string[];
  /** What each move of the plan does. */
  readonly effects: readonly Effect[];
  /** The longest run of the Adventurer's moves that ends any shortest plan. */
  readonly closingWalk: number;
  /** How many positions breadth-first search reaches up to its first win. */
  readonly positions: number;
}

export interface Puzzle {
  readonly rows: Rows;
  readonly analysis: Analysis;
}

/** The best way to finish from a node, among those that start alike. */
interface Ending {
  readonly depth: number;
  readonly turns: number;
  /** The members who make the first move and the first work move of this way to finish. */
  readonly mover: number;
  readonly worker: number;
  /** Whether the first move raises the Adventurer's distance from the treasure. */
  readonly backward: boolean;
  readonly edge: number;
  readonly rest?: Ending;
}

const WON: Ending = { depth: 0, turns: 1, mover: 0, worker: 0, backward: false, edge: -1 };

const isBetter = (a: Ending, b: Ending) => (a.depth - b.depth || a.turns - b.turns) < 0;

function keepBest(endings: Ending[], ending: Ending): void {
  const { mover, worker, backward } = ending;
  const index = endings.findIndex((old) => old.mover === mover && old.worker === worker && old.backward === backward);
  if (index < 0) endings.push(ending);
  else if (isBetter(ending, endings[index] as Ending)) endings[index] = ending;
}

function shallowestPlan(board: MeasuredBoard, { wins, edges, positionOf }: Graph): Ending {
  // Only nodes on a shortest plan get an entry.
  const found = new Map(wins.map((win) => [win, { distance: 0, endings: [WON] }]));
  for (let edge = edges.count - 1; edge >= 0; edge--) {
    const after = found.get(edges.children[edge] as number);
    if (!after) continue;
    const parent = edges.parents[edge] as number;
    const before = found.get(parent) ?? { distance: board.distance(positionOf(parent)), endings: [] };
    found.set(parent, before);
    const mover = (edges.moves[edge] as number) >> 2;
    const backward = after.distance > before.distance;
    for (const rest of after.endings) {
      const worker = edges.effects[edge] === WALK ? rest.worker : mover;
      const depth = rest.depth + Number(worker !== rest.worker) + Number(backward && !rest.backward);
      const turns = rest.turns + Number(mover !== rest.mover);
      keepBest(before.endings, { depth, turns, mover, worker, backward, edge, rest });
    }
  }
  return (found.get(0)?.endings ?? []).reduce((best, ending) => (isBetter(ending, best) ? ending : best));
}

function longestClosingWalk({ par, wins, levels, edges }: Graph): number {
  const winsAlone = new Set(wins);
  let earliest = par;
  for (let edge = edges.count - 1; edge >= 0; edge--) {
    const parent = edges.parents[edge] as number;
    if ((levels[parent] as number) < earliest - 1) break;
    if ((edges.moves[edge] as number) >> 2 !== 0 || !winsAlone.has(edges.children[edge] as number)) continue;
    winsAlone.add(parent);
    earliest = levels[parent] as number;
  }
  return par - earliest;
}

/** Returns undefined if the board has no safe win among the first `limit` positions. */
export function analyse(rows: Rows, limit?: number): Analysis | undefined {
  const board = new MeasuredBoard(rows);
  const graph = explore(board, limit);
  if (!graph) return undefined;
  const best = shallowestPlan(board, graph);
  const plan: string[] = [];
  const effects: Effect[] = [];
  for (let ending = best; ending.rest; ending = ending.rest) {
    plan.push(MOVES[graph.edges.moves[ending.edge] as number] as string);
    effects.push(EFFECTS[graph.edges.effects[ending.edge] as number] as Effect);
  }
  const { par, positions } = graph;
  return { par, depth: best.depth, plan, effects, closingWalk: longestClosingWalk(graph), positions };
}
