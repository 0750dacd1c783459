import { Flat, Limb, Line, Mass, Patch, Points, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, MAW, PALE, Strike } from '../kit/parts.js';

export const snake: Body = {
  size: 0.8,
  gait: 'crawls',
  hide: 'var(--green-65)',
  brow: [66, 16],
  draw: () => (
    <>
      <Limb d="M24 86Q6 84 8 66" width={5} />
      <Limb d="M26 86H68" width={15} />
      <Limb d="M32 74H60" width={14} />
      <Patch d="M26 86l5-5l5 5l-5 5ZM42 87l5-5l5 5l-5 5ZM58 87l5-5l5 5l-5 5ZM32 73l5-5l5 5l-5 5Z" tone={FAR} />
      <Strike x={56} y={72}>
        <Limb d="M54 73Q72 66 54 50Q38 32 58 28" width={13} />
        <Line d="M64 70Q72 60 58 48Q50 40 56 35" tone={PALE} width={4} />
        <Flat d="M62 30L88 30L82 46L64 40Z" tone={MAW} />
        <Line d="M74 39Q86 38 92 44l5-1m-5 1l2 5" tone="var(--red-72)" />
        <Flat d="M58 34Q70 44 84 46Q80 52 68 48Q58 44 58 34Z" tone={PALE} />
        <Points d="M81 30l2 11l4-11Z" />
        <Mass d="M50 28Q52 15 68 16Q84 18 91 26Q91 32 82 32L62 36Q52 36 50 28Z" />
        <Glare x={70} y={24} tone="var(--slate-95)" />
        <Shine d="M55 24q2-4 6-4" />
      </Strike>
    </>
  ),
};
