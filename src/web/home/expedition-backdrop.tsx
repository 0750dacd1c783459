import type { JSX } from 'preact';
import { Glow, inked } from '../art/drawing.js';

const SHADOW = 'var(--purple-24)';

/** Draws a ledge in lantern light, and the lord rising out of the fire behind it. */
export function ExpeditionBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--purple-34)" />
      <circle cx="160" cy="128" r="146" fill="var(--wine-43)" />
      <circle cx="160" cy="128" r="120" fill="var(--red-55)" />
      <circle cx="160" cy="128" r="98" fill="var(--orange-69)" />
      <circle cx="160" cy="128" r="78" fill="var(--gold-81)" />
      <Half />
      <g transform="matrix(-1 0 0 1 320 0)">
        <Half />
      </g>
      <path d="M137 48l-5-27 15 12 13-21 13 21 15-12-5 27q-23-6-46 0z" fill="var(--gold-90)" class={inked} />
      <path d="M170 35l3 1 12-9-4 18-11-2z" fill="var(--gold-71)" />
      <path d="M160 29l5 6-5 6-5-6z" fill="var(--red-62)" />
      <path d="M133 91l10 4 5 7 6-5 6 7 6-7 6 5 5-7 10-4-7 17-7-3-6 10-7-5-7 5-6-10-7 3z" fill="var(--orange-75)" />
      <path d="M-4 170l52-5 34 5 60-4 70 3 48-4 64 5v54H-4z" fill="var(--brown-50)" class={inked} />
      <ellipse cx="175" cy="200" rx="135" ry="27" fill="var(--sand-72)" />
      <ellipse cx="200" cy="201" rx="80" ry="18" fill="var(--sand-83)" />
      <path d="M60 184h14M112 214h12M196 213h16M250 186h10" stroke="var(--brown-50)" stroke-width="3" />
      <Glow x={240} y={192} radius={62} />
    </>
  );
}

/** Draws the left half of the cavern and of the lord. The right half is its mirror image. */
function Half(): JSX.Element {
  return (
    <>
      <path
        d="M0 0h112L98 10 90 30 80 14 66 22 56 62 46 34 30 48l-6 40h14v12h12v12h12v12h12v50H0z"
        fill="var(--purple-28)"
      />
      <path d="M24 88h14M38 100h12M50 112h12M62 124h12" stroke="var(--orange-69)" stroke-width="2.5" />
      <path d="M132 72Q92 70 94 24q12 28 42 28z" fill="var(--sand-91)" class={inked} />
      <path d="M130 70Q100 68 96 38q10 22 35 24z" fill="var(--sand-69)" />
      <path d="M161 42q-42 0-42 40l3 16-14-2-14-16-2 22-20-8 8 22q-16 24-14 60h95z" fill={SHADOW} />
      <path d="M123 76q1-18 13-26M84 118q12-14 36-13" fill="none" stroke="var(--purple-42)" stroke-width="3" />
      <Glow x={142} y={76} radius={20} colour="var(--red-71)" />
      <path d="M129 66q16 3 25 15-23 5-25-15" fill="var(--gold-90)" />
      <path d="M142 72v8" stroke={SHADOW} stroke-width="3" />
      <path d="M72 66l2 4-2 4-2-4zM58 92l2 3-2 3-2-3zM112 26l2 3-2 3-2-3z" fill="var(--gold-90)" />
    </>
  );
}
