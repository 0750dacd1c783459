import type { JSX } from 'preact';
import type { IconName } from '../../art/icon.js';
import { Card } from '../../knights/scene/index.js';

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

/** Draws a trait that is on offer as a playing card. */
export function TraitCard({ name, rule, turn }: { name: string; rule: string; turn: number }): JSX.Element {
  const [emblem, suit] = LOOKS[name] ?? FROM_A_MOD;
  return (
    <Card name={name} emblem={emblem} suit={suit} turn={turn} back="laurels" fit="narrow">
      {rule}
    </Card>
  );
}
