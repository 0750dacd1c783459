import type { JSX } from 'preact';
import { BONE, Drawing, Flat, GOLD, IRON, Line, Mass, Patch, Shine } from '../../art/drawing.js';
import styles from './props.module.css';

export function Grave(): JSX.Element {
  return (
    <Drawing class={styles.prop} viewBox="0 0 100 100">
      <Mass d="M27 92V52Q28 28 50 28T73 52V92Z" tone={IRON} />
      <Line d="M50 44V72M40 53H60" tone="var(--slate-40)" width={5} />
      <Line d="M66 36l-4 8l5 4" />
      <Shine d="M33 52q1-12 8-16" />
      <Flat d="M16 94Q24 82 50 84Q76 82 84 94Z" tone="var(--brown-50)" />
      <Flat d="M72 88V76h5v12Z" tone={BONE} />
      <Patch d="M74 72q-6-4 1-11q5 8-1 11Z" tone={GOLD} />
    </Drawing>
  );
}
