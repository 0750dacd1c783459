import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { MemberView } from '../../../games/caves/rules/game.js';
import { Spot } from '../board/spot.js';
import styles from './light.module.css';

interface LightProps {
  team: readonly MemberView[];
  /** A lantern lights the caves within this distance. */
  radius: number | undefined;
}

/** Draws a circle of light at each member, under the see-through floor. Light on top needs a slow CSS blend mode. */
export function LanternPools({ team, radius }: LightProps): JSX.Element {
  return (
    <div class={styles.layer} style={{ '--radius': radius }}>
      {team.map(({ letter, at }) => at && <Spot key={letter} at={at} class={styles.pool} slides />)}
    </div>
  );
}

/** Dims the whole board, except for a round hole at each member's lantern. */
export function Unlit({ team, radius }: LightProps): JSX.Element {
  const holes = team.flatMap(({ at }) => {
    if (!at) return [];
    const centre = [at.column, at.row].map((index) => `calc(${index + 0.5} * var(--cave))`).join(' ');
    return `radial-gradient(circle var(--reach) at ${centre}, transparent 70%, var(--black))`;
  });
  return (
    <div class={clsx(styles.layer, styles.unlit)} style={{ '--radius': radius, '--holes': holes.join() || 'none' }} />
  );
}
