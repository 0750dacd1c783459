import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PendingChoice } from '../../../expedition/model/view.js';
import { FortuneCard } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { KnightFile } from '../parts/knight-file.js';
import type { DescentModel } from '../state/model.js';
import { TraitCard } from './trait-card.js';

/** Three cards or three traits: one is picked, and then its knight. */
export function Offer({
  model,
  choice,
}: {
  model: DescentModel;
  choice: Exclude<PendingChoice, { type: 'lord' }>;
}): JSX.Element {
  const [picked, setPicked] = useState<number>();
  const { file, level } = model.view;
  const { book } = model.controller;
  const isCard = choice.type === 'fortune';
  const options = isCard
    ? choice.cards.map((card, turn) => <FortuneCard key={turn} fortune={card} turn={turn - 1} fit="narrow" />)
    : choice.traits.map((name, turn) => (
        <TraitCard key={name} name={name} rule={book.get(name).rule} turn={turn - 1} />
      ));
  const give = (place: number): void => {
    if (picked === undefined)
      model.controller.publish({ ok: false, events: [], message: `First pick ${isCard ? 'a card' : 'a trait'}.` });
    else model.play(`${isCard ? 'give' : 'teach'} ${picked + 1} ${place + 1}`);
  };
  return (
    <div class="offer-table">
      <h2>{isCard ? 'The chest' : `Level ${level}`}</h2>
      <div class="options">
        {options.map((option, index) => (
          <button
            key={index}
            type="button"
            class="option"
            aria-pressed={index === picked}
            onClick={() => setPicked(index)}
          >
            {option}
          </button>
        ))}
      </div>
      <p>{picked === undefined ? 'Pick one.' : 'To which knight?'}</p>
      <KnightFile file={file} book={book} onPick={give} />
      {isCard && <Button onClick={() => model.play('pass')}>Leave the cards</Button>}
    </div>
  );
}
