import type { JSX } from 'preact';
import { TUNNEL_LEVELS } from '../../games/tunnel/rules/levels.js';
import { findLevel, type Level } from '../../puzzle/levels.js';
import { Emblem } from './crew/badge.js';
import { lookOf } from './crew/crews.js';
import { Head } from './crew/miner.js';
import { Bars, DARK_WOOD, OUTLINE, WOOD } from './scene/scenery/drawing.js';

/** From one miner to the next. */
const PITCH = 68;

/** A level in miniature: the queue at the start under its cave, and below it the goal. */
export function TunnelThumbnail({ level }: Level): JSX.Element {
  const { start, goal, cave } = findLevel(TUNNEL_LEVELS, level);
  const half = Math.max((PITCH * start.length) / 2 + 24, 170);
  const across = (index: number): number => PITCH * (index - (start.length - 1) / 2);
  return (
    <svg viewBox={`${-half} -215 ${2 * half} 290`} {...OUTLINE} aria-hidden="true">
      <path d="M-999-999H999V999H-999z" fill="var(--thumbnail-floor)" />
      <path d={`M${-30 * cave - 14}-140v-30q0-34 34-34h${60 * cave - 40}q34 0 34 34v30z`} fill="var(--slate-49)" />
      {Array.from({ length: cave }, (_, place) => (
        <circle
          key={place}
          cx={60 * place - 30 * (cave - 1)}
          cy="-172"
          r="15"
          fill="color-mix(in srgb, var(--sand-93) 53%, transparent)"
          stroke="none"
        />
      ))}
      <path d="M-999-140H999V0H-999z" fill="var(--brown-41)" />
      <Bars d={`M${10 - half}-140V0M${half - 10}-140V0M-999-140H999M-999 0H999`} colour={WOOD} width={9} />
      {[...start].map((crew, index) => (
        <g key={index} transform={`translate(${across(index)} 22) scale(.95)`}>
          <path d="M-19-70h38q9 22 7 42h-52q-2-20 7-42z" fill={lookOf(crew).coat} />
          <Head look={lookOf(crew)} />
        </g>
      ))}
      <rect x={across(0) - 36} y="16" width={PITCH * goal.length + 4} height="54" rx="10" fill={DARK_WOOD} />
      {[...goal].map((crew, index) => (
        <g key={index} transform={`translate(${across(index)} 43) scale(1.15)`}>
          <Emblem crew={crew} fill={lookOf(crew).coat} />
        </g>
      ))}
    </svg>
  );
}
