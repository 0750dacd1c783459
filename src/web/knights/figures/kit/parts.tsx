import './figures.css';
import type { ComponentChildren, JSX } from 'preact';

export const INK = 'var(--ink)';
export const STEEL = 'var(--slate-84)';
export const IRON = 'var(--dusk-68)';
export const WOOD = 'var(--brown-60)';
export const LEATHER = 'var(--brown-43)';
export const GOLD = 'var(--gold-90)';
export const BONE = 'var(--stone-97)';
export const MAW = 'var(--red-32)';
/** The figure's main colour, for its far side and for its belly. */
export const FAR = 'color-mix(in srgb, var(--hide) 62%, var(--purple-24))';
export const PALE = 'color-mix(in srgb, var(--hide) 45%, var(--stone-97))';

interface PartProps {
  d: string;
  /** The figure's main colour, unless it is given. */
  tone?: string;
}

/** The outline of an ellipse, or of a circle. */
export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

/** An outlined shape with a shaded side. It must be roughly convex. */
export function Mass({ d, tone }: PartProps): JSX.Element {
  return (
    <g style={{ '--tone': tone }}>
      <path class="shade" d={d} />
      <path class="lit" d={d} />
    </g>
  );
}

/** An outlined shape of one colour. */
export function Flat({ d, tone }: PartProps): JSX.Element {
  return <path class="flat" d={d} style={{ '--tone': tone }} />;
}

/** A marking, with no outline. */
export function Patch({ d, tone = INK }: PartProps): JSX.Element {
  return <path d={d} style={{ '--tone': tone }} />;
}

export function Line({ d, tone = INK, width = 2 }: PartProps & { width?: number | string }): JSX.Element {
  return <path class="stroke" d={d} style={{ '--tone': tone, strokeWidth: width }} />;
}

export function Shine({ d }: PartProps): JSX.Element {
  return <Line d={d} tone="var(--sheen-50)" width={2.5} />;
}

/** A thick outlined line: a leg, a tail or a haft. */
export function Limb({ d, tone = 'var(--hide)', width }: PartProps & { width: number }): JSX.Element {
  return (
    <>
      <Line d={d} width={`calc(${width}px + var(--outline))`} />
      <Line d={d} tone={tone} width={width} />
    </>
  );
}

/** Teeth, claws and spikes, whose outline is fine so that they stay sharp. */
export function Points({ d, tone = BONE }: PartProps): JSX.Element {
  return <path class="flat" d={d} style={{ '--tone': tone, '--outline': '2.6px' }} />;
}

interface Spot {
  x: number;
  y: number;
}

/** Open eyes, which give way to `shut` once their owner has fallen. */
export function Eyes({ shut, children }: { shut?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <g class="eyes-open">{children}</g>
      <g class="eyes-shut">{shut}</g>
    </>
  );
}

/** An eye under a scowl, which slopes down to the right, or to the left if `far`. */
export function Glare({ x, y, size = 1, far, tone = GOLD }: Spot & GlareProps): JSX.Element {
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

interface GlareProps {
  size?: number;
  far?: boolean;
  tone?: string;
}

/** The part that strikes. Turning it clockwise swings it about the joint at `x`, `y`. */
export function Strike({ x, y, children }: Spot & { children: ComponentChildren }): JSX.Element {
  return (
    <g class="strike" style={{ transformOrigin: `${x}px ${y}px` }}>
      {children}
    </g>
  );
}
