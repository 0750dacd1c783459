import { Flat, Limb, Line, Mass, oval, Patch, Points } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, MAW, Strike } from '../kit/parts.js';

export const bat: Body = {
  size: 0.72,
  gait: 'flies',
  hide: 'var(--purple-53)',
  brow: [54, 30],
  draw: () => (
    <>
      <Flat d="M60 50Q72 20 90 18Q100 38 97 60Q90 50 85 62Q77 54 64 68Z" tone={FAR} />
      <Flat d="M46 50Q34 16 14 14Q0 36 3 62Q12 50 19 64Q28 54 44 70Z" tone={FAR} />
      <Line d="M46 50Q34 18 14 15Q18 40 19 60M88 20L85 58" tone="var(--hide)" width={2.5} />
      <Limb d="M48 74l-3 9M58 74l2 9" width={2.5} />
      <Mass d={oval(53, 63, 12, 14)} />
      <Strike x={52} y={58}>
        <Flat d="M42 40L38 16L54 32ZM58 32L72 16L70 42Z" />
        <Mass d={oval(56, 44, 16, 14)} />
        <Patch d="M50 49Q60 53 69 48Q62 62 50 49Z" tone={MAW} />
        <Points d="M52 51l2 8l3-7ZM63 52l2 7l2-9Z" />
        <Glare x={52} y={41} size={0.9} />
        <Glare x={65} y={41} size={0.8} far />
      </Strike>
    </>
  ),
};
