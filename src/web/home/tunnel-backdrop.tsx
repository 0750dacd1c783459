import type { JSX } from 'preact';
import { inked, Prop } from '../art/drawing.js';
import { Lantern } from '../art/lantern.js';

/** Draws a timbered gallery that runs away into the hill, with a tub of coal on its rails. */
export function TunnelBackdrop(): JSX.Element {
  return (
    <>
      <path d="M0 0h320v220H0z" fill="var(--stone-36)" />
      <path
        d="M0 34q80-22 160-14t160-8v14q-80 18-160 10T0 50zM0 110l44-8v14l-44 10zM320 90l-44 8v16l44-6z"
        fill="var(--stone-27)"
      />
      <path d="M48 176V58h224v118z" fill="var(--brown-51)" />
      <path d="M96 160V80h128v80z" fill="var(--brown-41)" />
      <path d="M128 150V98h64v52z" fill="var(--stone-27)" />
      <path d="M146 146v-24a1 1 0 0 1 28 0v24z" fill="var(--gold-90)" />
      <path d="M0 182l48-8 84-30h56l84 30 48 8v38H0z" fill="var(--brown-62)" />
      <path d="M148 144h24l84 76H64z" fill="var(--sand-72)" />
      <path d="M146 151h28M137 161h46M124 175h72M108 192h104M90 212h140" stroke="var(--brown-43)" stroke-width="5" />
      <g fill="none">
        <path d="M154 145l-52 78M166 145l52 78" stroke="var(--ink)" stroke-width="6" />
        <path d="M154 145l-52 78M166 145l52 78" stroke="var(--slate-84)" stroke-width="2.5" />
      </g>
      <Timbers y={148} size={0.34} wood="var(--brown-43)" />
      <Timbers y={160} size={0.62} wood="var(--brown-51)" />
      <Timbers y={182} size={1} wood="var(--brown-62)" />
      <Lantern x={160} y={82} size={0.85} chain={2} />
      <Prop x={252} y={188}>
        <g class={inked}>
          <path d="M-24-34q0-10 10-9 4-10 14-5 10-5 14 5 10 0 10 9z" fill="var(--slate-32)" />
          <path d="M-26-30h52l-6 26h-40z" fill="var(--dusk-68)" />
          <path d="M-29-36h58v7h-58z" fill="var(--slate-84)" />
          <circle cx="-13" cy="-2" r="7" fill="var(--dusk-48)" />
          <circle cx="13" cy="-2" r="7" fill="var(--dusk-48)" />
        </g>
        <path d="M-11-42l4-3M5-44h4M-18-23h.1M0-23h.1M18-23h.1" stroke="var(--slate-93)" stroke-width="2.5" />
      </Prop>
      <path d="M14 196q2-14 14-12 6-12 18-4 12 2 12 16z" fill="var(--slate-32)" class={inked} />
      <path d="M24 188l4-1M36 183h5" stroke="var(--dusk-68)" stroke-width="2.5" />
    </>
  );
}

function Timbers({ y, size, wood }: { y: number; size: number; wood: string }): JSX.Element {
  return (
    <Prop x={160} y={y} size={size}>
      <g class={inked} fill={wood}>
        <path d="M-100-92l32-34h14l-46 48zM100-92l-32-34h-14l46 48z" />
        <path d="M-114 0l6-126h16l-4 126zM114 0l-6-126h-16l4 126z" />
        <path d="M-120-140h240v17h-240z" />
      </g>
      <path d="M-80-133h44M20-130h56M-103-70l-1 36M102-96l1 30" stroke="var(--shade-20)" stroke-width="2" />
      <path d="M-100-131h.1M100-131h.1" stroke="var(--ink)" stroke-width="5" />
    </Prop>
  );
}
