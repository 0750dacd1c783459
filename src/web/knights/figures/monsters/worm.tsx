import type { Body } from '../body.js';
import { BONE, FAR, Flat, Glare, Limb, Line, MAW, Mass, oval, PALE, Patch, Points, Shine, Strike } from '../parts.js';

export const worm: Body = {
  size: 1.8,
  gait: 'crawls',
  hide: '#b07098',
  brow: [58, 9],
  draw: () => (
    <>
      <Limb d="M8 90Q10 66 24 90" width={8} tone={FAR} />
      <Strike x={48} y={88}>
        <Points d="M34 70l-11-5l9-6ZM29 52l-11-8l12-3ZM31 34l-7-12l13 3ZM42 20l-1-13l11 8Z" />
        <Limb d="M50 82Q50 70 42 54Q36 30 60 28" width={24} />
        <Line d="M58 84Q58 68 51 54Q47 44 54 40" tone={PALE} width={7} />
        <Line d="M37 78q12 3 24-3M33 65q12 1 23-7M29 50q11 3 22-1M32 33q7 9 18 10" />
        <Shine d="M37 31q3-6 9-9" />
        <Mass d="M50 28Q52 8 78 9L82 52Q54 54 50 28Z" />
        <Flat d={oval(79, 31, 13, 20)} tone={PALE} />
        <Points d={oval(80, 31, 10, 17)} tone={MAW} />
        <Patch d={oval(80, 31, 4, 8)} />
        <Patch
          d="M77 15l3 10l3-10ZM77 47l3-10l3 10ZM72 20l5 8l-7-2ZM88 20l-5 8l7-2ZM70 35l7-1l-5 8ZM90 35l-7-1l5 8Z"
          tone={BONE}
        />
        <Glare x={60} y={24} size={0.75} />
      </Strike>
      <Mass d="M26 94L32 84L42 87L50 83L60 87L68 83L78 94Z" tone="#7a6f66" />
      <Flat d="M2 94l4-6l8 2l2 4ZM84 94l3-5l5 5Z" tone="#7a6f66" />
    </>
  ),
};
