import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PendingChoice } from '../../../expedition/model/view.js';
import type { IconName } from '../../art/icon.js';
import { Card, FortuneCard, Portrait, Stats } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { LordCard } from '../parts/ahead.js';
import { KnightLine } from '../parts/knight-line.js';
import { numberDisc, Traits, tablet } from '../parts/labels.js';
import type { DescentModel } from '../state/model.js';
import styles from './choice.module.css';

/** Offers six knights. A tap adds a knight at the back. A tap on the last knight picked undoes that. */
export function Muster({ model }: { model: DescentModel }): JSX.Element {
  const { offered = [], file } = model.view;
  return (
    <div class={clsx('stack', styles.choice)}>
      <ul>
        <LordCard model={model} />
      </ul>
      <div class={styles.recruits}>
        {offered.map((knight) => {
          const place = file.findIndex(({ id }) => id === knight.id) + 1;
          const pick = (): unknown =>
            place === file.length && place > 0 ? model.undo() : model.play(`take ${knight.id}`);
          return (
            <button
              key={knight.id}
              type="button"
              class={clsx(tablet, styles.recruit)}
              aria-pressed={place > 0}
              onClick={pick}
            >
              <Portrait of={knight} />
              <b>
                {place > 0 ? <i class={numberDisc}>{place}</i> : <kbd>{knight.id}</kbd>} {knight.name}
              </b>
              <Stats of={knight} health />
              <Traits names={knight.traits} book={model.controller.book} />
            </button>
          );
        })}
      </div>
    </div>
  );
}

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

/** Offers three cards or three traits (special abilities). The player picks one, and then the knight who gets it. */
export function Offer({ model, choice }: { model: DescentModel; choice: CardsOrTraits }): JSX.Element {
  const [picked, setPicked] = useState<number>();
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
  const give = (place: number): void => {
    if (picked === undefined)
      model.controller.publish({ ok: false, events: [], message: `First pick ${isCard ? 'a card' : 'a trait'}.` });
    else model.play(`${isCard ? 'give' : 'teach'} ${picked + 1} ${place + 1}`);
  };
  return (
    <div class={clsx('stack', styles.choice)}>
      <h2>{isCard ? 'The chest' : `Level ${model.view.level}`}</h2>
      <div class={styles.options}>
        {options.map((option, index) => (
          <button
            key={index}
            type="button"
            class={styles.option}
            aria-pressed={index === picked}
            onClick={() => setPicked(index)}
          >
            {option}
          </button>
        ))}
      </div>
      <p>{picked === undefined ? 'Pick one.' : 'To which knight?'}</p>
      <KnightLine model={model} onPick={give} />
      {isCard && <Button onClick={() => model.play('pass')}>Leave the cards</Button>}
    </div>
  );
}
