import type { JSX } from 'preact';
import { BONE, Flat, GOLD, Limb, Line, Mass, oval, Patch, Points, Shine } from '../../../art/drawing.js';
import { Lantern } from '../../../art/props.js';
import { type Body, DARK, Eyes, Glare, MAW, PALE, Strike } from '../kit/parts.js';

export const beetle: Body = {
  size: 0.95,
  hide: 'var(--orange-58)',
  brow: [46, 36],
  draw: () => (
    <>
      <Limb d="M30 76L22 84L22 93M48 76L52 84L48 93M62 76L76 84L80 93" width={3} tone="var(--dusk-33)" />
      <Flat d="M12 72H68Q60 86 38 85Q18 85 12 72Z" tone="var(--dusk-33)" />
      <Mass d="M6 74Q4 38 38 35Q66 35 68 74Q36 80 6 74Z" />
      <Line d="M10 64Q32 50 60 54M52 39Q60 56 56 75" />
      <Patch d={oval(24, 68, 4, 3) + oval(40, 65, 3) + oval(40, 45, 3, 2)} tone={DARK} />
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

function MothHalf(): JSX.Element {
  return (
    <>
      <Flat d="M47 48L16 52Q8 66 18 72L17 84L28 75Q44 74 47 48Z" tone={DARK} />
      <Points d={oval(27, 63, 4)} tone={GOLD} />
      <Mass d="M47 42Q28 18 0 20Q-1 32 5 38Q4 47 12 50Q16 57 47 53Z" />
      <Line d="M5 24Q6 40 16 49" tone={BONE} width={2.5} />
      <Points d={oval(25, 39, 7.5)} tone={GOLD} />
      <Patch d={oval(25, 39, 3.5)} />
      <Points d="M46 28Q30 24 29 5Q45 9 46 28Z" />
      <Line d="M46 28L32 9M36 15l-3 1M40 20l-4 1M37 15l1-4M41 21l1-5" width={1} />
    </>
  );
}

export const moth: Body = {
  size: 0.85,
  gait: 'flies',
  hide: 'var(--purple-75)',
  brow: [50, 27],
  draw: () => (
    <>
      <MothHalf />
      <g transform="matrix(-1 0 0 1 100 0)">
        <MothHalf />
      </g>
      <Strike x={50} y={40}>
        <Lantern x={50} y={82} size={0.62} glow={30} />
        <Mass d="M39 42H61L63 51L58 52L58 59L54 58L50 65L46 58L42 59L42 52L37 51Z" tone={BONE} />
        <Mass d={oval(51, 37, 12, 10.5)} tone={BONE} />
        <Glare x={46} y={37} size={0.95} tone="var(--red-71)" />
        <Glare x={57} y={37} size={0.95} tone="var(--red-71)" far />
      </Strike>
    </>
  ),
};

export const spider: Body = {
  size: 0.95,
  hide: 'var(--slate-84)',
  brow: [66, 50],
  draw: () => (
    <>
      <Limb d="M54 66L40 36L30 93M62 64L78 38L88 93" width={3} tone={DARK} />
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

export const worm: Body = {
  size: 1.8,
  hide: 'var(--blue-60)',
  brow: [62, 13],
  draw: () => (
    <>
      <Points d="M5 80l-4-8l8 2ZM12 72l2-9l5 9Z" />
      <Limb d="M7 91Q13 62 24 91" width={7} tone={DARK} />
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
