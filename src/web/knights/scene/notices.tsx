import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { signed } from '../../../core/text/format.js';
import type { AttackEvent, BattleResult } from '../../../games/knights/model/events.js';
import styles from './notices.module.css';

interface RibbonProps {
  /** This chooses the ribbon's colour. It is also the ribbon's text, if there are no children. */
  silk: BattleResult | 'lord';
  class?: string;
  children?: ComponentChildren;
}

export function Ribbon({ silk, class: extra, children = silk }: RibbonProps): JSX.Element {
  return (
    <div class={clsx(styles.ribbon, extra)} data-silk={silk}>
      <h2>{children}</h2>
    </div>
  );
}

export function WallCaption({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class={styles.caption}>{children}</p>;
}

/**
 * Draws the 20-sided die of one attack. The die spins during the swing, and shows its number once `landed` is true.
 * A roll of 0 means that the number is not known, as in the Workshop. Only the round is shown then.
 */
export function AttackRoll({ attack, landed }: { attack: AttackEvent; landed?: boolean }): JSX.Element {
  if (attack.roll === 0) return <WallCaption>Round {attack.round}</WallCaption>;
  const edges = 'M50 4V17L18 70H82L50 17 10 27 18 70 50 96 82 70 90 27 50 17M10 73 18 70M90 73 82 70';
  return (
    <div class={styles.roll} aria-hidden="true">
      <WallCaption>Round {attack.round}</WallCaption>
      <b class={clsx(styles.d20, landed ? attack.damage > 0 && styles.hit : styles.tumbling)}>
        <svg viewBox="0 0 100 100" stroke-linejoin="round" aria-hidden="true">
          <path d="M50 4 90 27V73L50 96 10 73V27Z" fill="var(--face)" stroke="var(--ink)" stroke-width="5" />
          <path d="M50 4V17L18 70 10 73V27Z" fill="var(--sheen-30)" />
          <path d="M90 27V73L50 96 18 70H82L50 17Z" fill="var(--ink)" opacity=".28" />
          <path d={edges} fill="none" stroke="var(--ink)" stroke-width="1.5" opacity=".45" />
        </svg>
        <span>{landed && attack.roll}</span>
      </b>
      <WallCaption>
        {signed(attack.modifier)} vs {attack.armor}
      </WallCaption>
    </div>
  );
}
