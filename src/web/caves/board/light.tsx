import './light.css';
import type { JSX } from 'preact';
import type { MemberView } from '../../../games/caves/rules/game.js';
import { Spot } from './spot.js';

/** Each lantern's pool of light. With a `radius`, in caves, all that is further from everyone is dimmed. */
export function Light({ team, radius }: { team: readonly MemberView[]; radius: number | undefined }): JSX.Element {
  const holes = team.flatMap(({ at }) => {
    if (!at) return [];
    const centre = [at.column, at.row].map((index) => `calc(${index + 0.5} * var(--cave))`).join(' ');
    return `radial-gradient(circle var(--reach) at ${centre}, transparent 70%, #000)`;
  });
  return (
    <>
      <div class="lanterns" style={{ '--radius': radius }}>
        {team.map(({ letter, at }) => at && <Spot key={letter} at={at} class="lantern-pool" />)}
      </div>
      {radius !== undefined && <div class="unlit" style={{ '--radius': radius, '--holes': holes.join() || 'none' }} />}
    </>
  );
}
