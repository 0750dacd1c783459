import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { FortuneView } from '../../../games/knights/model/fortune.js';
import { fortuneEffects } from '../../../games/knights/text/wording.js';
import { Icon, type IconName } from '../../art/icon.js';
import styles from './card.module.css';
import { type CardEmblem, emblemOf, type Suit, suitOf } from './emblems.js';
import { Whetstone } from './whetstone.js';

const SUIT_COLOURS: Record<Suit, string> = {
  ill: 'var(--purple-43)',
  health: 'var(--red-56)',
  armor: 'var(--blue-50)',
  hit: 'var(--green-56)',
  weapon: 'var(--orange-58)',
};

interface Dealt {
  /** The card lies face down at first, and turns over after this many other cards have. */
  turn: number;
  /** A narrow card has smaller type, so that a long name stays whole. A low card shrinks on a low screen. */
  fit?: 'narrow' | 'low';
  class?: string;
}

interface CardProps extends Dealt {
  name: string;
  emblem: CardEmblem;
  suit: Suit;
  back?: IconName;
  children: ComponentChildren;
}

/** Draws a playing card. The children say what the card does. */
export function Card({ name, emblem, suit, turn, back, fit, class: extra, children }: CardProps): JSX.Element {
  return (
    <span class={clsx(styles.card, fit && styles[fit], extra)} style={{ '--turn': turn, '--suit': SUIT_COLOURS[suit] }}>
      <span class={styles.back}>
        <Icon name={back ?? 'old-lantern'} />
      </span>
      <span class={clsx(styles.face, suit === 'ill' && styles.ill)}>
        <span class={styles.window}>{emblem === 'whetstone' ? <Whetstone /> : <Icon name={emblem} />}</span>
        <b>{name}</b> <span class={styles.effects}>{children}</span>
      </span>
    </span>
  );
}

export function FortuneCard({ fortune, ...dealt }: Dealt & { fortune: FortuneView }): JSX.Element {
  return (
    <Card {...dealt} name={fortune.name} emblem={emblemOf(fortune)} suit={suitOf(fortune)}>
      {fortuneEffects(fortune).map(({ text, harmful }) => (
        <span key={text} class={clsx(harmful && styles.harmful)}>
          {text}{' '}
        </span>
      ))}
    </Card>
  );
}
