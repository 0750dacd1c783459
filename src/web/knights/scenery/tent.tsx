import type { JSX } from 'preact';
import { Flat, GOLD, INK, Limb, Patch, WOOD } from '../figures/parts.js';
import { Prop } from './prop.js';

export function Tent(): JSX.Element {
  return (
    <Prop name="tent">
      <Limb d="M50 26V6" width={1.5} tone={WOOD} />
      <Flat d="M52 6L68 11L52 16Z" tone={GOLD} />
      <Flat d="M16 54H84L92 94H8Z" tone="#e2d2ac" />
      <Patch d="M26 54H36L32 94H20ZM64 54H74L80 94H68Z" tone="#b8443c" />
      <Patch d="M50 56Q54 80 66 94H34Q46 80 50 56Z" tone={INK} />
      <Flat d="M50 22Q64 42 88 52q-6 10-15 3q-8 8-15 1q-8 8-16 0q-7 7-15-1q-9 7-15-3Q36 42 50 22Z" tone="#b8443c" />
      <Patch d="M50 25L58 56q-8 8-16 0Z" tone="#e2d2ac" />
    </Prop>
  );
}
