import './crew-order.css';
import type { JSX } from 'preact';
import type { TunnelPosition } from '../../../games/tunnel/rules/mine-tunnel.js';
import { describeMiners } from '../../../games/tunnel/wording.js';
import { Badge } from './badge.js';

/** For each place in the goal, whether the queue has it right, were everyone in the cave to step out now. */
export function rightPlaces({ queue, side, cave }: TunnelPosition, goal: string): boolean[] {
  const ahead = side === 'right' ? cave.length : 0;
  return [...goal].map((letter, place) => queue[place - ahead] === letter);
}

interface CrewOrderProps {
  label: string;
  miners: string;
  /** The places to tick. */
  right?: readonly boolean[];
}

/** An order of miners, in their crews' badges on a wooden board. */
export function CrewOrder({ label, miners, right = [] }: CrewOrderProps): JSX.Element {
  const ticked = right.flatMap((yes, place) => (yes ? [place + 1] : []));
  const progress = ticked.length > 0 ? `. Places already right: ${ticked.join(', ')}` : '';
  return (
    <div
      class="order order-board"
      role="img"
      aria-label={`${label}, from the lift: ${describeMiners(miners)}${progress}`}
      style={{ '--places': miners.length }}
    >
      <b>{label}</b>
      {[...miners].map((crew, place) => (
        <span key={place} class={right[place] ? 'order-place right' : 'order-place'}>
          <Badge crew={crew} />
          {right[place] && (
            <svg class="order-tick" viewBox="-10 -10 20 20" aria-hidden="true">
              <circle r="9" fill="var(--stone-97)" stroke="var(--ink)" stroke-width="2" />
              <path
                d="M-4.5 0l3 3.5 6-7"
                fill="none"
                stroke="var(--green-52)"
                stroke-width="3.4"
                stroke-linecap="round"
              />
            </svg>
          )}
        </span>
      ))}
    </div>
  );
}
