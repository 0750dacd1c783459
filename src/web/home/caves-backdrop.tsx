import type { JSX } from 'preact';
import { Crystals } from '../art/crystals.js';
import { Glow, inked, Prop } from '../art/drawing.js';
import { Gold } from '../art/gold.js';
import { Mushrooms } from '../art/mushrooms.js';

/** Draws a grotto, with the treasure on a ledge and a teleport in the wall. */
export function CavesBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--slate-34)" />
      <path d="M30 170Q20 40 160 26t134 144z" fill="var(--blue-44)" />
      <path d="M92 170Q84 58 178 50t86 120z" fill="var(--teal-57)" />
      <path
        d="M128 170l8-62 7-14 8 76zM250 170l6-90 10-20 12 110zM112 30l12 56 12-60zM222 30l12 42 12-34z"
        fill="var(--blue-44)"
      />
      <path
        d="M0 0h320v120l-18-48-14 22-16-54-28-12-12 26-14-32-34-4-10 24-12-24-40 8-12 40-14-32-30 16-14 56-12-24L0 130z"
        fill="var(--slate-24)"
      />
      <Prop x={102} y={110}>
        <Glow radius={52} colour="var(--purple-77)" />
        <ellipse rx="22" ry="27" fill="var(--purple-32)" class={inked} />
        <path
          d="M0 1c6-5-3-12-8-4s3 17 11 12 8-23-4-25-18 14-14 23"
          fill="none"
          stroke="var(--purple-83)"
          stroke-width="3.5"
        />
      </Prop>
      <path d="M150 165l8-34 14-14h74l16 12 14 36z" fill="var(--slate-51)" class={inked} />
      <path d="M161 131l12-12h72l13 10-36 5z" fill="var(--sand-78)" />
      <path d="M224 136l36-5 12 32h-40z" fill="var(--slate-40)" />
      <Prop x={204} y={124}>
        <Glow y={-26} radius={66} />
        <g class={inked}>
          <path d="M-22-24l-3-20q25-14 50 0l-3 20z" fill="var(--brown-43)" />
          <path d="M-18-26l-2-15q20-9 40 0l-2 15z" fill="var(--brown-31)" stroke="none" />
        </g>
        <Gold x={0} y={-21} size={0.66} />
        <path d="M-24-22h48l-2 24h-44z" fill="var(--brown-60)" class={inked} />
        <path d="M-15-20v20M15-20v20" stroke="var(--gold-90)" stroke-width="4" stroke-linecap="butt" />
        <path d="M-4-22h8v10h-8z" fill="var(--gold-90)" class={inked} />
      </Prop>
      <path d="M-4 158q60-10 120-2t208 0v68H-4z" fill="var(--stone-56)" class={inked} />
      <ellipse cx="160" cy="192" rx="122" ry="25" fill="var(--sand-67)" />
      <path d="M70 176h14M128 168h9M196 208h16M104 208h8M222 172h10" stroke="var(--brown-50)" stroke-width="3" />
      <path d="M246 208q2-16 34-18t46 14v20h-68z" fill="var(--slate-15)" class={inked} />
      <path d="M250 205q6-12 30-13t40 10v9q-34-18-70-6" fill="var(--brown-42)" />
      <Crystals x={58} y={172} size={0.95} colour="var(--teal-82)" />
      <Mushrooms x={258} y={174} size={0.7} colour="var(--orange-69)" />
    </>
  );
}
