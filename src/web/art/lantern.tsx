import type { JSX } from 'preact';
import { Glow, inked, type Placed, Prop } from './drawing.js';

interface LanternProps extends Placed {
  /** The lantern hangs from a chain of this length. */
  chain?: number;
  /** The light reaches this far. Pass 0 to draw no light. */
  glow?: number;
  out?: boolean;
}

/** The lantern's origin is its flame. The top of its ring is 26 units above the flame, and its foot is 17 below. */
export function Lantern({ chain = 0, glow = 58, out, ...at }: LanternProps): JSX.Element {
  return (
    <Prop {...at}>
      {!out && <Glow radius={glow} />}
      {chain > 0 && <path d={`M0-26v-${chain}`} class={inked} stroke-dasharray="5 3.5" />}
      <g class={inked}>
        <circle cy="-22" r="4.5" fill="none" />
        <path d="M-9-11h18l3 22h-24z" fill={out ? 'var(--slate-51)' : 'var(--gold-90)'} />
        <path d="M-12-10q2-9 12-9t12 9zM-14 11h28l-3 6h-22z" fill="var(--orange-66)" />
      </g>
      <path d="M-7-13q2-3 6-3.5" fill="none" stroke="var(--sand-83)" stroke-width="1.5" />
      {out ? (
        <path d="M0 9v-4l2-2" class={inked} fill="none" />
      ) : (
        <path d="M0-7q10 13 0 15-10-2 0-15" fill="var(--stone-97)" />
      )}
    </Prop>
  );
}
