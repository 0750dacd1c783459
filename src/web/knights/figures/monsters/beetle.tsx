import { Flat, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { FAR, Glare, PALE, Strike } from '../kit/parts.js';

export const beetle: Body = {
  size: 0.95,
  gait: 'crawls',
  hide: 'var(--orange-58)',
  brow: [46, 36],
  draw: () => (
    <>
      <Limb d="M30 76L22 84L22 93M48 76L52 84L48 93M62 76L76 84L80 93" width={3} tone="var(--dusk-33)" />
      <Flat d="M12 72H68Q60 86 38 85Q18 85 12 72Z" tone="var(--dusk-33)" />
      <Mass d="M6 74Q4 38 38 35Q66 35 68 74Q36 80 6 74Z" />
      <Line d="M10 64Q32 50 60 54M52 39Q60 56 56 75" />
      <Patch d={oval(24, 68, 4, 3) + oval(40, 65, 3) + oval(40, 45, 3, 2)} tone={FAR} />
      <Shine d="M16 53q5-10 16-12" />
      <Limb d="M22 78L10 84L8 93M38 80L34 86L36 93M56 78L64 85L64 93" width={3.5} tone="var(--dusk-43)" />
      <Strike x={64} y={68}>
        <Flat d="M72 58Q86 52 84 36L77 30L85 29L90 20Q102 50 84 68Z" tone={PALE} />
        <Points d="M80 76Q92 84 98 72Q90 76 84 70Z" />
        <Mass d={oval(73, 67, 13, 12)} tone="var(--dusk-43)" />
        <Glare x={77} y={66} />
      </Strike>
    </>
  ),
};
