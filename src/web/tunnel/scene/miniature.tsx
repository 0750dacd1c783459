import type { JSX } from 'preact';
import type { TunnelSetup } from '../../../games/tunnel/rules/setup.js';
import { Limb, WOOD } from '../../art/drawing.js';
import { CrewBadge, lookOfCrew, MinerHead } from '../crew/miner.js';
import { DARK_WOOD, MineDrawing, multiples } from './scenery/drawing.js';

/** The miners stand this far apart. */
const PITCH = 68;

/** Draws a queue under its cave, and the goal below the queue, as one SVG element of any size. */
export function TunnelMiniature({ start, goal, cave = 1 }: TunnelSetup): JSX.Element {
  const half = Math.max((PITCH * start.length) / 2 + 24, 170);
  const across = (index: number): number => PITCH * (index - (start.length - 1) / 2);
  return (
    <MineDrawing viewBox={`${-half} -215 ${2 * half} 290`}>
      <path d="M-999-999H999V999H-999z" fill="var(--thumbnail-floor, var(--sand-67))" />
      <path d={`M${-30 * cave - 14}-140v-30q0-34 34-34h${60 * cave - 40}q34 0 34 34v30z`} fill="var(--slate-49)" />
      {multiples(60, 0, 60 * (cave - 1)).map((x) => (
        <circle key={x} cx={x - 30 * (cave - 1)} cy="-172" r="15" fill="var(--sand-93)" opacity=".53" stroke="none" />
      ))}
      <path d="M-999-140H999V0H-999z" fill="var(--brown-41)" />
      <Limb d={`M${10 - half}-140V0M${half - 10}-140V0M-999-140H999M-999 0H999`} tone={WOOD} width={9} />
      {[...start].map((crew, index) => (
        <g key={index} transform={`translate(${across(index)} 22) scale(.95)`}>
          <path d="M-19-70h38q9 22 7 42h-52q-2-20 7-42z" fill={lookOfCrew(crew).coat} />
          <MinerHead crew={crew} />
        </g>
      ))}
      <rect x={across(0) - 36} y="16" width={PITCH * goal.length + 4} height="54" rx="10" fill={DARK_WOOD} />
      {[...goal].map((crew, index) => (
        <g key={index} transform={`translate(${across(index)} 43) scale(1.15)`}>
          <CrewBadge crew={crew} />
        </g>
      ))}
    </MineDrawing>
  );
}
