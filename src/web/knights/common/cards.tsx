import './cards.css';
import '../fortunes/card.css';
import type { JSX } from 'preact';
import { signed } from '../../../core/text/format.js';
import type { FortuneView } from '../../../games/knights/model/fortune.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { fortuneEffects } from '../../../games/knights/text/wording.js';
import { Icon, type IconName } from '../../art/icon.js';
import { KnightFigure, MonsterFigure } from '../figures/index.js';
import { emblemOf, suitOf } from '../fortunes/emblems.js';
import { Whetstone } from '../fortunes/whetstone.js';

/** A figure at rest, as high as `--portrait`. */
export function Portrait({ of, lord }: { of: KnightView | MobView; lord?: boolean }): JSX.Element {
  return (
    <span class="portrait">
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
export function Stats({ of, health }: { of: MobView; health?: boolean }): JSX.Element {
  const stats: (readonly [IconName, string, string | number])[] = [
    ...(health ? [['hearts', 'Health', of.hp < of.maxHp ? `${of.hp}/${of.maxHp}` : of.hp] as const] : []),
    ['shield', 'Armor', of.armor],
    ['crosshair', 'Hit', signed(of.hitModifier)],
    ['broadsword', 'Damage', of.damageDie],
  ];
  return (
    <span class="stats">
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

/** It lies face down, and turns over after `turn` others have. */
export function FortuneCard({ fortune, turn }: { fortune: FortuneView; turn: number }): JSX.Element {
  const emblem = emblemOf(fortune);
  return (
    <span class="fortune" style={{ '--turn': turn }}>
      <span class="back">
        <Icon name="old-lantern" />
      </span>
      <span class={`face suit-${suitOf(fortune)}`}>
        <span class="window">{emblem === 'whetstone' ? <Whetstone /> : <Icon name={emblem} />}</span>
        <b>{fortune.name}</b>
        <span class="effects">
          {fortuneEffects(fortune).map(({ text, harmful }) => (
            <span key={text} class={harmful ? 'harmful' : ''}>
              {' '}
              {text}
            </span>
          ))}
        </span>
      </span>
    </span>
  );
}
