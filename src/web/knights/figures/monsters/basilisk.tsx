import { Flat, GOLD, Limb, Line, Mass, oval, Patch, Points } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { Eyes, FAR, MAW, PALE, Strike } from '../kit/parts.js';

const COMB = 'var(--red-62)';

/** The serpent with a cockerel's head, whose look turns to stone. */
export const basilisk: Body = {
  size: 1.45,
  gait: 'crawls',
  hide: 'var(--teal-63)',
  brow: [62, 16],
  draw: () => (
    <>
      <Limb d="M24 86Q5 84 8 68Q10 58 17 54" width={7} />
      <Points d="M12 52L26 42L24 60Z" tone={COMB} />
      <Limb d="M26 86H70" width={17} />
      <Line d="M25 92H71" tone={PALE} width={4} />
      <Limb d="M32 73H60" width={16} />
      <Line d="M25 84q3 3 6 0M38 86q3 3 6 0M51 86q3 3 6 0M64 84q3 3 6 0M29 71q3 3 6 0" tone={FAR} />
      <Strike x={54} y={72}>
        <Points d="M48 62L34 58L42 51L29 44L41 40L32 28L48 29Z" tone={COMB} />
        <Limb d="M50 73Q70 70 58 54Q46 42 56 32" width={17} />
        <Line d="M62 75Q74 66 63 52Q58 46 60 42" tone={PALE} width={5} />
        <Flat d="M49 24Q38 14 46 11Q50 10 53 14Q50 2 58 3Q62 4 63 11Q66 1 72 5Q76 10 71 20Z" tone={COMB} />
        <Flat d="M65 40Q61 55 68 55Q75 54 72 40Z" tone={COMB} />
        <Flat d="M68 30H88L85 43L68 40Z" tone={MAW} />
        <Line d="M76 38Q86 37 91 43l5-1m-5 1l1 5" tone="var(--red-72)" />
        <Flat d="M68 37Q78 43 86 43Q78 49 68 43Z" tone={GOLD} />
        <Mass d="M47 30Q47 16 62 16Q75 16 77 27L70 41Q50 46 47 30Z" />
        <Flat d="M75 22Q92 21 93 37Q85 31 71 35Z" tone={GOLD} />
        <Eyes shut={<Line d="M60 25l8 8M68 25l-8 8" />}>
          <Patch d={oval(64, 29, 11)} tone="color-mix(in srgb, var(--green-97) 31%, transparent)" />
          <Points d="M57 24L71 28Q70 36 63 35T57 24Z" tone="var(--green-97)" />
          <Patch d={oval(65, 30, 1.3, 3.8)} />
          <Line d="M55 22L73 27.5" width={2.6} />
        </Eyes>
      </Strike>
    </>
  ),
};
