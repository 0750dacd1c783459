import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { TunnelPosition } from '../../../games/tunnel/rules/mine-tunnel.js';
import { describeMiners } from '../../../games/tunnel/wording.js';
import { Drawing, INK } from '../../art/drawing.js';
import styles from './crew-order.module.css';
import { CrewBadge } from './miner.js';

const TICK = (
  <Drawing class={styles.tick} viewBox="-10 -10 20 20">
    <circle r="9" fill="var(--stone-97)" stroke={INK} stroke-width="2" />
    <path d="M-4.5 0l3 3.5 6-7" fill="none" stroke="var(--green-52)" stroke-width="3.4" />
  </Drawing>
);

/** Says for each position in `goal` whether the right miner would be there, if the miners left the cave now. */
export function rightPlaces({ queue, side, cave }: TunnelPosition, goal: string): boolean[] {
  const ahead = side === 'right' ? cave.length : 0;
  return [...goal].map((letter, place) => queue[place - ahead] === letter);
}

interface CrewOrderProps {
  label: string;
  miners: string;
  /** Each position that is true in this list gets a check mark. */
  right?: readonly boolean[];
}

/** Shows a row of miners as badges on a wooden board. Each badge shows the miner's crew (team). */
export function CrewOrder({ label, miners, right = [] }: CrewOrderProps): JSX.Element {
  const ticked = right.flatMap((yes, place) => (yes ? [place + 1] : []));
  const progress = ticked.length > 0 ? `. Places already right: ${ticked.join(', ')}` : '';
  const words = `${label}, from the lift: ${describeMiners(miners)}${progress}`;
  return (
    <div class={styles.crewOrder} role="img" aria-label={words} data-tap="none" style={{ '--places': miners.length }}>
      <b>{label}</b>
      {[...miners].map((crew, place) => (
        <span key={place} class={clsx(styles.place, right[place] && styles.right)}>
          <Drawing viewBox="-23 -23 46 46" overflow="visible">
            <CrewBadge crew={crew} />
          </Drawing>
          {right[place] && TICK}
        </span>
      ))}
    </div>
  );
}
