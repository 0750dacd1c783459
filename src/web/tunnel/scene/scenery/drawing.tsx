import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { Drawing, INK } from '../../../art/drawing.js';
import styles from './scenery.module.css';

export const DARK_WOOD = 'var(--brown-43)';

export type MinePoint = readonly [x: number, y: number];

/** Returns the multiples of `step` that lie between two numbers. */
export function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Returns SVG path data for a line through the points. Put the SVG command M or L before it. */
export function through(points: readonly MinePoint[]): string {
  return points.map(([x, y]) => `${Math.round(x)} ${Math.round(y)}`).join('L');
}

/** Makes an SVG drawing in which every shape has a thick outline by default. */
export function MineDrawing({ viewBox, children }: { viewBox: string; children: ComponentChildren }): JSX.Element {
  return (
    <Drawing viewBox={viewBox} fill="none" stroke={INK} stroke-width="4" style={{ '--outline': '7px' }}>
      {children}
    </Drawing>
  );
}

/** Draws soft light around a point. `MineScenery` defines the gradient. */
export function MineLight({ x = 0, y, radius }: { x?: number; y: number; radius: number }): JSX.Element {
  return <circle cx={x} cy={y} r={radius} fill="url(#mine-light)" stroke="none" />;
}

interface LayerProps extends Pick<DOMRect, 'x' | 'y' | 'width' | 'height'> {
  class?: string;
  'data-tap'?: string;
  children: ComponentChildren;
}

/** Draws a rectangle of the mine as its own SVG. Each moving part gets one, so the rest need not be repainted. */
export function Layer({ x, y, width, height, class: extra, children, ...rest }: LayerProps): JSX.Element {
  const style = { '--x': x, '--y': y, '--width': width, '--height': height };
  return (
    <div class={clsx(styles.layer, extra)} style={style} {...rest}>
      <MineDrawing viewBox={`${x} ${y} ${width} ${height}`}>{children}</MineDrawing>
    </div>
  );
}
