import { Flat, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, MAW, PALE, Strike } from '../kit/parts.js';

export const worm: Body = {
  size: 1.8,
  gait: 'crawls',
  hide: 'var(--blue-60)',
  brow: [62, 13],
  draw: () => (
    <>
      <Points d="M5 80l-4-8l8 2ZM12 72l2-9l5 9Z" />
      <Limb d="M7 91Q13 62 24 91" width={7} tone={FAR} />
      <Strike x={48} y={88}>
        <Points d="M41 74l-13-2l8-9ZM31 58l-14-4l11-8ZM27 40L15 30l15-1ZM34 24L28 9l15 8ZM48 16L48 2l11 12Z" />
        <Limb d="M52 84Q54 72 43 58Q28 30 60 27" width={21} />
        <Line d="M59 85Q61 70 50 55Q42 40 56 37" tone={PALE} width={7} />
        <Line d="M42 79q11 3 21-2M37 68q12 0 20-8M30 54q10 1 19-5M29 37q8 6 17 6M40 22q1 9 10 16" />
        <Shine d="M34 34q1-4 4-6" />
        <Flat d="M62 24L90 18Q80 34 88 52L62 42Z" tone={MAW} />
        <Patch d={oval(72, 34, 6, 7)} tone="var(--orange-75)" />
        <Points d="M72 26l4 8l3-10ZM80 23l5 9l2-10ZM73 44l4-7l3 10ZM80 47l5-7l2 10Z" />
        <Points d="M86 13Q100 16 98 32Q94 22 86 22ZM84 56Q98 56 98 41Q93 49 85 48Z" />
        <Flat d="M54 36L66 36Q74 46 89 49L85 57Q62 56 54 36Z" />
        <Mass d="M49 22L58 13Q74 8 90 13L89 22Q74 24 66 34L52 38L54 29Z" />
        <Glare x={65} y={21} size={0.85} />
      </Strike>
      <Flat
        d="M28 94L34 84L43 87L51 83L61 87L69 83L78 94ZM1 94l3-5l8 1l8-1l8 5ZM84 94l3-5l5 5Z"
        tone="var(--stone-56)"
      />
    </>
  ),
};
