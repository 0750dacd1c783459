import type { JSX } from 'preact';
import { BONE, Flat, GOLD, LEATHER, Line, Mass, oval, Patch, Points } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, Strike } from '../kit/parts.js';

/** The left wings and feeler. */
function Half(): JSX.Element {
  return (
    <>
      <Flat d="M47 48L16 52Q8 66 18 72L17 84L28 75Q44 74 47 48Z" tone={FAR} />
      <Points d={oval(27, 63, 4)} tone={GOLD} />
      <Mass d="M47 42Q28 18 0 20Q-1 32 5 38Q4 47 12 50Q16 57 47 53Z" />
      <Line d="M5 24Q6 40 16 49" tone={BONE} width={2.5} />
      <Points d={oval(25, 39, 7.5)} tone={GOLD} />
      <Patch d={oval(25, 39, 3.5)} />
      <Points d="M46 28Q30 24 29 5Q45 9 46 28Z" />
      <Line d="M46 28L32 9M36 15l-3 1M40 20l-4 1M37 15l1-4M41 21l1-5" width={1} />
    </>
  );
}

/** It is seen with its wings spread, as a moth is best known, and carries its lantern. */
export const moth: Body = {
  size: 0.85,
  gait: 'flies',
  hide: 'var(--purple-75)',
  brow: [50, 27],
  draw: () => (
    <>
      <Half />
      <g transform="matrix(-1 0 0 1 100 0)">
        <Half />
      </g>
      <Strike x={50} y={40}>
        <Patch d={oval(50, 82, 17)} tone="color-mix(in srgb, var(--gold-90) 25%, transparent)" />
        <Line d="M45 72Q50 58 55 72" />
        <Flat d="M43 76H57L56 90H44Z" tone="var(--gold-90)" />
        <Points d="M41 77L46 71H54L59 77ZM42 89H58V93H42Z" tone={LEATHER} />
        <Patch d="M50 79q5 7 0 8q-5-1 0-8Z" tone="var(--orange-69)" />
        <Mass d="M39 42H61L63 51L58 52L58 59L54 58L50 65L46 58L42 59L42 52L37 51Z" tone={BONE} />
        <Mass d={oval(51, 37, 12, 10.5)} tone={BONE} />
        <Glare x={46} y={37} size={0.95} tone="var(--red-71)" />
        <Glare x={57} y={37} size={0.95} tone="var(--red-71)" far />
      </Strike>
    </>
  ),
};
