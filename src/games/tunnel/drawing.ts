import type { Paint } from '../../core/text/paint.js';
import type { TunnelView } from './rules/mine-tunnel.js';
import { CREWS, type Crew } from './rules/setup.js';

export interface Pen {
  readonly across: string;
  readonly down: string;
  /** The corners are in this order: top left, top right, bottom left, bottom right. */
  readonly corners: string;
  readonly coal: string;
}

export const ASCII_PEN: Pen = { across: '-', down: '|', corners: '++++', coal: '#' };

/** Draws the tunnel as text: the lift (elevator) on the left, the miners, the cave above, and coal on the right. */
export function drawTunnel(
  view: TunnelView,
  paint: Paint,
  pen: Pen = ASCII_PEN,
  [near, far] = ['lift', 'coal'],
): string[] {
  const { queue, side, cave, goal, depth } = view;
  const pitch = goal.length > 8 ? 2 : 3;
  const half = Math.max(goal.length * pitch, 12);
  const rock = (text: string): string => paint('quiet', text);
  const [topLeft = '', topRight = '', bottomLeft = '', bottomRight = ''] = pen.corners;
  const wall = (length: number): string => pen.across.repeat(length);

  const lane = 2 * half + 5;
  const span = Math.max((queue.length - 1) * pitch + 1, 0);
  const indent = { left: half - span, middle: Math.floor((lane - span) / 2), right: half + 5 }[side];
  const miners = ' '.repeat(indent) + drawMiners(queue, paint, pitch) + ' '.repeat(lane - indent - span);

  const margin = ' '.repeat(half + 7);
  const berths = [...cave.padEnd(depth)].map(
    (miner) => `${margin}${rock(pen.down)} ${drawMiners(miner.trim(), paint) || ' '} ${rock(pen.down)}`,
  );
  return [
    `${margin}${rock(topLeft + wall(3) + topRight)} cave`,
    ...berths,
    rock(`${topLeft}${wall(half + 6)}${bottomRight}   ${bottomLeft}${wall(half + 1)}${pen.coal.repeat(6)}`),
    `${rock(pen.down)}${near.padEnd(4)}${rock(pen.down)} ${miners} ${rock(pen.coal)}${far}${rock(pen.coal)}`,
    rock(`${bottomLeft}${wall(lane + 7)}${pen.coal.repeat(6)}`),
  ];
}

export function drawMiners(miners: string, paint: Paint, pitch = 2): string {
  return [...miners]
    .map((crew) => paint(CREWS[crew as Crew] ?? (/\d/.test(crew) ? 'gold' : 'title'), crew))
    .join(' '.repeat(pitch - 1));
}
