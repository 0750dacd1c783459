import type { ComponentChildren, JSX } from 'preact';
import styles from './person.module.css';

export const COAT = 'var(--coat)';

interface PersonProps {
  skin?: string;
  /** The back of the head has this colour. */
  hair: string;
  /** This is drawn behind the head, as long hair or a hood is. */
  behind?: ComponentChildren;
  clothes?: ComponentChildren;
  /** The features, such as a beard, turn with the face. */
  features?: ComponentChildren;
  hat: ComponentChildren;
  /** The tool is drawn in the hand, which is at the point 74, 68. */
  tool: ComponentChildren;
}

/** Draws the body that all members share, in a square of 100 units. It faces south, and the CSS turns and poses it. */
export function Person(props: PersonProps): JSX.Element {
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
