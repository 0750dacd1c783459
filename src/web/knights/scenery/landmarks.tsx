import { BONE, Flat, GOLD, IRON, Limb, Line, Mass, oval, Patch, Shine, WOOD } from '../../art/drawing.js';
import { CaveProp } from './cave-prop.js';

/** What stands at the mouth of each kind of road: a lamp, crystals, a spring, or a warning. */
export const LANDMARKS = {
  plain: () => (
    <CaveProp name="landmark">
      <Limb d="M30 94V12H68M30 32L48 12" width={6} tone={WOOD} />
      <Patch d={oval(64, 46, 26)} tone="color-mix(in srgb, var(--gold-90) 31%, transparent)" />
      <Line d="M64 14V30" width={3} />
      <Flat d="M55 38H73L71 58H57Z" tone={GOLD} />
      <Flat d="M53 37L64 28L75 37ZM55 59H73V62H55Z" tone={IRON} />
    </CaveProp>
  ),
  rich: () => (
    <CaveProp name="landmark">
      <Mass d="M30 92L10 62L14 46L28 52L46 92ZM58 92L72 50L86 42L90 58L72 92Z" tone="var(--gold-77)" />
      <Mass d="M40 92L34 36L48 16L64 34L60 92Z" tone={GOLD} />
      <Shine d="M41 38l3 26" />
      <Flat d="M16 94L26 84L48 88L70 83L84 94Z" tone="var(--stone-56)" />
    </CaveProp>
  ),
  spring: () => (
    <CaveProp name="landmark">
      <Mass d="M8 90L12 36L28 18L50 24L58 90Z" tone="var(--stone-56)" />
      <Flat d={oval(54, 88, 38, 7)} tone="var(--blue-73)" />
      <Limb d="M36 38Q60 36 60 82" width={10} tone="var(--teal-82)" />
      <Line d="M46 40Q58 48 59 66M44 87q16 6 32 0" tone="var(--white)" width={3} />
    </CaveProp>
  ),
  narrow: () => (
    <CaveProp name="landmark">
      <Limb d="M48 94V44M26 72L70 54M26 54L70 72" width={5} tone={WOOD} />
      <Flat d="M39 36H59V48H39Z" tone={BONE} />
      <Mass d={oval(49, 26, 18, 15)} tone={BONE} />
      <Patch d={oval(42, 28, 4.5) + oval(56, 28, 4.5)} />
      <Line d="M46 43v5M52 43v5" />
    </CaveProp>
  ),
};
