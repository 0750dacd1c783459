import type { JSX } from 'preact';
import type { MobView } from '../../../../games/knights/model/mob.js';
import {
  BONE,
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

/** Each damage die has a weapon: a dagger, a spear, a sword, a mace, an axe or a hammer. The hand holds it at 0, 0. */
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

/** A knight who shoots holds one of these weapons instead. Each is named by what it shoots. */
export const SHOOTERS: Record<'arrow' | 'stone', () => JSX.Element> = {
  arrow: () => (
    <>
      <Line d="M-9-32V26" tone={BONE} width={1.5} />
      <Limb d="M-9-32Q14-3-9 26" width={3.5} tone={WOOD} />
    </>
  ),
  stone: () => (
    <>
      <Limb d="M0 2Q-5-14 2-28Q9-14 0 2" width={1.5} tone={LEATHER} />
      <Mass d={oval(2, -29, 5)} tone={STEEL} />
    </>
  ),
};

/** A shield shows one of these symbols: a cross, a V, a diamond, a star or a crescent. */
const CHARGES = [
  'M-2-8H2V-3H7V1H2V9H-2V1H-7V-3H-2Z',
  'M0-6L7 1V6L0-1L-7 6V1Z',
  'M0-8L6 0L0 8L-6 0Z',
  'M0-8L2-3L7-2L3 1L4 7L0 4L-4 7L-3 1L-7-2L-2-3Z',
  'M2-7A7 7 0 1 0 6 4A6 6 0 0 1 2-7Z',
];

/** Draws a shield, centred on the origin. Better armor gets a larger shield, and poor armor gets none. */
export function Shield({ armor, id }: { armor: number; id: number }): JSX.Element | null {
  if (armor < 12) return null;
  if (armor < 14)
    return (
      <>
        <Mass d={oval(0, 0, 10)} tone={WOOD} />
        <Line d={oval(0, 0, 9)} tone={STEEL} />
        <Flat d={oval(0, 0, 2.5)} tone={STEEL} />
      </>
    );
  const outline = armor < 17 ? 'M-11-12Q0-15 11-12Q13 9 0 16Q-13 9-11-12Z' : 'M-13-14Q0-20 13-14V16L0 22L-13 16Z';
  return (
    <>
      <Mass d={outline} />
      <Line d={outline} tone={armor < 17 ? STEEL : GOLD} width={2.2} />
      <Patch d={CHARGES[id % CHARGES.length] ?? ''} tone={BONE} />
    </>
  );
}
