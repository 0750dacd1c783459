import { Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import type { Body } from '../kit/body.js';
import { Eyes, FAR, Strike } from '../kit/parts.js';

export const spider: Body = {
  size: 0.95,
  gait: 'crawls',
  hide: 'var(--slate-84)',
  brow: [66, 50],
  draw: () => (
    <>
      <Limb d="M54 66L40 36L30 93M62 64L78 38L88 93" width={3} tone={FAR} />
      <Mass d={oval(30, 52, 24, 22)} />
      <Patch d="M20 40H36L30 51L37 63H21L27 51Z" tone="var(--red-56)" />
      <Shine d="M12 48q1-9 8-13" />
      <Limb d="M50 72L18 66L5 93M54 74L36 70L22 93M60 76L52 80L50 93" width={3.5} />
      <Strike x={56} y={70}>
        <Limb d="M72 64L90 48L97 72" width={3.5} />
        <Points d="M63 77Q62 88 70 91L70 78ZM75 77L76 90Q84 85 81 74Z" />
        <Mass d={oval(67, 65, 17, 14)} />
        <Eyes shut={<Line d="M63 62l7 7M70 62l-7 7M75 63l6 6M81 63l-6 6" />}>
          <Points
            d={oval(67, 66, 4) + oval(78, 66, 3.4) + oval(60, 60, 1.8) + oval(69, 57, 1.8) + oval(77, 58, 1.6)}
            tone="var(--red-54)"
          />
          <Patch d={oval(66, 65, 1.2) + oval(77, 65, 1)} tone="var(--white)" />
        </Eyes>
      </Strike>
    </>
  ),
};
