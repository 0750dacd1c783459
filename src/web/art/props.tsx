// A prop is a small object, such as a lantern, that several pictures share. Most props have their base at y = 0.

import type { JSX } from 'preact';
import { Flat, Glow, GOLD, inked, Line, Mass, oval, Patch, type Placed, Prop, WOOD } from './drawing.js';

interface LanternProps extends Placed {
  chain?: number;
  /** The light reaches this far. Pass 0 to draw no light. */
  glow?: number;
  out?: boolean;
}

/** Draws a lantern with its flame at x, y. The top of its ring is 26 units above the flame, and its base 17 below. */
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

const SHARDS = ['rotate(-34) scale(.7)', 'rotate(36) scale(.62)', 'rotate(4)'];

export function Crystals({ colour, ...at }: Placed & { colour: string }): JSX.Element {
  return (
    <Prop {...at}>
      <Glow y={-18} radius={44} colour={colour} />
      {SHARDS.map((transform) => (
        <g key={transform} transform={transform}>
          <path d="M-6 0l-3-34 9-12 9 12-3 34z" fill={colour} class={inked} />
          <path d="M1-1v-42l7 9-3 33z" fill="var(--purple-24)" opacity=".3" />
          <path d="M-5-32l1 12" stroke="var(--white)" stroke-width="2" opacity=".8" />
        </g>
      ))}
      <path d="M-19 4q2-9 11-7 8-5 14 0 11-2 13 7z" fill="var(--dusk-48)" class={inked} />
    </Prop>
  );
}

const CAPS = ['translate(15) rotate(14) scale(.65)', 'rotate(-6)'];

export function Mushrooms({ colour, ...at }: Placed & { colour: string }): JSX.Element {
  return (
    <Prop {...at}>
      {CAPS.map((transform) => (
        <g key={transform} transform={transform}>
          <path d="M-3-16l-2 15q5 3 10 0l-2-15" fill="var(--sand-91)" class={inked} />
          <path d="M-15-16q1-15 15-15t15 15q-15 5-30 0" fill={colour} class={inked} />
          <path d="M-7-22h.1M1-26h.1M7-20h.1" stroke="var(--stone-97)" stroke-width="4" />
        </g>
      ))}
    </Prop>
  );
}

export function Gold(at: Placed): JSX.Element {
  return (
    <Prop {...at}>
      <path d="M-32 0q2-9 11-10 3-10 12-10 8-10 17 0 9 1 12 10 10 1 12 10z" fill="var(--gold-90)" class={inked} />
      <path d="M4-1q9-6 5-17 7 2 10 9 9 1 11 8z" fill="var(--gold-71)" />
      <path
        d="M-20-5q3 2 6 0M-10-12q3 2 6 0M-5-5q3 2 6 0M12-5q3 2 6 0"
        fill="none"
        stroke="var(--brown-60)"
        stroke-width="1.5"
      />
      <path d="M-13-32l1.5 4.5 4.5 1.5-4.5 1.5-1.5 4.5-1.5-4.5-4.5-1.5 4.5-1.5z" fill="var(--stone-97)" />
    </Prop>
  );
}

export function Bones(at: Placed): JSX.Element {
  return (
    <Prop {...at}>
      <g class={inked} fill="var(--sand-91)">
        <path d="M-10-24q-13 0-13-16 6 8 17 7zM10-24q13 0 13-16-6 8-17 7z" fill="var(--stone-75)" />
        <path d="M-7 0v-6q-8-2-8-12 0-15 15-15t15 15q0 10-8 12v6z" />
      </g>
      <path d="M-6-17v1M6-17v1" stroke="var(--ink)" stroke-width="7" />
      <path d="M-2.5 0v-4M2.5 0v-4M0-10v-1" stroke="var(--ink)" stroke-width="1.5" />
    </Prop>
  );
}

/** Draws the frame and wheel that stand over a mine shaft. */
export function Headframe(at: Placed): JSX.Element {
  return (
    <Prop {...at}>
      <g class={inked} fill="var(--brown-60)">
        <path d="M0-36V6" />
        <circle cy="-42" r="15" fill="var(--dusk-68)" />
        <circle cy="-42" r="10" fill="var(--slate-40)" />
        <path d="M-10-42h20M0-52v20" stroke="var(--slate-84)" />
        <path d="M-28 4l17-40h8l-16 40zM28 4l-17-40h-8l16 40z" />
        <path d="M-20-38h40v8h-40zM-34 0h68v8h-68z" fill="var(--sand-72)" />
      </g>
    </Prop>
  );
}

/** Draws an open chest of gold, in a square of 100 units whose top left corner is the origin. */
export function Chest(at: Placed): JSX.Element {
  return (
    <Prop {...at}>
      <Flat d="M22 58L16 34Q18 22 30 22H70Q82 22 84 34L78 58Z" tone={WOOD} />
      <Patch d="M27 56L23 34H77L73 56Z" tone="var(--stone-27)" />
      <Flat d="M22 62Q26 48 37 50Q48 36 60 48Q74 46 78 62Z" tone={GOLD} />
      <Mass d="M18 62H82L79 94H21Z" tone={WOOD} />
      <Line d="M30 64V92M70 64V92M20 64H80" tone={GOLD} width={5} />
      <Flat d={`M45 66H55V79H45Z${oval(12, 92, 6, 2.5)}${oval(87, 92, 7, 2.5)}`} tone={GOLD} />
      <Line d="M50 71v4" width={3} />
      <Patch d="M60 28l2 8l8 2l-8 2l-2 8l-2-8l-8-2l8-2Z" tone="var(--white)" />
    </Prop>
  );
}
