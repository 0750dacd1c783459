import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { BONE, Drawing, Flat, GOLD, LEATHER, Limb, Line, Mass, oval, Patch, WOOD } from '../../art/drawing.js';
import { Chest, Crystals, Lantern } from '../../art/props.js';
import styles from './props.module.css';

function CaveProp({ class: extra, children }: { class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <Drawing class={clsx(styles.prop, extra)} viewBox="0 0 100 100">
      {children}
    </Drawing>
  );
}

export function Flames(): JSX.Element {
  return (
    <span class={styles.flames}>
      <CaveProp>
        <Patch
          d="M50 88Q18 86 22 58Q24 48 30 40Q32 50 37 52Q34 26 54 10Q52 30 64 42Q70 38 70 30Q82 48 79 64Q76 86 50 88Z"
          tone="var(--orange-69)"
        />
        <Patch d="M50 88Q30 86 32 64Q38 68 42 66Q40 46 51 34Q52 50 62 60L68 54Q74 86 50 88Z" tone="var(--gold-81)" />
        <Patch d={`M50 88Q36 80 51 60Q66 80 50 88Z${oval(34, 22, 1.8)}${oval(66, 12, 1.4)}`} tone="var(--sand-93)" />
      </CaveProp>
    </span>
  );
}

export function Campfire({ class: extra }: { class?: string }): JSX.Element {
  const stones = oval(15, 91, 7, 5) + oval(85, 91, 7, 5) + oval(38, 95, 7, 4) + oval(62, 95, 8, 4);
  return (
    <span class={clsx(styles.campfire, extra)}>
      <Flames />
      <CaveProp>
        <Limb d="M28 91L70 81" width={7} tone={LEATHER} />
        <Limb d="M30 81L72 91" width={7} tone={WOOD} />
        <Flat d={stones} tone="var(--stone-63)" />
      </CaveProp>
    </span>
  );
}

const WICKS = [
  [24, 42],
  [50, 28],
  [76, 42],
] as const;

export function Candles({ class: extra }: { class?: string }): JSX.Element {
  return (
    <CaveProp class={extra}>
      <Limb d="M24 66Q26 80 50 78Q74 80 76 66M50 54V90" width={4} tone={GOLD} />
      <Mass d="M34 97Q36 87 50 87T66 97Z" tone={GOLD} />
      {WICKS.map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <Patch d={oval(0, -11, 14)} tone="color-mix(in srgb, var(--gold-90) 28%, transparent)" />
          <Mass d="M-5 0H5V22H-5Z" tone={BONE} />
          <Line d="M1 1v6" tone="var(--white)" width={3} />
          <Flat d="M-8 23H8L5 26H-5Z" tone={GOLD} />
          <Patch d="M0-22Q11-6 0-3Q-11-6 0-22Z" tone="var(--orange-69)" />
          <Patch d="M0-14Q5-5 0-4Q-5-5 0-14Z" tone="var(--stone-97)" />
        </g>
      ))}
    </CaveProp>
  );
}

export function Hoard(): JSX.Element {
  return (
    <CaveProp>
      <Chest />
    </CaveProp>
  );
}

export function Tent({ class: extra }: { class?: string }): JSX.Element {
  return (
    <CaveProp class={extra}>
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

/** Each kind of road has its own picture at its start: a lantern, crystals, a spring, or a skull on a pole. */
export const LANDMARKS = {
  plain: () => (
    <CaveProp>
      <Limb d="M30 94V12H68M30 32L48 12" width={6} tone={WOOD} />
      <Lantern x={64} y={46} size={0.95} chain={8} glow={32} />
    </CaveProp>
  ),
  rich: () => (
    <CaveProp>
      <Crystals x={50} y={87} size={1.6} colour={GOLD} />
    </CaveProp>
  ),
  spring: () => (
    <CaveProp>
      <Mass d="M8 90L12 36L28 18L50 24L58 90Z" tone="var(--stone-56)" />
      <Flat d={oval(54, 88, 38, 7)} tone="var(--blue-73)" />
      <Limb d="M36 38Q60 36 60 82" width={10} tone="var(--teal-82)" />
      <Line d="M46 40Q58 48 59 66M44 87q16 6 32 0" tone="var(--white)" width={3} />
    </CaveProp>
  ),
  narrow: () => (
    <CaveProp>
      <Limb d="M48 94V44M26 72L70 54M26 54L70 72" width={5} tone={WOOD} />
      <Flat d="M39 36H59V48H39Z" tone={BONE} />
      <Mass d={oval(49, 26, 18, 15)} tone={BONE} />
      <Patch d={oval(42, 28, 4.5) + oval(56, 28, 4.5)} />
      <Line d="M46 43v5M52 43v5" />
    </CaveProp>
  ),
};
