import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { figure } from '../../../core/text/format.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import type { Account } from '../../../expedition/review/account.js';
import { describeDeeds, describeMeeting } from '../../../expedition/review/text.js';
import { callOf } from '../../../expedition/text/names.js';
import { chronicleOf } from '../../../expedition/text/summary.js';
import { CaveStage, Hoard, MonsterFigure, Portrait } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { addressOf } from '../../ui/router.js';
import { copyText } from '../../ui/transfer.js';
import type { DescentModel } from '../state/model.js';
import styles from './ending.module.css';

interface EndingProps {
  model: DescentModel;
  link: string | undefined;
  onNew(lord?: number): void;
}

export function DescentEnding({ model, link, onNew }: EndingProps): JSX.Element {
  const view = model.view;
  const { account, best, nextLord, share = '' } = model.controller;
  const outcome = view.status === 'lost' && account.meeting && chronicleOf(view).at(-1);
  const why = [describeMeeting(account), account.decider, outcome].filter(Boolean).join(' ');
  const endedInBattle = model.controller.lastBattle !== undefined;
  return (
    <div class={clsx('scrolling stack', styles.epilogue)}>
      <h2>{view.status === 'won' ? `${view.lord.name} has fallen` : 'The company is down'}</h2>
      <p role="status">{endedInBattle ? why : model.message.value?.text}</p>
      <LastScene view={view} />
      <p class={styles.score}>
        <b>{figure(view.score)}</b> points
        {best !== undefined && (best > view.score ? `. Your best is ${figure(best)}.` : ', your best here.')}
      </p>
      <div class="row">
        <Button icon="link" onClick={() => copyText('Result', link ? `${share}\n${addressOf(link)}` : share)}>
          Share
        </Button>
        <Button class="primary" onClick={() => onNew(nextLord)}>
          {nextLord ? `On to rung ${nextLord}` : 'Another descent'}
        </Button>
      </div>
      <Review account={account} view={view} />
    </div>
  );
}

/** Shows why the descent went as it did: the costliest choices, each knight's damage, and the parts of the score. */
function Review({
  account: { choices, knights, parts },
  view,
}: {
  account: Account;
  view: ExpeditionView;
}): JSX.Element {
  const sentences = (lines: readonly string[]): JSX.Element => (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
  return (
    <div class={styles.review}>
      <section>
        <h3>The costliest choices</h3>
        {sentences(choices.length > 0 ? choices.map(({ text }) => text) : ['No choice cost much.'])}
      </section>
      <section>
        <h3>Damage in the whole descent</h3>
        <ul>
          {knights.map((knight) => (
            <li key={knight.id}>
              <b>{knight.name}</b> dealt {knight.dealt} and took {knight.taken}. <small>{describeDeeds(knight)}</small>
            </li>
          ))}
        </ul>
      </section>
      <section>
        <h3>Score</h3>
        <dl>
          {parts.map(({ name, points }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure(points)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <details>
        <summary>Floor by floor</summary>
        {sentences(chronicleOf(view))}
      </details>
    </div>
  );
}

/** Draws the knights around the treasure after a win, or lying around the lord (the final enemy) after a loss. */
function LastScene({ view: { status, file, lord } }: { view: ExpeditionView }): JSX.Element {
  const won = status === 'won';
  const victor = lord.monsters.at(-1);
  const knights = file.toReversed().map((knight) => (
    <div key={knight.id} class={styles.veteran}>
      <Portrait of={knight} fallen={!won} class={styles.likeness} />
      <b>{callOf(knight, file)}</b>
    </div>
  ));
  return (
    <CaveStage class={clsx(styles.lastScene, !won && styles.lost)}>
      {knights.slice(0, 2)}
      <div class={styles.prize}>{won ? <Hoard /> : victor && <MonsterFigure monster={victor} lord />}</div>
      {knights.slice(2)}
    </CaveStage>
  );
}
