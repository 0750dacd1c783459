import { BONE, Flat, Limb, Mass, oval, Patch, Shine, STEEL } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, PALE, Strike } from '../kit/parts.js';

export const fiend: Body = {
  size: 1.1,
  gait: 'walks',
  hide: 'var(--red-55)',
  brow: [52, 18],
  draw: () => (
    <>
      <Flat d="M38 58Q34 34 14 26Q4 42 6 60Q14 52 19 64Q26 58 34 70Z" tone={FAR} />
      <Limb d="M38 78Q20 90 13 78" width={2.5} />
      <Flat d="M8 81l2-11l9 7Z" />
      <Limb d="M43 76l-5 8l2 8h5M54 76l6 7l-3 9h6" width={6} tone={FAR} />
      <Strike x={57} y={58}>
        <Limb d="M57 58Q64 68 77 64" width={6} />
        <Limb d="M74 90L84 14M76 17Q73 30 82 31Q91 32 92 19" width={2.5} tone={STEEL} />
        <Flat d={oval(77, 64, 4)} />
      </Strike>
      <Mass d={oval(48, 65, 14, 16)} />
      <Patch d={oval(52, 68, 7, 9)} tone={PALE} />
      <Limb d="M38 58Q30 64 33 73" width={6} />
      <Flat d="M36 28Q24 18 32 4Q34 16 44 20ZM58 20Q66 16 66 4Q75 18 65 28Z" tone={BONE} />
      <Mass d={oval(51, 35, 18, 16)} />
      <Patch d="M43 41Q55 46 66 40Q60 52 51 49Z" />
      <Patch d="M46 42l2 6l3-5ZM59 43l2 5l3-7Z" tone={BONE} />
      <Glare x={48} y={32} />
      <Glare x={63} y={32} size={0.85} far />
      <Shine d="M38 30q1-4 4-6" />
    </>
  ),
};
