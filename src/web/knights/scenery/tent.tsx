import type { JSX } from 'preact';
import { Flat, Limb, Line, Patch, WOOD } from '../../art/drawing.js';
import { CaveProp } from './cave-prop.js';

export function Tent(): JSX.Element {
  return (
    <CaveProp name="tent">
      <Line d="M30 34L-6 94M88 44L108 94" tone={WOOD} width={1.2} />
      <Limb d="M34 34V12M82 40V32" width={2} tone={WOOD} />
      <Flat d="M36 12L56 15L50 19L56 24L36 24Z" tone="var(--red-55)" />
      <Flat d="M34 32Q58 42 82 38Q88 70 102 90L64 94Z" tone="var(--sand-67)" />
      <Patch d="M66 58l11-1l3 11l-11 1Z" tone="var(--brown-53)" />
      <Line d="M54 42Q62 72 78 91" tone="var(--brown-53)" width={1.2} />
      <Flat d="M34 32Q44 70 66 94H2Q24 70 34 32Z" tone="var(--sand-91)" />
      <Patch d="M34 48Q36 76 50 94H18Q32 76 34 48Z" />
      <Patch d="M34 74Q36 86 42 94H26Q32 86 34 74Z" tone="var(--orange-70)" />
    </CaveProp>
  );
}
