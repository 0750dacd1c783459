// This code decides which tunnel a seed gets in the `deep` preset. A seed must always give the same tunnel, so the
// results must never change. That is why this file has its own small search, and does not use the solver.
import { Dice } from '../../../core/dice.js';
import type { TunnelSetup } from './setup.js';

const LEAST_PAR = 14;
const MOST_PAR = 26;
const GOALS = ['OOGGBB', 'OOOGGBB', 'OOGGGBB', 'OOGGBBB', 'OOPGBB', 'OPPGGB', 'OOPGGBB', 'OOPPGBB'];

/** Makes a random tunnel whose par (the fewest moves that win) is from 14 to 26. */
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
 * Finds the par (fewest moves) of every starting order that can reach the goal. Every move has an opposite, so the
 * search starts at the goal. A position is the queue, then `<` (left) or `>` (right), then the miners in the cave.
 */
function parsFor(goal: string, depth: number): Map<string, number> {
  const pars = new Map<string, number>();
  const distances = new Map([`${goal}<`, `${goal}>`].map((position) => [position, 0]));
  for (const [position, distance] of distances) {
    const left = position.includes('<');
    const [queue = '', cave = ''] = position.split(/[<>]/);
    // The queue starts in the middle of the tunnel, so add 1 for the first move, to the left or the right.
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
