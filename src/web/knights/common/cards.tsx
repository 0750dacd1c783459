import { SIDES } from '../../../games/knights/model/attributes.js';
import './cards.css';
import type { JSX } from 'preact';
import { signed } from '../../../core/text/format.js';
import type { FortuneView } from '../../../games/knights/model/fortune.js';
import type { KnightView } from '../../../games/knights/model/knight.js';
import type { MobView } from '../../../games/knights/model/mob.js';
import { fortuneEffects } from '../../../games/knights/text/wording.js';
import { Icon, type IconName } from '../../art/icon.js';
import { beastOf, helmOf, hueOf } from './portraits.js';

export function Portrait({ of }: { of: Pick<KnightView, 'id' | 'name'> | Pick<MobView, 'name'> }): JSX.Element {
  return 'id' in of ? (
    <span class="portrait" style={{ '--hue': hueOf(of.id) }}>
      <Icon name={helmOf(of.id)} />
    </span>
  ) : (
    <span class="portrait beast">
      <Icon name={beastOf(of.name)} />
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
export function Figures({ of, health }: { of: MobView; health?: boolean }): JSX.Element {
  const figures: (readonly [IconName, string, string | number])[] = [
    ...(health ? [['hearts', 'Health', of.hp < of.maxHp ? `${of.hp}/${of.maxHp}` : of.hp] as const] : []),
    ['shield', 'Armor', of.armor],
    ['crosshair', 'Hit', signed(of.hitModifier)],
    ['broadsword', 'Damage', of.damageDie],
  ];
  return (
    <span class="figures">
      {figures.map(([icon, name, value]) => (
        <span key={name} class={icon} title={name}>
          <Icon name={icon} />
          <span class="unseen">, {name} </span>
          {value}
        </span>
      ))}
    </span>
  );
}

/** The picture of a fortune's greatest gift, or a raven if it has none. A point of armor or hit is worth about five of health. */
function emblemOf({ hpBonus, armorBonus, hitBonus, damageDie }: FortuneView): IconName {
  const gifts: [IconName, number][] = [
    ['raven', 0],
    ['hearts', hpBonus / 5],
    ['shield', armorBonus],
    ['crosshair', hitBonus],
    ['broadsword', damageDie ? SIDES[damageDie] - 8 : 0],
  ];
  return gifts.reduce((best, gift) => (gift[1] > best[1] ? gift : best))[0];
}

/** It lies face down, and turns over after `turn` others have. */
export function FortuneCard({ fortune, turn }: { fortune: FortuneView; turn: number }): JSX.Element {
  const emblem = emblemOf(fortune);
  return (
    <span class="fortune" style={{ '--turn': turn }}>
      <span class="back">
        <Icon name="old-lantern" />
      </span>
      <span class={emblem === 'raven' ? 'face ill' : 'face'}>
        <Icon name={emblem} />
        <b>{fortune.name}</b>
        {fortuneEffects(fortune).map(({ text }) => (
          <span key={text}> {text}</span>
        ))}
      </span>
    </span>
  );
}
