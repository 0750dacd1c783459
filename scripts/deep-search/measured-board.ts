// This file adds what only the search needs to the game's packed board.
import {
  BEDROCK,
  caveOf,
  DeepBoard,
  fitsDeepBoard,
  GATE,
  hasBoulder,
  PIT,
  type Position,
  ROCK,
} from '../../src/games/caves/solver/deep-board.js';
import type { Rows } from './grid.js';

function checkBoard(rows: Rows): void {
  const text = rows.join('');
  const count = (signs: RegExp) => text.match(signs)?.length ?? 0;
  const refuse = (reason: string) => new RangeError(`${rows.join('/')}: ${reason}.`);
  if (rows.some((row) => row.length !== rows[0]?.length)) throw refuse('the rows differ in length');
  if (/[^.#O*$=_|1@AMF]/.test(text)) throw refuse('there is a sign that the search does not know');
  if (count(/A/g) !== 1 || count(/\$/g) !== 1) throw refuse('there must be one Adventurer and one treasure');
  if (count(/M/g) > 1 || count(/F/g) > 1) throw refuse('there may be one Miner and one Filler');
  if (![0, 2].includes(count(/1/g))) throw refuse('there must be two twins or none');
  if (!fitsDeepBoard(rows)) throw refuse('the search holds 63 caves, 5 boulders and 31 rocks and pits');
}

export class MeasuredBoard extends DeepBoard {
  readonly #size: number;
  readonly #treasure: number;

  constructor(rows: Rows) {
    checkBoard(rows);
    super(rows);
    const text = rows.join('');
    this.#size = text.length;
    this.#treasure = text.indexOf('$');
  }

  /** Returns the cost of the Adventurer's cheapest way to the treasure. A cave costs 1, or 2 if it is blocked. */
  distance(position: Readonly<Position>): number {
    const her = caveOf(position.team, 0);
    const shut = !this.gatesOpen(position, her);
    const costs = new Uint8Array(this.#size).fill(255);
    costs[her] = 0;
    const queue = [her];
    for (const cave of queue) {
      for (let way = 0; way < 4; way++) {
        const to = this.neighbour(cave, way);
        const ground = this.groundAt(position, to);
        if (ground === BEDROCK) continue;
        const blocked = ground === ROCK || ground === PIT || (ground === GATE && shut) || this.isTaken(position, to);
        const cost = (costs[cave] as number) + (blocked ? 2 : 1);
        if (cost >= (costs[to] as number)) continue;
        costs[to] = cost;
        queue.push(to);
      }
    }
    return costs[this.#treasure] as number;
  }

  /** Marks each cave that holds a member or a boulder that was moved, and each cave that was cleared. */
  markUsed(position: Readonly<Position>, used: Uint8Array): void {
    const { team, boulders } = position;
    for (let member = 0; member < 3; member++) used[caveOf(team, member)] = 1;
    for (let rest = boulders; rest !== 0; rest >>= 6) {
      if (!hasBoulder(this.start.boulders, (rest & 63) - 1)) used[(rest & 63) - 1] = 1;
    }
    for (let cave = 0; cave < this.#size; cave++) {
      if (!used[cave] && this.groundAt(position, cave) !== this.groundAt(this.start, cave)) used[cave] = 1;
    }
  }
}
