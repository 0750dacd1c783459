import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import type { FortuneView } from '../../../games/knights/model/fortune.js';
import { fortuneEffects } from '../../../games/knights/text/fortune-wording.js';
import { oval } from '../../art/drawing.js';
import { Icon, type IconName } from '../../art/icon.js';
import styles from './card.module.css';
import { type CardEmblem, emblemOf, type Suit, suitOf } from './emblems.js';

const SUIT_COLOURS: Record<Suit, string> = {
  ill: 'var(--purple-43)',
  health: 'var(--red-56)',
  armor: 'var(--blue-50)',
  hit: 'var(--green-56)',
  weapon: 'var(--orange-58)',
};

interface Dealt {
  /** The card starts face down. It turns face up after this many other cards have turned. */
  turn: number;
  /** 'narrow' gives smaller text, so that a long name is not split. 'low' makes the card shrink on a short screen. */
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

/** Draws a sword on a grindstone, because the icon set has no such picture. */
function Whetstone(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" fill="currentColor" aria-hidden="true">
      <path d={oval(250, 320, 138)} fill="var(--slate-75)" />
      <path d="M162 300q8-48 52-66M338 340q-4 24-18 40" fill="none" stroke-width="12" stroke-linecap="round" />
      <path d="M232 320h36l72 176h-44l-46-116l-46 116h-44Z" fill="var(--brown-60)" />
      <path d={oval(250, 320, 24)} />
      <g transform="rotate(14 270 150)">
        <path d="M20 136h90v28H20ZM130 122h300l66 28l-66 28H130Z" />
        <path d={`M104 84h26v132h-26Z${oval(20, 150, 20)}`} fill="var(--gold-90)" />
        <path d="M160 150h250" stroke-width="10" />
      </g>
      <path d="M300 96l6-76l26 12ZM350 108l58-70l18 26ZM404 132l80-24v28Z" fill="var(--gold-90)" stroke-width="22" />
    </svg>
  );
}
