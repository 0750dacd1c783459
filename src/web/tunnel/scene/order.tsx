import './order.css';
import type { ComponentChildren, JSX } from 'preact';
import type { TunnelPosition } from '../../../games/tunnel/rules/mine-tunnel.js';

/** For each place in the goal, whether the queue has it right, were everyone in the cave to step out now. */
export function rightPlaces({ queue, side, cave }: TunnelPosition, goal: string): boolean[] {
  const ahead = side === 'right' ? cave.length : 0;
  return [...goal].map((letter, place) => queue[place - ahead] === letter);
}

interface OrderProps {
  label: string;
  letters: string;
  /** The order in words. */
  spoken: string;
  /** Draws a letter's sign, to fill a square. */
  sign(letter: string): ComponentChildren;
  /** The places to tick. */
  right?: readonly boolean[];
}

/** An order of the queue, on a wooden board. */
export function Order({ label, letters, spoken, sign, right }: OrderProps): JSX.Element {
  const ticked = right?.flatMap((yes, place) => (yes ? [place + 1] : [])) ?? [];
  const progress = ticked.length > 0 ? `. Places already right: ${ticked.join(', ')}` : '';
  return (
    <div
      class="order order-board"
      role="img"
      aria-label={`${label}, from the lift: ${spoken}${progress}`}
      style={{ '--places': letters.length }}
    >
      <b>{label}</b>
      {[...letters].map((letter, place) => (
        <span key={place} class={right?.[place] ? 'order-place right' : 'order-place'}>
          {sign(letter)}
          {right?.[place] && (
            <svg class="order-tick" viewBox="-10 -10 20 20" aria-hidden="true">
              <circle r="9" fill="#fff6dc" stroke="#1c1410" stroke-width="2" />
              <path d="M-4.5 0l3 3.5 6-7" fill="none" stroke="#1d7030" stroke-width="3.4" stroke-linecap="round" />
            </svg>
          )}
        </span>
      ))}
    </div>
  );
}
