import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { PendingChoice } from '../../../expedition/model/view.js';
import type { Gain } from '../../../expedition/rules/prospect.js';
import { describeProspectBriefly } from '../../../expedition/text/wording.js';
import type { IconName } from '../../art/icon.js';
import { Card, FortuneCard } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { KnightLine } from '../parts/knight-line.js';
import { Key } from '../parts/labels.js';
import type { DescentModel } from '../state/model.js';
import styles from './choice.module.css';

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

type CardsOrTraits = Exclude<PendingChoice, { type: 'lord' }>;

/**
 * Returns the label of one offered card or trait, such as "Best: 61% to win". The label says how the battle with the
 * lord (the final enemy) would go if the most suitable knight took it. `option` counts from 1.
 */
function describeBestUse({ controller }: DescentModel, option: number): string {
  // Any prospect with a chance to win ranks above every prospect without one.
  const worthOf = ({ prospect: { harm, chance } }: Gain): number => (chance === undefined ? harm : 1 + chance);
  const gains = controller.gains.filter(({ move }) => move.includes(` ${option} `));
  const [best] = gains.sort((a, b) => worthOf(b) - worthOf(a));
  return best ? `Best: ${describeProspectBriefly(best.prospect)}` : '';
}

/** Offers some cards or some traits (special abilities). The player picks one, and then the knight who gets it. */
export function Offer({ model, choice }: { model: DescentModel; choice: CardsOrTraits }): JSX.Element {
  const picked = model.typed.value;
  const { book } = model.controller;
  const isCard = choice.type === 'fortune';
  const options = isCard
    ? choice.cards.map((card, turn) => <FortuneCard key={turn} fortune={card} turn={turn - 1} fit="narrow" />)
    : choice.traits.map((name, turn) => {
        const [emblem, suit] = LOOKS[name] ?? FROM_A_MOD;
        return (
          <Card key={name} name={name} emblem={emblem} suit={suit} turn={turn - 1} back="laurels" fit="narrow">
            {book.get(name).rule}
          </Card>
        );
      });
  return (
    <div class={clsx('stack', styles.choice)}>
      <header class={styles.top}>
        <h2>{picked ? 'To which knight?' : isCard ? 'The chest' : `Level ${model.view.level}`}</h2>
        <Button onClick={() => model.play('pass')}>
          {isCard ? 'Leave the cards' : 'Teach none'} <Key>p</Key>
        </Button>
      </header>
      <div class={styles.options}>
        {options.map((option, index) => (
          <button
            key={index}
            type="button"
            class={styles.option}
            aria-pressed={picked === `${index + 1}`}
            onClick={() => (model.typed.value = `${index + 1}`)}
          >
            {option}
            <small>{describeBestUse(model, index + 1)}</small>
            <Key>{index + 1}</Key>
          </button>
        ))}
      </div>
      <KnightLine model={model} onPick={(place) => model.giveTo(place)} />
    </div>
  );
}
