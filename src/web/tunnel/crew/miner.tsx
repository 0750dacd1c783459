import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { Crew } from '../../../games/tunnel/rules/setup.js';
import { GOLD, Limb, STEEL, WOOD } from '../../art/drawing.js';
import { DARK_WOOD, MineDrawing, MineLight } from '../scene/scenery/drawing.js';
import styles from './miner.module.css';

/** Each crew (team of miners) has its own colour, badge, letter, helmet and face, for colour-blind players. */
interface CrewLook {
  readonly coat: string;
  readonly shade: string;
  readonly skin: string;
  /** The next four fields are SVG path data. */
  readonly badge: string;
  readonly letter: string;
  readonly helmet: string;
  readonly helmetShade: string;
  readonly behindHead?: JSX.Element;
  readonly onFace?: JSX.Element;
}

const LOOKS: Readonly<Record<Crew, CrewLook>> = {
  B: {
    coat: 'var(--blue-75)',
    shade: 'var(--blue-59)',
    skin: 'var(--sand-84)',
    badge: 'M-19 0a19 19 0 1 0 38 0a19 19 0 1 0-38 0z',
    letter: 'M-5-1h6a4 4 0 0 0 0-8h-6v18h7a5 5 0 0 0 0-10',
    helmet: 'M-34-108c-2-46 70-46 68 0z',
    helmetShade: 'M12-139q21 8 20 30h-14q3-18-6-30z',
    behindHead: <path d="M-30-108q-10 14-3 26l10-4z" fill="var(--brown-43)" />,
    onFace: <path d="M11-85q-9 4-20-2 3 12 20 6 16 6 20-6-11 6-20 2z" fill="var(--brown-43)" stroke-width="2" />,
  },
  O: {
    coat: 'var(--gold-81)',
    shade: 'var(--orange-65)',
    skin: 'var(--sand-84)',
    badge: 'M-13-17h26q4 0 4 4v26q0 4-4 4h-26q-4 0-4-4v-26q0-4 4-4z',
    letter: 'M-7 0a7 9 0 1 0 14 0a7 9 0 1 0-14 0z',
    helmet: 'M-32-108v-27q0-7 7-7h50q7 0 7 7v27z',
    helmetShade: 'M18-140h7q5 0 5 5v26h-12z',
    onFace: (
      <path
        d="M-28-98q6 14 20 14 18-4 32 0 6-2 8-9 8 12 0 19-1 10-11 9-6 8-15 3-10 5-16-3-14 0-15-10-9-8-3-23zM5-76q6 4 12 0"
        fill="var(--stone-97)"
        stroke-width="3"
      />
    ),
  },
  G: {
    coat: 'var(--green-80)',
    shade: 'var(--green-59)',
    skin: 'var(--brown-60)',
    badge: 'M0-23l23 23-23 23-23-23z',
    letter: 'M5-7a7.5 8.5 0 1 0 2 8h-6',
    helmet: 'M-34-108q8-28 32-50 28 22 36 50z',
    helmetShade: 'M0-153q24 20 31 44h-14q-3-24-17-44z',
    behindHead: <path d="M-28-108q-16 4-11 16-7 12 5 16 3 10 16 5z" fill="var(--stone-27)" />,
  },
  P: {
    coat: 'var(--purple-77)',
    shade: 'var(--purple-61)',
    skin: 'var(--sand-72)',
    badge: 'M-18-17h36v22l-18 17-18-17z',
    letter: 'M-5 9v-19h6a5.5 5.5 0 0 1 0 11h-6',
    helmet: 'M-33-108q-8-22-3-40 12 2 18 12 18-7 36 0 6-10 18-12 5 18-3 40z',
    helmetShade: 'M22-134l12-11q3 17-3 36h-12q5-12 3-25z',
    behindHead: (
      <path
        d="M-28-106q-16 8-12 20-7 8-1 15-4 8 2 15 10-5 7-14 8-6 4-14zM28-106q14 8 11 20 6 8 0 14 3 8-3 13-8-5-5-13z"
        fill="var(--red-62)"
        stroke-width="3"
      />
    ),
  },
};

export const lookOfCrew = (crew: string): CrewLook => LOOKS[crew as Crew];

/** Draws a crew's shape and letter around the origin. The CSS variable `--badge` replaces the crew's colour. */
export function CrewBadge({ crew }: { crew: string }): JSX.Element {
  const { badge, letter, coat } = lookOfCrew(crew);
  return (
    <g stroke="var(--ink)">
      <path d={badge} fill={`var(--badge, ${coat})`} stroke-width="3" />
      <path d={letter} fill="none" stroke-width="4" />
    </g>
  );
}

/** An element with this CSS class tilts by `--angle` and rises by `--hop` while its miner walks or climbs. */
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
