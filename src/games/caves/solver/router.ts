import FlatQueue from 'flatqueue';
import { FAR, type PackedBoard } from './packed-board.js';

/** A* search for cheapest paths, where caves differ in cost. */
export class Router {
  readonly #board: PackedBoard;
  readonly #costs: Int32Array;
  readonly #cameFrom: Int16Array;
  readonly #queue = new FlatQueue<number>();

  constructor(board: PackedBoard) {
    this.#board = board;
    this.#costs = new Int32Array(board.ground.length);
    this.#cameFrom = board.newTable();
  }

  /** The caves after `start`, up to `goal`, or none if there is no way. A cave costs at least 1; `FAR` bars the cave. */
  path(start: number, goal: number, costAt: (cave: number) => number): number[] {
    const board = this.#board;
    const costs = this.#costs.fill(0);
    const queue = this.#queue;
    queue.clear();
    queue.push(start, 0);
    costs[start] = 1;
    for (let cave = queue.pop(); cave !== goal; cave = queue.pop()) {
      if (cave === undefined) return [];
      board.meter.spend(2);
      for (const side of board.sides) {
        const next = cave + side;
        const entry = costAt(next);
        const cost = (costs[cave] as number) + entry;
        if (entry === FAR || (costs[next] !== 0 && cost >= (costs[next] as number))) continue;
        costs[next] = cost;
        this.#cameFrom[next] = cave;
        queue.push(next, cost + board.span(next, goal));
      }
    }
    const path: number[] = [];
    for (let cave = goal; cave !== start; cave = this.#cameFrom[cave] as number) path.push(cave);
    return path.reverse();
  }
}
