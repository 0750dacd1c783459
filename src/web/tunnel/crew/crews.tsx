import type { JSX } from 'preact';
import type { Crew } from '../../../games/tunnel/rules/setup.js';

/** Each crew has its own colour, badge, letter, helmet and face, so a player never has to rely on colour alone. */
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
