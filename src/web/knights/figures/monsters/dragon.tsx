import { Flat, GOLD, Limb, Line, Mass, oval, Patch, Points } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, MAW, PALE, Strike } from '../kit/parts.js';

export const dragon: Body = {
  size: 2,
  gait: 'walks',
  hide: 'var(--red-59)',
  brow: [72, 14],
  draw: () => (
    <>
      <Flat d="M48 50Q44 24 52 4Q60 20 66 26L58 52Z" tone={FAR} />
      <Flat d="M28 86Q2 88 3 66L0 64L7 53L13 65L9 66Q12 76 28 70Z" />
      <Limb d="M58 76l8 8v8h6" width={7} tone={FAR} />
      <Flat
        d="M44 58Q44 28 32 6Q10 14 2 38Q12 32 16 46Q24 40 28 56Z"
        tone="color-mix(in srgb, var(--hide) 55%, var(--gold-77))"
      />
      <Line d="M32 8Q20 24 16 44M32 8Q28 32 28 54" tone={FAR} />
      <Limb d="M44 58Q44 28 32 6" width={3} />
      <Mass d="M20 74Q22 52 46 52Q70 50 70 68Q66 88 42 88Q22 88 20 74Z" />
      <Strike x={58} y={60}>
        <Points d="M55 50l-8-5l8-4l-5-8l9 0Z" tone={GOLD} />
        <Flat d="M51 60Q58 44 58 28H73Q70 44 71 64" />
        <Line d="M68 40Q66 52 67 62" tone={PALE} width={6} />
        <Line d="M65 46h6M64 53h6M64 60h6" width={1.2} />
        <Points d="M64 20Q54 16 50 6Q60 12 69 14ZM71 16Q65 10 65 2Q71 10 77 15Z" />
        <Flat d="M70 28H94L89 42L72 39Z" tone={MAW} />
        <Patch d="M76 35Q86 30 92 33L99 31L96 36L100 40Q86 42 76 35Z" tone="var(--gold-81)" />
        <Flat d="M64 32Q76 40 90 41Q88 47 76 45Q66 42 64 32Z" />
        <Points d="M78 30l2 5l2-5ZM87 29l2 6l3-6Z" />
        <Mass d="M58 26Q60 13 74 15L82 19L93 19Q99 28 90 30L68 33Q59 33 58 26Z" />
        <Glare x={74} y={22} size={0.85} />
        <Line d="M91 23h1" />
      </Strike>
      <Patch d="M64 62H70Q68 82 50 87Q62 76 64 62Z" tone={PALE} />
      <Mass d={oval(34, 77, 11, 12)} />
      <Flat d="M27 86H40Q46 88 46 94H27Z" />
      <Limb d="M53 70l-2 12l4 9h4" width={7} />
      <Points d="M44 89l6 5h-7ZM61 88l6 6h-7Z" />
    </>
  ),
};
