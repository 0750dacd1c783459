import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { KnightView } from '../../../games/knights/model/knight.js';
import { Button } from '../../ui/buttons.js';
import { liveryOf } from '../figures/knight.js';
import { Portrait, Stats } from '../scene/portrait.js';
import styles from './roster.module.css';

export function KnightGrid({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class={clsx('scrolling', styles.roster)}>{children}</div>;
}

interface KnightCardProps {
  knight: KnightView;
  note: string;
  picked: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function KnightCard({ knight, note, picked, onClick, children }: KnightCardProps): JSX.Element {
  return (
    <Button class={styles.knightCard} pressed={picked} off={knight.hp === 0} onClick={onClick}>
      <span class={styles.colours} style={{ '--livery': liveryOf(knight.id) }} />
      <Portrait of={knight} orGrave class={styles.portrait} />
      <b class={styles.name}>{knight.name}</b>
      <span class={clsx('quiet', styles.note)}> {note}</span>
      <Stats of={knight} health class={styles.stats} />
      {children}
    </Button>
  );
}
