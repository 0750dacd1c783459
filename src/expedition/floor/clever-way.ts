// This file finds a short way that may use a boulder, a gate or twin teleports, as a clever player would. It is an A*
// search on a packed copy of the rules of a floor. Hints, reviews and the careful player use it. No generator does.

import { DIRECTIONS, type Place } from '../../games/caves/rules/directions.js';
import type { CavesView } from '../../games/caves/rules/game.js';
import { type CavesMove, moveOf } from '../../games/caves/rules/moves.js';
import { ALL_CAVES, caveOfPlace, distances, NO_WAY, SIDE, stepFrom } from './grid.js';

/** A longer way is not looked for, because the search would be too slow. */
const LONGEST = 13;
/** This is the cave of a lost helper, or of a boulder that is not on the floor. */
const NOWHERE = SIDE * SIDE;
const TEAM = ['A', 'M', 'F'] as const;
const CLEARS = ['', '#', 'O'];
const BOULDER = 3;

interface Node {
  /** These are the caves of the Adventurer, the Miner, the Filler and the boulder. */
  readonly at: readonly number[];
  /** This has one bit for each rock or pit. The bit is 1 if the cave has been cleared. */
  readonly dug: number;
  readonly steps: number;
  readonly last?: { readonly before: Node; readonly move: CavesMove };
}

/** Returns the fewest moves, up to `most`, that bring the Adventurer to `target` without a battle or another prize. */
export function cleverWay(
  { board, terrain }: Pick<CavesView, 'board' | 'terrain'>,
  target: Place,
  most: number = LONGEST,
): CavesMove[] | undefined {
  const [signs, goal] = [board.join(''), caveOfPlace(target)];
  const floor = new PackedFloor(terrain.join(''), goal);
  const at = [...TEAM, '@'].map((sign) => (signs.includes(sign) ? signs.indexOf(sign) : NOWHERE));
  // Each node waits in the list for the least length that a way through the node can have.
  const waiting = Array.from({ length: Math.min(most, LONGEST) + 1 }, (): Node[] => []);
  const add = (node: Node): unknown => waiting[node.steps + floor.leastFrom(node)]?.push(node);
  const seen = new Set<number>();
  add({ at, dug: 0, steps: 0 });
  for (const nodes of waiting) {
    for (let node = nodes.pop(); node; node = nodes.pop()) {
      if (node.at[0] === goal) return movesTo(node);
      const key = node.at.reduce((packed, cave) => packed * (NOWHERE + 1) + cave, node.dug);
      if (seen.has(key)) continue;
      seen.add(key);
      floor.nextTo(node).forEach(add);
    }
  }
  return undefined;
}

function movesTo({ last }: Node): CavesMove[] {
  return last ? [...movesTo(last.before), last.move] : [];
}

class PackedFloor {
  readonly #ground: string;
  readonly #bits: readonly number[];
  readonly #twins: readonly number[];
  readonly #plate: number;
  readonly #least: readonly number[];

  constructor(terrain: string, goal: number) {
    // Only the Adventurer may enter the goal. She may also cross a teleport, so the goal is marked as one.
    const ground = `${terrain.slice(0, goal)}*${terrain.slice(goal + 1)}`;
    const obstacles = ALL_CAVES.filter((cave) => '#O'.includes(ground.charAt(cave)));
    this.#ground = ground;
    this.#bits = ALL_CAVES.map((cave) => (obstacles.includes(cave) ? 1 << obstacles.indexOf(cave) : 0));
    this.#twins = ALL_CAVES.filter((cave) => ground[cave] === '1');
    this.#plate = ground.indexOf('_');
    const from = (start: number): number[] =>
      distances(start, (cave) => ('.!_|1*#O'.includes(ground.charAt(cave)) ? 1 : NO_WAY));
    const walks = from(goal);
    // A helper can change places with her through the twins, which takes one move.
    const afterSwap = 1 + Math.min(...this.#twins.map((twin) => walks[twin] ?? NO_WAY));
    const toTwins = this.#twins.map(from);
    this.#least = walks.map((steps, cave) => Math.min(steps, ...toTwins.map((to) => (to[cave] ?? NO_WAY) + afterSwap)));
  }

  /** Returns a number of moves that the Adventurer needs at least. */
  leastFrom({ at }: Node): number {
    return this.#least[at[0] ?? NOWHERE] ?? NO_WAY;
  }

  nextTo(node: Node): Node[] {
    const next: Node[] = [];
    for (let member = 0; member < TEAM.length; member++) {
      for (let direction = 0; direction < DIRECTIONS.length; direction++) {
        const after = this.#step(node, member, direction);
        if (after) next.push(after);
      }
    }
    return next;
  }

  #step(before: Node, member: number, direction: number): Node | undefined {
    const from = before.at[member] ?? NOWHERE;
    const to = stepFrom(from, direction);
    if (to === undefined || !this.#admits(before, member, to)) return undefined;
    const at = before.at.slice();
    let dug = before.dug | (this.#bits[to] ?? 0);
    if (to === at[BOULDER]) {
      const ahead = stepFrom(to, direction);
      const onto = ahead === undefined || at.includes(ahead) ? '=' : this.#signAt(before, ahead);
      if (ahead === undefined || !'._O'.includes(onto)) return undefined;
      at[BOULDER] = onto === 'O' ? NOWHERE : ahead;
      dug |= this.#bits[ahead] ?? 0;
    } else if (at.includes(to)) return undefined;
    at[member] = to;
    if (member > 0 && this.#ground[to] === '1') {
      const far = this.#twins.find((twin) => twin !== to) ?? to;
      if (far === from) return undefined;
      if (at.includes(far)) at[at.indexOf(far)] = to;
      at[member] = far;
    }
    const move = moveOf(TEAM[member] ?? 'A', DIRECTIONS[direction] ?? 'N');
    return { at, dug, steps: before.steps + 1, last: { before, move } };
  }

  #admits(node: Node, member: number, cave: number): boolean {
    const sign = this.#signAt(node, cave);
    if (sign === '|') return ![-1, member].includes(node.at.indexOf(this.#plate));
    return sign === '.' || '!_1'.includes(sign) || sign === (CLEARS[member] || '*');
  }

  #signAt({ dug }: Node, cave: number): string {
    return dug & (this.#bits[cave] ?? 0) ? '.' : this.#ground.charAt(cave);
  }
}
