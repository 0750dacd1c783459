import { Line, Mass, Patch, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { Eyes, FAR, Strike } from '../kit/parts.js';

export const golem: Body = {
  size: 1.65,
  gait: 'walks',
  hide: 'var(--dusk-68)',
  brow: [54, 10],
  draw: () => (
    <>
      <Mass d="M28 72H43L45 94H23Z" tone={FAR} />
      <Mass d="M50 72H63L71 94H50Z" tone={FAR} />
      <Strike x={70} y={36}>
        <Mass d="M70 38L82 36L88 58L76 60Z" tone={FAR} />
        <Mass d="M74 56L92 52L98 68L92 77L77 75Z" />
        <Line d="M86 68l1 7M92 66l1 7" />
        <Mass d="M64 26L80 24L86 38L70 44Z" />
      </Strike>
      <Mass d="M32 60H62L64 74L46 79L29 74Z" />
      <Mass d="M20 28L42 20L72 28L70 52L60 65H34L22 50Z" />
      <Line d="M50 40l7 8l-7 8l-7-8ZM50 56v6M57 48l9-3" tone="var(--teal-89)" width={2.4} />
      <Mass d="M12 42H25L23 62H10Z" tone={FAR} />
      <Mass d="M6 60L24 58L28 74L21 82L5 78Z" />
      <Mass d="M8 30L20 21L33 27L30 44L10 45Z" />
      <Line d="M21 23l-2 8l5 4M13 72v7M19 72v8" />
      <Shine d="M12 32l5-4" />
      <Mass d="M42 13L60 9L68 16L67 32L44 33Z" />
      <Patch d="M47 18L57 21L67 18V25H48Z" />
      <Eyes>
        <Line d="M51 22l3 1M61 23l3-1" tone="var(--teal-89)" width={2.4} />
      </Eyes>
    </>
  ),
};
