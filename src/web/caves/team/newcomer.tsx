import type { JSX } from 'preact';
import type { Sign } from '../../../games/caves/rules/terrain.js';
import { ModPicture } from '../terrain/mod-picture.js';
import { Person } from './person.js';

/** A mod's member. He wears a hood, and carries his picture or his letter on a round shield. */
export function Newcomer({ of }: { of: Sign }): JSX.Element {
  return (
    <Person
      skin="var(--sand-84)"
      hair="var(--coat)"
      behind={<path class="person-coat" d="M42 7q32 5 33 31 0 19-25 20-25-1-25-20 0-14 13-22z" />}
      clothes={null}
      hat={<path class="person-coat" d="M28 36q2-20 22-20t22 20q-9-9-22-9t-22 9z" />}
      tool={
        <g class="person-shield">
          <circle fill="var(--stone-97)" cx="74" cy="68" r="19" />
          <g class="plain" transform="translate(59 53) scale(3)" stroke-width="1">
            <ModPicture of={of} />
          </g>
        </g>
      }
    />
  );
}
