import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { figure } from '../../../core/text/format.js';
import type { ExpeditionView } from '../../../expedition/model/view.js';
import { callOf } from '../../../expedition/text/names.js';
import { chronicleOf } from '../../../expedition/text/wording.js';
import { CaveStage, Hoard, MonsterFigure, Portrait } from '../../knights/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { copyText } from '../../ui/transfer.js';
import type { DescentModel } from '../state/model.js';
import styles from './ending.module.css';

export function DescentEnding({ model, onNew }: { model: DescentModel; onNew(lord?: number): void }): JSX.Element {
  const view = model.view;
  const { best, nextLord, share = '' } = model.controller;
  return (
    <div class={clsx('scrolling stack', styles.epilogue)}>
      <h2>{view.status === 'won' ? `${view.lord.name} has fallen` : 'The company is down'}</h2>
      <p role="status">{model.message.value?.text}</p>
      <LastScene view={view} />
      <p class={styles.score}>
        <b>{figure(view.score)}</b> points
        {best !== undefined && (best > view.score ? `. Your best is ${figure(best)}.` : ', your best here.')}
      </p>
      <div class="row">
        <Button icon="link" onClick={() => copyText('Result', share)}>
          Share
        </Button>
        <Button class="primary" onClick={() => onNew(nextLord)}>
          {nextLord ? `On to lord ${nextLord}` : 'Another descent'}
        </Button>
      </div>
      <ol class={styles.chronicle}>
        {chronicleOf(view).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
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
