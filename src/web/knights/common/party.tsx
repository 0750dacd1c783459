import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { PARTY_SIZE } from '../../../games/knights/model/attributes.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { KnightsMove, KnightsView } from '../../../games/knights/model/rules.js';
import { Button } from '../../ui/buttons.js';
import { HealthBar, Portrait } from '../scene/portrait.js';
import styles from './party.module.css';

export function toggleCommand({ id }: KnightView, { party }: KnightsView): KnightsMove {
  return `${party.includes(id) ? 'remove' : 'set active'} ${id}`;
}

interface PartyProps {
  party: readonly KnightView[];
  /** With this callback, each knight is a button that takes the knight out of the party. */
  onRemove?(knight: KnightView): void;
  class?: string;
  /** The nested elements are drawn in the middle of the row of knights, and the knights face them. */
  children?: ComponentChildren;
}

/** Draws the party's four slots, each with a knight or empty. */
export function PartyPlaces({ party, onRemove, class: extra, children }: PartyProps): JSX.Element {
  const places = Array.from({ length: PARTY_SIZE }, (_, index) => {
    const knight = party[index];
    if (!knight) return <span key={-index} class={clsx(styles.place, styles.vacant)} />;
    const face = (
      <>
        <Portrait of={knight} class={clsx(styles.arriving, children && index >= PARTY_SIZE / 2 && styles.turned)} />
        <span class={styles.name}>{knight.name} </span>
        <HealthBar of={knight} class={styles.health} />
      </>
    );
    return onRemove ? (
      <Button key={knight.id} class={clsx('bare', styles.place)} onClick={() => onRemove(knight)}>
        <span class="unseen">Remove </span>
        {face}
      </Button>
    ) : (
      <span key={knight.id} class={styles.place}>
        {face}
      </span>
    );
  });
  return (
    <div class={clsx(styles.party, extra)}>
      {places.slice(0, PARTY_SIZE / 2)}
      {children}
      {places.slice(PARTY_SIZE / 2)}
    </div>
  );
}
