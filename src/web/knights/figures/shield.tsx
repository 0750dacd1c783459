import type { JSX } from 'preact';
import { BONE, Flat, GOLD, Line, Mass, oval, Patch, STEEL, WOOD } from '../../art/drawing.js';

/** A cross, a chevron, a lozenge, a star and a crescent. */
const CHARGES = [
  'M-2-8H2V-3H7V1H2V9H-2V1H-7V-3H-2Z',
  'M0-6L7 1V6L0-1L-7 6V1Z',
  'M0-8L6 0L0 8L-6 0Z',
  'M0-8L2-3L7-2L3 1L4 7L0 4L-4 7L-3 1L-7-2L-2-3Z',
  'M2-7A7 7 0 1 0 6 4A6 6 0 0 1 2-7Z',
];

/** The better the armor, the larger the shield: none, a buckler, a heater, a tower. It is centred on the origin. */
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
