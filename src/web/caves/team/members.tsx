import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { isUsualLetter } from '../../../games/caves/rules/team.js';
import type { Sign } from '../../../games/caves/rules/terrain.js';
import { Drawing, type Placed } from '../../art/drawing.js';
import { Lantern } from '../../art/props.js';
import { coatOf, Rules } from '../board/rules.js';
import { ModPicture, OwnPictures } from '../terrain/pictures.js';
import styles from './members.module.css';

const COAT = 'var(--coat)';
const RED_HAIR = 'var(--red-52)';
const BROWN_HAIR = 'var(--brown-41)';

interface PersonProps {
  skin?: string;
  hair: string;
  /** This is drawn behind the head, for example long hair or a hood. */
  behind?: ComponentChildren;
  clothes?: ComponentChildren;
  features?: ComponentChildren;
  hat: ComponentChildren;
  /** The tool is drawn in the hand, which is at the point 74, 68. */
  tool: ComponentChildren;
}

/** Draws the body that all members share, in a square of 100 units. It faces south, and the CSS turns and poses it. */
function Person(props: PersonProps): JSX.Element {
  const { skin = 'var(--sand-84)', hair, behind, clothes, features, hat, tool } = props;
  return (
    <>
      <path class={styles.leftBoot} fill="var(--brown-43)" d="M38 76h10v13q0 3-3 3h-9q-3 0-2.5-3.5Q34 86 38 85z" />
      <path class={styles.rightBoot} fill="var(--brown-43)" d="M62 76H52v13q0 3 3 3h9q3 0 2.5-3.5Q66 86 62 85z" />
      <g class={styles.freeArm}>
        <path fill={COAT} d="M39 55q-10 2-14 14l9 3 7-8z" />
        <circle fill={skin} cx="29" cy="73" r="5.2" />
      </g>
      <path fill={COAT} d="M39 52h22q6 12 6 25 0 4-17 4t-17-4q0-13 6-25z" />
      {clothes}
      <path stroke="none" fill="var(--shade-15)" d="M57 53h4q5 12 5 24-2 3-11 3 5-10 2-27z" />
      <g class={styles.head}>
        {behind}
        <ellipse fill={skin} cx="50" cy="38" rx="20" ry="18" />
        <path stroke="none" fill="var(--brown-43)" opacity=".13" d="M31.5 33h37q2 18-16 22 13-6 11-17h-32z" />
        <g class={styles.face}>
          {features}
          <path stroke="none" fill="var(--red-71)" opacity=".27" d="M35 45a4 2.6 0 1 0 0-.1zM57 45a4 2.6 0 1 0 0-.1z" />
          <path stroke-width="5" d="M42.5 38.5v1.5M57.5 38.5v1.5" />
          <ellipse stroke="none" fill="var(--orange-58)" opacity=".75" cx="50" cy="43.5" rx="2.8" ry="2.1" />
          <path class={styles.smile} fill="none" stroke-width="1.8" d="M46.5 48.5q3.5 2.5 7 0" />
          <path class={styles.grin} fill="var(--red-44)" stroke-width="1.5" d="M44.5 47h11q-.5 7-5.5 7t-5.5-7z" />
          <ellipse class={styles.shout} fill="var(--red-44)" stroke-width="1.5" cx="50" cy="50" rx="3.5" ry="3.3" />
        </g>
        <path class={styles.nape} fill={hair} d="M30 30h40q3 23-20 24-23-1-20-24z" />
        {hat}
        <path class={styles.sweat} fill="var(--blue-91)" stroke-width="2" d="M21 30q6 9 0 10-6-1 0-10z" />
      </g>
      <g class={styles.toolArm}>
        <path fill={COAT} d="M60 55q9 1 14 9l-5 7-10-6z" />
        {tool}
        <circle fill={skin} cx="74" cy="68" r="5.2" />
      </g>
    </>
  );
}

/** The Adventurer's hat is a separate element, because the hat is drawn alone after she falls into a pit. */
const hat: JSX.Element = (
  <>
    <path fill="var(--stone-97)" stroke-width="2.4" d="M39 21Q24 17 22 3q15 1 19 15z" />
    <path fill={COAT} d="M17 24q10 2 33-3 23 5 33 3 0 9-33 9t-33-9z" />
    <path fill={COAT} d="M34 24q0-17 8-18 4 0 8 2 4-2 8-2 8 1 8 18-16 5-32 0z" />
    <path fill="var(--brown-43)" stroke-width="2" d="M34.5 19q15.5 4 31 0l.5 5q-16 5-32 0z" />
    <path stroke="none" fill="var(--sheen-40)" d="M38 16q1-7 5-7l2 1q-4 2-4 7z" />
  </>
);

function AdventurerFigure(): JSX.Element {
  return (
    <Person
      hair={RED_HAIR}
      behind={<path fill={RED_HAIR} d="M30 28h40q7 14 3 25-5 4-11 1H37q1 7-5 9 0 6-7 8-3-6 1-10-4-6 0-11-1-12 4-22z" />}
      features={<path stroke="none" fill={RED_HAIR} d="M32 30h36v9q-5-2-7-6-10 4-21 1-3 5-8 6z" />}
      clothes={
        <>
          <path fill="var(--brown-43)" stroke-width="2" d="M34.5 69h31l.7 5H33.8z" />
          <rect fill="var(--gold-90)" stroke-width="2" x="46.5" y="68" width="7" height="7" rx="1.5" />
          <path fill="var(--stone-97)" stroke-width="2" d="M39 54h22L50 65z" />
        </>
      }
      hat={hat}
      tool={<Lantern x={78} y={81} size={0.6} glow={30} />}
    />
  );
}

function MinerFigure(): JSX.Element {
  return (
    <Person
      hair={BROWN_HAIR}
      features={
        <>
          <path fill={BROWN_HAIR} stroke-width="2.4" d="M32 39q4 7 11 6h14q7 1 11-6 3 19-18 22-21-3-18-22z" />
          <ellipse stroke="none" fill="var(--sand-84)" cx="50" cy="49" rx="6" ry="3.6" />
        </>
      }
      clothes={
        <>
          <path fill="var(--brown-43)" stroke-width="2" d="M33.7 72h32.6l.7 5q0 4-17 4t-17-4z" />
          <rect fill="var(--slate-84)" stroke-width="2" x="46" y="70.5" width="8" height="6" rx="1.5" />
        </>
      }
      hat={
        <>
          <path fill={COAT} d="M29 29Q29 8 50 8t21 21z" />
          <path stroke="none" fill="var(--shade-15)" d="M58 10q12 5 12 18h-8q1-11-4-18z" />
          <path stroke="none" fill="var(--sheen-50)" d="M33 22q2-8 9-10l1 3q-5 2-6 8z" />
          <rect fill={COAT} x="25" y="26" width="50" height="6.5" rx="3.2" />
          <g class={styles.face}>
            <circle stroke="none" fill="var(--sand-93)" opacity=".4" cx="50" cy="19" r="12" />
            <circle fill="var(--stone-97)" cx="50" cy="19" r="6.2" />
          </g>
        </>
      }
      tool={
        <g transform="rotate(14 74 68)">
          <rect fill="var(--brown-60)" x="71" y="31" width="6" height="52" rx="3" />
          <path fill="var(--slate-84)" d="M55 44q6-14 19-14t20 14q-10-6-20-6t-19 6z" />
          <rect fill="var(--dusk-68)" stroke-width="2.4" x="70" y="28.5" width="8" height="11" rx="2" />
        </g>
      }
    />
  );
}

function FillerFigure(): JSX.Element {
  return (
    <Person
      skin="var(--sand-72)"
      hair={BROWN_HAIR}
      behind={<path fill={BROWN_HAIR} d="M31 28q-8 3-5 9-3 7 5 9h38q8-2 5-9 3-6-5-9z" />}
      clothes={
        <>
          <path fill="var(--blue-50)" stroke-width="2" d="M34.5 70H41V55h4v6h10v-6h4v15h6.5l1.5 7q0 4-17 4t-17-4z" />
          <path stroke="var(--gold-90)" d="M44.5 65h0M55.5 65h0" />
          <Lantern x={28} y={82} size={0.4} glow={30} />
        </>
      }
      hat={
        <>
          <circle fill="var(--slate-95)" cx="47" cy="7" r="6" />
          <path fill={COAT} d="M31 27q1-17 19-17t19 17z" />
          <path stroke="none" fill="var(--shade-15)" d="M57 12q10 4 11 14h-7q0-8-4-14z" />
          <path fill="var(--slate-95)" d="M29 25q21-6 42 0 2 4 0 8-21-5-42 0-2-4 0-8z" />
          <path stroke="var(--blue-79)" stroke-width="1.6" d="M37 26v3M45 25v3M54 25v3M63 26v3" />
        </>
      }
      tool={
        <g transform="rotate(14 74 68)">
          <rect fill="var(--brown-60)" x="71" y="46" width="6" height="40" rx="3" />
          <rect fill="var(--brown-60)" x="67" y="84" width="14" height="5.5" rx="2.7" />
          <path fill="var(--slate-84)" d="M65 51V39q1-9 11-13 10 4 11 13v12z" transform="translate(-2)" />
          <path stroke="none" fill="var(--dusk-68)" d="M74 28q9 4 9.5 11v10.5H74z" />
        </g>
      }
    />
  );
}

/** Draws a member from a mod, who wears a hood and carries the mod's picture on a round shield. */
function Newcomer({ of }: { of: Sign }): JSX.Element {
  return (
    <Person
      hair={COAT}
      behind={<path fill={COAT} d="M42 7q32 5 33 31 0 19-25 20-25-1-25-20 0-14 13-22z" />}
      hat={<path fill={COAT} d="M28 36q2-20 22-20t22 20q-9-9-22-9t-22 9z" />}
      tool={
        <g class={styles.shield}>
          <circle fill="var(--stone-97)" cx="74" cy="68" r="19" />
          <g stroke="none" transform="translate(59 53) scale(3)" stroke-width="1">
            <ModPicture of={of} />
          </g>
        </g>
      }
    />
  );
}

interface MemberFigureProps extends Placed {
  letter: string;
  onlyHat?: boolean;
}

export function MemberFigure({ letter, onlyHat, x, y, size }: MemberFigureProps): JSX.Element {
  const rules = useContext(Rules);
  const sign = rules.findSign(letter);
  const own = useContext(OwnPictures)[letter];
  const body = useMemo(() => {
    if (own) return <g transform="scale(10)">{own}</g>;
    if (!isUsualLetter(letter) || sign?.picture) return sign && <Newcomer of={sign} />;
    return { A: <AdventurerFigure />, M: <MinerFigure />, F: <FillerFigure /> }[letter];
  }, [letter, sign, own]);
  const box = { x, y, width: size, height: size };
  return (
    <Drawing class={styles.person} viewBox="0 0 100 100" style={coatOf(letter, rules)} {...box}>
      {onlyHat ? hat : body}
    </Drawing>
  );
}

/** Draws a team member among HTML elements. The CSS variable `--token` sets the size. */
export function Token({ class: extra, ...figure }: MemberFigureProps & { class?: string }): JSX.Element {
  return (
    <span class={clsx(styles.token, extra)}>
      <MemberFigure {...figure} />
    </span>
  );
}
