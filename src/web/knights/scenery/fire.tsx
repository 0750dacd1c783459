import type { JSX } from 'preact';
import { Flat, LEATHER, Limb, oval, Patch, WOOD } from '../../art/drawing.js';
import { CaveProp } from './cave-prop.js';

export function Fire(): JSX.Element {
  return (
    <span class="fire">
      <span class="flames">
        <CaveProp name="flame">
          <Patch
            d="M50 88Q18 86 22 58Q24 48 30 40Q32 50 37 52Q34 26 54 10Q52 30 64 42Q70 38 70 30Q82 48 79 64Q76 86 50 88Z"
            tone="var(--orange-69)"
          />
          <Patch d="M50 88Q30 86 32 64Q38 68 42 66Q40 46 51 34Q52 50 62 60L68 54Q74 86 50 88Z" tone="var(--gold-81)" />
          <Patch d={`M50 88Q36 80 51 60Q66 80 50 88Z${oval(34, 22, 1.8)}${oval(66, 12, 1.4)}`} tone="var(--sand-93)" />
        </CaveProp>
      </span>
      <CaveProp name="logs">
        <Limb d="M28 91L70 81" width={7} tone={LEATHER} />
        <Limb d="M30 81L72 91" width={7} tone={WOOD} />
        <Flat
          d={oval(15, 91, 7, 5) + oval(85, 91, 7, 5) + oval(38, 95, 7, 4) + oval(62, 95, 8, 4)}
          tone="var(--stone-63)"
        />
      </CaveProp>
    </span>
  );
}
