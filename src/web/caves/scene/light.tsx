import './light.css';
import type { JSX } from 'preact';
import type { MemberView } from '../../../games/caves/rules/game.js';
import { Spot } from '../board/spot.js';

interface LightProps {
  team: readonly MemberView[];
  /** In caves. */
  radius: number | undefined;
}

/** Each lantern's pool of light on the floor. */
export function Lanterns({ team, radius }: LightProps): JSX.Element {
  return (
    <div class="lanterns" style={{ '--radius': radius }}>
      {team.map(({ letter, at }) => at && <Spot key={letter} at={at} class="lantern-pool" />)}
    </div>
  );
}

/** Dims all that no lantern reaches. */
export function Unlit({ team, radius }: LightProps): JSX.Element {
  const holes = team.flatMap(({ at }) => {
    if (!at) return [];
    const centre = [at.column, at.row].map((index) => `calc(${index + 0.5} * var(--cave))`).join(' ');
    return `radial-gradient(circle var(--reach) at ${centre}, transparent 70%, var(--black))`;
  });
  return <div class="unlit" style={{ '--radius': radius, '--holes': holes.join() || 'none' }} />;
}
