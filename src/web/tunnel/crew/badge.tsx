import type { JSX } from 'preact';
import { lookOf } from './crews.js';

/** A crew's shape and letter, about the origin of a drawing. */
export function Emblem({ crew, fill }: { crew: string; fill: string }): JSX.Element {
  const { badge, letter } = lookOf(crew);
  return (
    <g stroke="var(--ink)" stroke-linejoin="round" stroke-linecap="round">
      <path class="crew-shape" d={badge} fill={fill} stroke-width="3" />
      <path d={letter} fill="none" stroke-width="4" />
    </g>
  );
}

export function Badge({ crew }: { crew: string }): JSX.Element {
  return (
    <svg viewBox="-23 -23 46 46" overflow="visible" aria-hidden="true">
      <Emblem crew={crew} fill={lookOf(crew).coat} />
    </svg>
  );
}
