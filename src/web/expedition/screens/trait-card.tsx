import '../../knights/fortunes/card.css';
import type { JSX } from 'preact';
import { Icon, type IconName } from '../../art/icon.js';

type Look = readonly [emblem: IconName, suit: 'health' | 'armor' | 'hit' | 'weapon'];

const LOOKS: Readonly<Record<string, Look>> = {
  Shield: ['templar-shield', 'armor'],
  Pike: ['broadsword', 'weapon'],
  Bow: ['bow-arrow', 'weapon'],
  Rearguard: ['visored-helm', 'armor'],
  Captain: ['knight-banner', 'hit'],
  Guardian: ['breastplate', 'armor'],
  Healer: ['health-potion', 'health'],
  Fury: ['bear-head', 'health'],
  Riposte: ['crossed-swords', 'weapon'],
  Cleave: ['battle-axe', 'weapon'],
  Sling: ['archery-target', 'hit'],
  Charge: ['run', 'weapon'],
  Slayer: ['relic-blade', 'weapon'],
  Forager: ['old-lantern', 'hit'],
};
const FROM_A_MOD: Look = ['medal', 'hit'];

/** A trait on offer, dealt as a fortune is. */
export function TraitCard({ name, rule, turn }: { name: string; rule: string; turn: number }): JSX.Element {
  const [emblem, suit] = LOOKS[name] ?? FROM_A_MOD;
  return (
    <span class="fortune" style={{ '--turn': turn }}>
      <span class="back">
        <Icon name="laurels" />
      </span>
      <span class={`face suit-${suit}`}>
        <span class="window">
          <Icon name={emblem} />
        </span>
        <b>{name}</b> <span class="effects">{rule}</span>
      </span>
    </span>
  );
}
