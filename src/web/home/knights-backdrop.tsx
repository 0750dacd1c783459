import type { JSX } from 'preact';
import { Bones } from '../art/bones.js';
import { Glow, inked } from '../art/drawing.js';
import { Gold } from '../art/gold.js';

/** Draws the gate of the lord's keep, across a river of fire. Two eyes look out of the gate. */
export function KnightsBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--wine-26)" />
      <Glow x={160} y={140} radius={190} colour="var(--red-68)" />
      <path
        d="M0 0h320v96l-20-44-14 20-20-50-30-6-10 20-12-24H104L92 40 80 18l-28 8-16 52-14-24L0 104z"
        fill="var(--dusk-21)"
      />
      <g class={inked} fill="var(--dusk-41)">
        <path d="M96 156V46h14v9h12v-9h14v9h14V42h20v13h14v-9h14v9h12v-9h14v110z" />
        <path d="M60 156l4-82h36l4 82zM216 156l4-82h36l4 82z" fill="var(--dusk-48)" />
        <path d="M57 76l25-46 25 46zM213 76l25-46 25 46z" fill="var(--red-50)" />
        <path d="M78 110V98a1 1 0 0 1 8 0v12zM234 110V98a1 1 0 0 1 8 0v12z" fill="var(--gold-90)" />
        <path d="M114 156v-44a1 1 0 0 1 92 0v44z" fill="var(--dusk-58)" />
        <path d="M124 156v-44a1 1 0 0 1 72 0v44z" fill="var(--slate-15)" />
      </g>
      <path d="M82 34l22 40H86zM238 34l22 40h-18zM92 78h7l3 76h-9zM248 78h7l3 76h-9z" fill="var(--ink)" opacity=".28" />
      <path
        d="M68 124h12M76 138h12M224 126h12M230 140h12M104 66h12M202 68h12"
        stroke="var(--dusk-33)"
        stroke-width="2.5"
      />
      <path d="M135 108q14 2 20 14-18 4-20-14M185 108q-14 2-20 14 18 4 20-14" fill="var(--gold-90)" />
      <path d="M145 113v7M175 113v7" stroke="var(--slate-15)" stroke-width="3" />
      <path d="M138 84v12M149 79v14M160 77v17M171 79v14M182 84v12M134 89h52" stroke="var(--dusk-48)" stroke-width="3" />
      <Bones x={160} y={73} size={0.6} />
      <path d="M-4 154h328v30H-4z" fill="var(--orange-75)" class={inked} />
      <path d="M14 163h30M66 168h26M228 163h26M276 168h30" stroke="var(--gold-90)" stroke-width="3.5" />
      <path d="M126 154h68l14 28h-96z" fill="var(--brown-60)" class={inked} />
      <path d="M143 155l-6 24M160 155v24M177 155l6 24" stroke="var(--brown-43)" stroke-width="2" />
      <path d="M-4 178l44-4 30 4 50-2h84l40 2 36-4 44 4v46H-4z" fill="var(--dusk-43)" class={inked} />
      <ellipse cx="160" cy="200" rx="120" ry="17" fill="var(--brown-50)" />
      <path d="M70 196h14M196 210h16M112 210h8M222 190h10" stroke="var(--dusk-33)" stroke-width="3" />
      <Gold x={258} y={196} size={0.7} />
      <Bones x={56} y={200} size={0.6} />
    </>
  );
}
