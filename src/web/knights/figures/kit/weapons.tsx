import type { JSX } from 'preact';
import type { MobView } from '../../../../games/knights/model/mob.js';
import {
  Flat,
  GOLD,
  IRON,
  LEATHER,
  Limb,
  Line,
  Mass,
  oval,
  Patch,
  Points,
  Shine,
  STEEL,
  WOOD,
} from '../../../art/drawing.js';

function Blade({ length, half }: { length: number; half: number }): JSX.Element {
  const edge = `M0-7H${half}V${2 * half - length}L0 ${-length}`;
  return (
    <>
      <Limb d="M0 8V-6" width={3} tone={LEATHER} />
      <Flat d={`${edge}L${-half} ${2 * half - length}V-7Z`} tone="var(--slate-95)" />
      <Patch d={edge} tone="var(--slate-75)" />
      <Limb d={`M${-half - 4}-7H${half + 4}`} width={3} tone={GOLD} />
    </>
  );
}

/** A weapon for each die, gripped at the origin and pointing up: dagger, spear, sword, mace, axe and maul. */
export const WEAPONS: Record<MobView['damageDie'], () => JSX.Element> = {
  D4: () => <Blade length={27} half={3} />,
  D6: () => (
    <>
      <Limb d="M0 24V-44" width={3} tone={WOOD} />
      <Flat d="M2-39L15-35L2-30Z" />
      <Mass d="M0-62Q9-47 0-42Q-9-47 0-62Z" tone={STEEL} />
    </>
  ),
  D8: () => <Blade length={48} half={4} />,
  D10: () => (
    <>
      <Limb d="M0 9V-28" width={3.5} tone={WOOD} />
      <Points d="M0-49L4-40L13-42L8-34L13-26L4-28L0-22L-4-28L-13-26L-8-34L-13-42L-4-40Z" tone={STEEL} />
      <Mass d={oval(0, -34, 6.5)} tone={IRON} />
      <Shine d="M-3-36l1-1" />
    </>
  ),
  D12: () => (
    <>
      <Limb d="M0 14V-46" width={3.5} tone={WOOD} />
      <Flat d="M-7-39H2Q8-40 12-48Q23-34 12-19Q8-29 2-31H-7Z" tone={IRON} />
      <Line d="M12-44Q19-34 12-23" tone="var(--slate-95)" width={3.5} />
    </>
  ),
  D20: () => (
    <>
      <Limb d="M0 16V-34" width={4} tone={WOOD} />
      <Mass d="M-12-52H12L15-49V-35L12-32H-12L-15-35V-49Z" tone={STEEL} />
      <Flat d="M-3-53H3V-31H-3Z" tone={GOLD} />
      <Shine d="M-11-47v5" />
    </>
  ),
};
