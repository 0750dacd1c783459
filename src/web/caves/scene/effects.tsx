import './effects.css';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Place } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import { Spot } from '../board/spot.js';
import { OwnPictures, Tile } from '../terrain/pictures.js';

/** Bits that fly up and fall, each with its own share of the spread, from -1 to 1, and its own height. */
function Burst({ at, of, count }: { at: Place; of: string; count: number }): JSX.Element {
  return (
    <Spot at={at} class={`effect burst burst-${of}`}>
      {Array.from({ length: count }, (_, bit) => (
        <i
          key={bit}
          style={{ '--spread': (2 * bit) / (count - 1) - 1, '--lift': ((bit * bit * 0.618) % 1).toFixed(2) }}
        />
      ))}
    </Spot>
  );
}

/** What an event looks like, beyond the change that it leaves. Each plays once, as it is put on the page. */
export function Effect({ event }: { event: CavesEvent }): JSX.Element | null {
  const hasChest = !useContext(OwnPictures).treasure;
  switch (event.type) {
    case 'stepped':
    case 'fell':
    case 'pressed':
    case 'acted':
      return null;
    case 'cleared':
      return (
        <>
          <Spot at={event.at} class={`effect effect-${event.obstacle}`}>
            <Tile kind={event.obstacle} />
          </Spot>
          <Burst at={event.at} of={event.obstacle} count={7} />
        </>
      );
    case 'won':
      return hasChest ? <Burst at={event.at} of="gold" count={14} /> : null;
    case 'marked':
      return <Spot at={event.at} class="effect effect-ripple" />;
    case 'teleported':
    case 'jumped':
      return (
        <>
          <Spot at={event.at} class={`effect effect-ripple ${event.type}`} />
          <Spot at={event.to} class={`effect effect-ripple ${event.type}`} />
        </>
      );
    case 'pushed': {
      const { at, to, onto } = event;
      return onto === 'pit' ? (
        <Spot at={to} class="effect effect-sink">
          <Tile kind="pit" />
          <div style={{ '--down': at.row - to.row, '--across': at.column - to.column }}>
            <Tile kind="boulder" />
          </div>
        </Spot>
      ) : null;
    }
  }
}
