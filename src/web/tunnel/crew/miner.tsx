import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { GOLD, Limb, STEEL, WOOD } from '../../art/drawing.js';
import { DARK_WOOD, MineDrawing, MineLight } from '../scene/scenery/drawing.js';
import { CrewBadge, lookOfCrew } from './crews.js';
import styles from './miner.module.css';

/** An element of this class rocks by `--angle` and rises by `--hop` while its actor walks or climbs. */
export const sways = styles.sways;

function Leg({ x, colour, far }: { x: number; colour: string; far?: boolean }): JSX.Element {
  return (
    <g class={clsx(styles.leg, sways, far && styles.far)}>
      <path d={`M${x - 8}-28h16v18h-16z`} fill={colour} />
      <path d={`M${x - 9}-13h17q10 2 10 11h-27z`} fill={DARK_WOOD} />
    </g>
  );
}

export function MinerHead({ crew }: { crew: string }): JSX.Element {
  const look = lookOfCrew(crew);
  return (
    <g>
      {look.behindHead}
      <ellipse cx="1" cy="-95" rx="31" ry="28" fill={look.skin} />
      <path d="M-27-104h56v5q-28-4-56 2z" fill="var(--shade-15)" stroke="none" />
      <path d="M-10-85h.1M26-85h.1" stroke="color-mix(in srgb, var(--red-62) 33%, transparent)" stroke-width="9" />
      <path d="M4-76q6 5 12 0" stroke-width="3" />
      {look.onFace}
      <path class={styles.eyes} d="M-1-95v2M20-95v2" stroke-width="6.5" />
      <g class={styles.joy} stroke-width="3">
        <path d="M-6-92q5-8 10 0M15-92q5-8 10 0" />
        <path d="M2-80h17q-1 11-8 11t-9-11z" fill="var(--red-44)" />
      </g>
      <ellipse cx="11" cy="-87" rx="5.5" ry="4.5" fill={look.skin} stroke-width="2.5" />
      <path d={look.helmet} fill={look.coat} />
      <path d={look.helmetShade} fill={look.shade} stroke="none" />
      <path d="M-23-118q2-8 8-12" stroke="var(--sheen-70)" />
      <Limb d="M-35-108h75" tone={look.coat} width={4} />
      <circle cx="17" cy="-123" r="19" fill="color-mix(in srgb, var(--sand-93) 27%, transparent)" stroke="none" />
      <circle cx="17" cy="-123" r="10.5" fill={GOLD} stroke-width="3.5" />
      <circle cx="18" cy="-123" r="5.5" fill="var(--white)" stroke="none" />
    </g>
  );
}

export function CrewMiner({ crew }: { crew: string }): JSX.Element {
  const { coat, shade, skin } = lookOfCrew(crew);
  return (
    <MineDrawing viewBox="-50 -150 100 150">
      <ellipse rx="32" ry="5" fill="var(--shade-30)" stroke="none" />
      <MineLight x={34} y={-120} radius={56} />
      <g class={clsx(styles.arm, styles.far)}>
        <Limb d="M21-58l9 18" tone={shade} width={10} />
        <circle cx="32" cy="-35" r="7" fill={skin} stroke-width="3.5" />
      </g>
      <Leg x={11} colour={shade} far />
      <Leg x={-12} colour={shade} />
      <g class={styles.arm}>
        <g class={styles.pick}>
          <Limb d="M-30-42l-5 32" tone={WOOD} width={4} />
          <path d="M-58-24q19 10 46 6-25 23-46-6z" fill={STEEL} stroke-width="3" />
        </g>
        <Limb d="M-21-58l-8 18" tone={coat} width={10} />
        <circle cx="-31" cy="-35" r="7" fill={skin} stroke-width="3.5" />
      </g>
      <path d="M-19-70h38q9 22 7 43-1 7-8 7h-36q-7 0-8-7-2-21 7-43z" fill={coat} />
      <path d="M17-66q8 20 7 38-1 6-7 6h-36q34-4 36-44z" fill={shade} stroke="none" />
      <MinerHead crew={crew} />
      <g class={styles.badge} style={{ '--coat': coat }}>
        <g transform="translate(0 -43) scale(.88)">
          <CrewBadge crew={crew} />
        </g>
      </g>
    </MineDrawing>
  );
}
