import { BONE, Flat, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { Glare, PALE, Strike } from '../kit/parts.js';

export const slime: Body = {
  size: 0.95,
  gait: 'oozes',
  hide: 'var(--green-71)',
  brow: [54, 30],
  draw: () => (
    <>
      <Flat d={oval(6, 91, 3, 2.5) + oval(22, 30, 3) + oval(30, 19, 1.5)} />
      <Strike x={50} y={92}>
        <Mass d="M14 94Q8 86 18 80Q20 32 52 28Q86 28 86 78Q98 86 92 94Z" />
        <Patch d={oval(30, 76, 4) + oval(37, 85, 2.5) + oval(29, 64, 2)} tone={PALE} />
        <Line d="M38 70l-6-16" tone="var(--sheen-30)" width={3} />
        <Shine d="M30 50q5-13 16-15" />
        <Flat d="M47 68Q64 62 80 66Q80 84 64 84Q49 84 47 68Z" tone="var(--green-30)" />
        <Points d="M51 67l4 9l3-10ZM62 65l3 8l3-8ZM72 66l3 9l3-8ZM58 83l3-6l3 7ZM67 83l3-6l2 5Z" tone={PALE} />
        <Glare x={54} y={50} size={1.4} tone={BONE} />
        <Glare x={74} y={50} size={1.1} tone={BONE} far />
      </Strike>
    </>
  ),
};
