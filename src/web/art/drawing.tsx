/**
 * The art folder holds the pictures that more than one screen shows, and this file holds the parts they are made of.
 * A picture is a `Drawing`, which is an SVG element. A prop, such as a lantern, is placed in it at a point.
 * The shapes below read two CSS variables: `--hide` is the colour of a shape that has no `tone`, and `--outline` is
 * the width of the outline. Every colour comes from palette.css.
 */
import { clsx } from 'clsx';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import styles from './drawing.module.css';

export const INK = 'var(--ink)';
export const STEEL = 'var(--slate-84)';
export const IRON = 'var(--dusk-68)';
export const WOOD = 'var(--brown-60)';
export const LEATHER = 'var(--brown-43)';
export const GOLD = 'var(--gold-90)';
export const BONE = 'var(--stone-97)';

/** This CSS class gives a thin outline to any SVG shape or group. */
export const inked = styles.inked;

interface DrawingProps extends Omit<ComponentProps<'svg'>, 'class'> {
  viewBox: string;
  class?: string;
}

/** Draws an SVG picture that screen readers skip. The picture keeps its colours in high-contrast mode. */
export function Drawing({ class: extra, children, ...attributes }: DrawingProps): JSX.Element {
  return (
    <svg class={clsx(styles.drawing, extra)} aria-hidden="true" {...attributes}>
      {children}
    </svg>
  );
}

export interface Placed {
  x?: number;
  y?: number;
  size?: number;
}

/** Moves its children to x, y and scales them by `size`. The children do not inherit the drawing's outline. */
export function Prop({ x = 0, y = 0, size = 1, children }: Placed & { children: ComponentChildren }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke="none">
      {children}
    </g>
  );
}

/** Draws light as see-through rings, which are faster to paint than a blur. */
export function Glow({ radius, colour = 'var(--gold-82)', ...at }: Placed & GlowProps): JSX.Element {
  return (
    <Prop {...at}>
      <g fill={colour} opacity=".5">
        {[1, 0.78, 0.58, 0.4].map((share) => (
          <circle key={share} r={radius * share} fill-opacity={0.4 - share * 0.29} />
        ))}
      </g>
    </Prop>
  );
}

interface GlowProps {
  radius: number;
  colour?: string;
}

/** Returns the path data of an ellipse, or of a circle if `down` is left out. */
export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

interface ShapeProps {
  d: string;
  tone?: string;
}

/** Draws an outlined shape with a shaded side. The shape must not curve far inward, or the shade looks wrong. */
export function Mass({ d, tone }: ShapeProps): JSX.Element {
  return (
    <g style={{ '--tone': tone }}>
      <path class={styles.shade} d={d} />
      <path class={styles.lit} d={d} />
    </g>
  );
}

export function Flat({ d, tone }: ShapeProps): JSX.Element {
  return <path class={styles.flat} d={d} style={{ '--tone': tone }} />;
}

export function Patch({ d, tone = INK }: ShapeProps): JSX.Element {
  return <path class={styles.patch} d={d} style={{ '--tone': tone }} />;
}

export function Line({ d, tone = INK, width = 2 }: ShapeProps & { width?: number | string }): JSX.Element {
  return <path class={styles.line} d={d} style={{ '--tone': tone, strokeWidth: width }} />;
}

export function Shine({ d }: ShapeProps): JSX.Element {
  return <Line d={d} tone="var(--sheen-50)" width={2.5} />;
}

/** Draws a thick outlined line, such as a leg, a tail or a wooden beam. */
export function Limb({ d, tone = 'var(--hide)', width }: ShapeProps & { width: number }): JSX.Element {
  return (
    <>
      <Line d={d} width={`calc(${width}px + var(--outline, 5px))`} />
      <Line d={d} tone={tone} width={width} />
    </>
  );
}

/** Draws teeth, claws or spikes. Their outline is thin, so that they look sharp. */
export function Points({ d, tone = BONE }: ShapeProps): JSX.Element {
  return <path class={styles.flat} d={d} style={{ '--tone': tone, '--outline': '2.6px' }} />;
}

/** Returns a number from 0 to 1 that looks random, but is always the same for the same arguments. */
export function noise(a: number, b = 0): number {
  return Math.abs(Math.sin(a * 12.99 + b * 78.23 + 1) * 43758.5) % 1;
}
