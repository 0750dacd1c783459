import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { bonusesOf } from '../../../expedition/battle/bonuses.js';
import type { CompanionView } from '../../../expedition/model/view.js';
import { callOf } from '../../../expedition/text/names.js';
import { Portrait, Stats } from '../../knights/scene/portrait.js';
import { ChestCard, LordCard } from '../parts/ahead.js';
import { Key, numberDisc, Traits, tablet } from '../parts/labels.js';
import type { DescentModel } from '../state/model.js';
import styles from './muster.module.css';

const PLACES = ['front', 'second', 'third', 'back'];

/** Offers six knights. A tap adds a knight at the back. A tap on the last knight picked undoes that. */
export function Muster({ model }: { model: DescentModel }): JSX.Element {
  return (
    <ul class={styles.muster}>
      <LordCard model={model} />
      <li class={styles.recruits}>
        {model.view.offered?.map((knight) => (
          <Recruit key={knight.id} model={model} knight={knight} />
        ))}
      </li>
      <ChestCard model={model} />
    </ul>
  );
}

/** Shows a picked knight's figures and links in his place. Any other knight is shown as if he were picked next. */
function Recruit({ model, knight }: { model: DescentModel; knight: CompanionView }): JSX.Element {
  const { file, offered = [] } = model.view;
  const { book } = model.controller;
  const isPicked = file.some(({ id }) => id === knight.id);
  const line = isPicked ? file : [...file, knight];
  const place = line.findIndex(({ id }) => id === knight.id);
  const bonuses = bonusesOf(line, book, offered);
  const figures = bonuses.figures[place];
  const links = bonuses.links.flatMap(({ from, to, gives }) => {
    const [giver, taker] = [from, to].map((id) => line.find((each) => each.id === id));
    if (to === knight.id && giver) return `${gives} from ${callOf(giver, offered)}`;
    return from === knight.id && taker && !isPicked ? `${callOf(taker, offered)} gets ${gives}` : [];
  });
  const pick = (): void => (isPicked && place === file.length - 1 ? model.undo() : model.play(`take ${knight.id}`));
  return (
    <button type="button" class={clsx(tablet, styles.recruit)} aria-pressed={isPicked} onClick={pick}>
      <Portrait of={knight} />
      <b>
        {isPicked ? <i class={clsx(numberDisc, styles.place)}>{PLACES[place]}</i> : <Key>{knight.id}</Key>}{' '}
        {callOf(knight, offered)}
      </b>
      <Stats of={knight} health figures={figures} class={styles.figures} />
      <span class={styles.words}>
        <Traits names={knight.traits} book={book} idle={isPicked ? figures?.idle : []} />
        {links.map((link) => (
          <small key={link} class={styles.link}>
            {link}
          </small>
        ))}
      </span>
    </button>
  );
}
