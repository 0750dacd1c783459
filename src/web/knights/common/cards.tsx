import './cards.css';
import '../fortunes/card.css';
import clsx from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { signed } from '../../../core/text/format.js';
import type { FortuneView } from '../../../games/knights/model/fortune.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { fortuneEffects } from '../../../games/knights/text/wording.js';
import { Icon, type IconName } from '../../art/icon.js';
import { KnightFigure, MonsterFigure } from '../figures/index.js';
import { type Emblem, emblemOf, type Suit, suitOf } from '../fortunes/emblems.js';
import { Whetstone } from '../fortunes/whetstone.js';

interface PortraitProps {
  of: KnightView | MobView;
  lord?: boolean;
  /** A fallen figure lies on the ground with its eyes shut. */
  fallen?: boolean;
  class?: string;
}

/** Draws a figure at rest. The CSS variable `--portrait` sets its height. */
export function Portrait({ of, lord, fallen, class: extra }: PortraitProps): JSX.Element {
  return (
    <span class={clsx('portrait', fallen && 'fallen', extra)}>
      {'id' in of ? <KnightFigure knight={of} /> : <MonsterFigure monster={of} lord={lord} />}
    </span>
  );
}

export function Health({ of: { hp, maxHp } }: { of: MobView }): JSX.Element {
  const share = hp / maxHp;
  return (
    <span class={`health ${share > 0.5 ? 'hale' : share > 0.25 ? 'hurt' : 'dire'}`}>
      <span class="bar">
        <i style={{ scale: `${share} 1` }} />
      </span>
      <span class="unseen">health </span>
      {hp}/{maxHp}
    </span>
  );
}

/** Armor, hit and die; and health, for a card that has no bar. */
export function Stats({ of, health, class: extra }: { of: MobView; health?: boolean; class?: string }): JSX.Element {
  const stats: (readonly [IconName, string, string | number])[] = [
    ...(health ? [['hearts', 'Health', of.hp < of.maxHp ? `${of.hp}/${of.maxHp}` : of.hp] as const] : []),
    ['shield', 'Armor', of.armor],
    ['crosshair', 'Hit', signed(of.hitModifier)],
    ['broadsword', 'Damage', of.damageDie],
  ];
  return (
    <span class={clsx('stats', extra)}>
      {stats.map(([icon, name, value]) => (
        <span key={name} class={icon} title={name}>
          <Icon name={icon} />
          <span class="unseen">, {name} </span>
          {value}
        </span>
      ))}
    </span>
  );
}

interface CardProps {
  name: string;
  emblem: Emblem;
  suit: Suit;
  /** The card lies face down at first, and turns over after this many other cards have. */
  turn: number;
  /** This picture is on the card's back. */
  back?: IconName;
  /** A narrow card has smaller type, so that a long name stays whole. */
  fit?: 'narrow';
  children: ComponentChildren;
}

/** Draws a playing card. The children say what the card does. */
export function Card({ name, emblem, suit, turn, back = 'old-lantern', fit, children }: CardProps): JSX.Element {
  return (
    <span class="fortune" data-fit={fit} style={{ '--turn': turn }}>
      <span class="back">
        <Icon name={back} />
      </span>
      <span class={`face suit-${suit}`}>
        <span class="window">{emblem === 'whetstone' ? <Whetstone /> : <Icon name={emblem} />}</span>
        <b>{name}</b> <span class="effects">{children}</span>
      </span>
    </span>
  );
}

export function FortuneCard({
  fortune,
  ...card
}: Pick<CardProps, 'turn' | 'fit'> & { fortune: FortuneView }): JSX.Element {
  return (
    <Card {...card} name={fortune.name} emblem={emblemOf(fortune)} suit={suitOf(fortune)}>
      {fortuneEffects(fortune).map(({ text, harmful }) => (
        <span key={text} class={harmful ? 'harmful' : ''}>
          {text}{' '}
        </span>
      ))}
    </Card>
  );
}
