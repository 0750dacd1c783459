// Every knight and monster is drawn facing right, in a square of 100 units with the ground at y = 96. A fighter shuts
// its eyes and drops its weapon when it is inside an element that has the attribute `data-fallen`.

import { clsx } from 'clsx';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Drawing, GOLD, Line, oval, Patch, Points } from '../../../art/drawing.js';
import styles from './parts.module.css';

export const MAW = 'var(--red-32)';
/** DARK is a darker shade of the fighter's main colour, for its far side. PALE is a lighter shade, for its belly. */
export const DARK = 'color-mix(in srgb, var(--hide) 62%, var(--purple-24))';
export const PALE = 'color-mix(in srgb, var(--hide) 45%, var(--stone-97))';

export const { whileStanding, whenFallen } = styles;

export interface Body {
  /** This is the monster's size compared with a knight, whose size is 1. */
  readonly size: number;
  /** This says how the monster moves. A monster with no `gait` stands on the ground. */
  readonly gait?: 'flies' | 'floats' | 'oozes';
  /** The monster has this colour, unless its name suggests another. */
  readonly hide: string;
  /** If the monster is the lord (the final enemy), its crown is drawn at this point. */
  readonly brow: readonly [x: number, y: number];
  draw(): JSX.Element;
}

export function Figure({ class: extra, ...rest }: Omit<ComponentProps<typeof Drawing>, 'viewBox'>): JSX.Element {
  return <Drawing {...rest} class={clsx(styles.figure, extra)} viewBox="0 0 100 100" />;
}

/** The children are the open eyes. `shut` is shown instead when the fighter has been defeated. */
export function Eyes({ shut, children }: { shut?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <g class={whileStanding}>{children}</g>
      <g class={whenFallen}>{shut}</g>
    </>
  );
}

interface GlareProps {
  x: number;
  y: number;
  size?: number;
  far?: boolean;
  tone?: string;
}

/** Draws an angry eye. Its eyebrow slopes down to the right, or to the left if this is the `far` eye. */
export function Glare({ x, y, size = 1, far, tone = GOLD }: GlareProps): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${far ? -size : size} ${size})`}>
      <Eyes shut={<Line d="M-3-3L4 4M4-3L-3 4" width={2.2} />}>
        <Points d="M-4-3L5 1Q3 5-1 4T-4-3Z" tone={tone} />
        <Patch d={oval(far ? -0.5 : 1, 1, 1.2, 2.2)} />
        <Line d="M-6-5L6 0" width={2.4} />
      </Eyes>
    </g>
  );
}

/** Groups the arm or the head that attacks. The battle's CSS finds it by `data-strike`, and rotates it around x, y. */
export function Strike({ x, y, children }: { x: number; y: number; children: ComponentChildren }): JSX.Element {
  return (
    <g data-strike style={{ transformOrigin: `${x}px ${y}px` }}>
      {children}
    </g>
  );
}
