import { Flat, Limb, Line, Mass, oval, Patch, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { Eyes, Strike } from '../kit/parts.js';
import { WEAPONS } from '../kit/weapons.js';

export const skeleton: Body = {
  size: 1.05,
  gait: 'walks',
  hide: 'var(--sand-91)',
  brow: [48, 11],
  draw: () => (
    <>
      <Limb d="M42 74l-4 9l0 10h6M52 74l5 9l-1 10h7" width={3.5} />
      <Strike x={56} y={54}>
        <Limb d="M56 54L63 66L75 64" width={3.5} />
        <g transform="translate(76 64) rotate(14)">
          <WEAPONS.D8 />
        </g>
        <Flat d={oval(76, 64, 3.5)} />
      </Strike>
      <Flat d="M37 70H57L59 81L52 78L47 84L43 78L35 81Z" tone="var(--wine-42)" />
      <Flat d="M37 52H57L54 68H40Z" tone="var(--stone-27)" />
      <Line d="M47 48V70M37 53H57M38 59Q47 62 56 59M40 65Q47 67 54 65" tone="var(--hide)" width={3} />
      <Limb d="M36 54L28 63L30 74" width={3.5} />
      <Flat d="M41 38H61V47Q51 50 41 46Z" />
      <Mass d={oval(49, 28, 17, 14)} />
      <Patch d="M41 27L52 30Q52 37 46 36T41 27ZM65 27L57 30Q57 37 61 36T65 27ZM54 36l2 5h-4Z" />
      <Eyes>
        <Patch d={oval(47, 32, 1.7) + oval(61, 32, 1.5)} tone="var(--teal-89)" />
      </Eyes>
      <Line d="M47 44v4M52 44v4M57 44v4" width={1.4} />
      <Mass d="M31 25Q31 9 48 9T66 23Q48 20 31 25Z" tone="var(--brown-53)" />
      <Line d="M52 10l-3 5l4 4" width={1.5} />
      <Shine d="M37 18q2-4 6-5" />
    </>
  ),
};
