import type { JSX } from 'preact';
import { TUNNEL_LEVELS } from '../../games/tunnel/rules/levels.js';
import { findLevel, type Level } from '../../puzzle/levels.js';

/** A crew's shape around its centre, and its colour. */
const CREWS: Readonly<Record<string, readonly [path: string, fill: string]>> = {
  B: ['m-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0', 'var(--blue)'],
  O: ['m-3.6-3.6h7.2v7.2h-7.2z', 'var(--orange)'],
  G: ['m0-4.6l4.6 4.6-4.6 4.6-4.6-4.6z', 'var(--green)'],
  P: ['m-4-3.8h8v4.6l-4 3.6-4-3.6z', 'var(--purple)'],
};

/** A level in miniature: the queue at the start under its cave, and below it the goal. */
export function TunnelThumbnail({ level }: Level): JSX.Element {
  const { start, goal, cave } = findLevel(TUNNEL_LEVELS, level);
  const half = Math.max(5 * start.length + 5, 28);
  const top = -8 - 7 * cave;
  const queue = (miners: string, y: number): JSX.Element[] =>
    [...miners].map((crew, index) => {
      const [path, fill] = CREWS[crew] ?? [];
      return <path key={index} d={`M${10 * index - 5 * (miners.length - 1)} ${y}${path}`} fill={fill} />;
    });
  return (
    <svg viewBox={`${-half - 2} ${top - 3} ${2 * half + 4} ${35 - top}`} aria-hidden="true">
      <g fill="var(--thumbnail-floor)">
        <rect x="-6" y={top} width="12" height={-top} rx="5" />
        <rect x={-half} y="-7" width={2 * half} height="14" rx="3" />
        <rect x={-half} y="16" width={2 * half} height="13" rx="3" opacity=".4" />
      </g>
      <path
        d={Array.from({ length: cave }, (_, place) => `M0 ${-10 - 7 * place}h0`).join('')}
        stroke="#0005"
        stroke-width="4.5"
      />
      <path d="M-3 10l3 3 3-3" fill="none" stroke="#ffcf5c" stroke-width="1.8" />
      <g stroke="#1c1410" stroke-width=".9">
        {queue(start, 0)}
        {queue(goal, 22.5)}
      </g>
    </svg>
  );
}
