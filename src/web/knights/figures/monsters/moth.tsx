import type { Body } from '../kit/body.js';
import { BONE, FAR, Flat, Glare, Limb, Line, Mass, oval, PALE, Patch, Points, Strike } from '../kit/parts.js';

export const moth: Body = {
  size: 0.72,
  gait: 'flies',
  hide: '#d9b878',
  brow: [68, 34],
  draw: () => (
    <>
      <Flat d="M56 46Q50 14 64 4Q78 18 64 46Z" tone={FAR} />
      <Mass d="M50 54Q20 44 6 58Q8 76 26 72Z" tone="#a87c4e" />
      <Mass d="M54 52Q52 12 10 6Q0 30 14 44Q32 54 54 52Z" />
      <Points d={oval(26, 29, 8)} tone="#e0702e" />
      <Patch d={oval(27, 29, 3.5)} />
      <Line d="M12 14Q7 30 17 40" tone={BONE} width={3} />
      <Patch d={oval(40, 74, 20)} tone="#ffcf5c38" />
      <Mass d="M52 56Q30 62 30 86Q54 84 60 62Z" tone="#ffe07a" />
      <Line d="M40 66l10 9M35 74l7 7M60 64l2 10l5 2M66 60l6 9l5 0" />
      <Strike x={58} y={54}>
        <Mass d="M46 52L50 46L50 39L58 39L66 36L72 56L66 66L60 63L53 66L51 59Z" tone={BONE} />
        <Limb d="M70 38Q70 22 82 16M76 40Q82 28 94 30" width={2} tone={PALE} />
        <Points d="M72 56l2 9l3-9ZM79 54l3 8l2-10Z" />
        <Mass d={oval(72, 47, 12, 11)} />
        <Glare x={75} y={46} size={1.2} tone="#ff6a4d" />
      </Strike>
    </>
  ),
};
