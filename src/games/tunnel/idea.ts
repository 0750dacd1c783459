import { capitalize, list } from '../../core/text/format.js';
import type { TunnelMove, TunnelView } from './rules/mine-tunnel.js';
import { CREWS, type Crew } from './rules/setup.js';
import { TrialTunnel } from './rules/trial-tunnel.js';
import { describeMiners } from './wording.js';

/** Says what the plan's next trip achieves. A trip lasts until the cave is empty again. */
export function ideaOf(view: TunnelView, plan: readonly TunnelMove[]): string {
  const tunnel = new TrialTunnel(view);
  const delivered = { left: [] as string[], right: [] as string[], middle: [] as string[] };
  for (const move of plan) {
    const { cave, side } = tunnel.observe();
    tunnel.play(move);
    if (move !== 'leave') continue;
    delivered[side].push(CREWS[cave.at(-1) as Crew]);
    if (cave.length === 1) break;
  }
  const ends = [
    [delivered.right, 'lift'],
    [delivered.left, 'coal-face'],
  ] as const;
  const results = ends.flatMap(([miners, end]) => (miners.length > 0 ? `${list(miners)} to the ${end} end` : []));
  const { queue, status } = tunnel.observe();
  const result = status === 'won' ? 'that is the goal' : `the queue is then ${describeMiners(queue)}`;
  return `This trip through the cave should bring ${results.join(', and ')}. ${capitalize(result)}.`;
}
