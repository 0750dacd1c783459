// This code decides which deep tunnel a seed gets, so it must never change. For the same reason it has a small search
// of its own, and does not ask the solver.
import { Dice } from '../../../core/dice.js';
import type { TunnelSetup } from './setup.js';

const LEAST_PAR = 14;
const MOST_PAR = 26;
const GOALS = ['OOGGBB', 'OOOGGBB', 'OOGGGBB', 'OOGGBBB', 'OOPGBB', 'OPPGGB', 'OOPGGBB', 'OOPPGBB'];

/** Makes a random tunnel that can be won, with a par from 14 to 26. */
export function deepSetup(seed: string): TunnelSetup {
  const dice = Dice.fromSeed(seed, 'deep tunnel');
  for (;;) {
    const [goal, cave] = [dice.pick(GOALS), dice.between(2, 3)];
    const starts = [...parsFor(goal, cave)]
      .filter(([, par]) => par >= LEAST_PAR && par <= MOST_PAR)
      .map(([start]) => start);
    if (starts.length > 0) return { start: dice.pick(starts), goal, cave, seed, preset: 'deep' };
  }
}

/**
 * Finds the par of every start that can reach the goal. Every move has an opposite, so the search can run outward from
 * the goal. A position is written as the queue, then `<` or `>` for its side, and then the miners in the cave.
 */
function parsFor(goal: string, depth: number): Map<string, number> {
  const pars = new Map<string, number>();
  const distances = new Map([`${goal}<`, `${goal}>`].map((position) => [position, 0]));
  for (const [position, distance] of distances) {
    const left = position.includes('<');
    const [queue = '', cave = ''] = position.split(/[<>]/);
    // A game starts in the middle, so its par includes one more move to reach a side.
    if (!cave && !pars.has(queue)) pars.set(queue, distance + 1);
    const next = [
      `${queue}${left ? '>' : '<'}${cave}`,
      cave.length < depth &&
        (left ? `${queue.slice(0, -1)}<${cave}${queue.at(-1)}` : `${queue.slice(1)}>${cave}${queue[0]}`),
      cave && (left ? `${queue}${cave.at(-1)}<${cave.slice(0, -1)}` : `${cave.at(-1)}${queue}>${cave.slice(0, -1)}`),
    ];
    for (const each of next) if (each && !distances.has(each)) distances.set(each, distance + 1);
  }
  return pars;
}
