import { clsx } from 'clsx';
import type { JSX } from 'preact';
import type { ExpeditionView } from '../../expedition/model/view.js';
import { Button } from '../ui/buttons.js';
import { showDialog } from '../ui/dialog.js';
import { FloorStage, showOwnOrder, Token } from './late.js';
import styles from './page.module.css';
import { Ahead } from './parts/ahead.js';
import { Key, RungRules } from './parts/labels.js';
import type { DescentModel } from './state/model.js';

/** Names the rung and its newest rule. A tap shows all of the rung's rules. */
export function RungButton({ view: { difficulty, rungRules } }: { view: ExpeditionView }): JSX.Element | undefined {
  const newest = rungRules.at(-1);
  const show = (): void => showDialog(`Rung ${difficulty}`, <RungRules rules={rungRules} />);
  return (
    newest && (
      <Button class="bare" icon="info" onClick={show}>
        Rung {difficulty}: {newest.name}
      </Button>
    )
  );
}

/** Shows the small buttons of a stage, such as the team, Hint and Undo. */
export function Tools({ model }: { model: DescentModel }): JSX.Element {
  const { status, board, floor, trick, team = [] } = model.view;
  const { aim, canUndo, chosen } = model.state;
  const showFloor = (): void =>
    showDialog(
      `Floor ${floor}`,
      <>
        <div class={styles.nextFloor} inert>
          <FloorStage model={model} />
        </div>
        <Ahead model={model} />
      </>,
    );
  return (
    <div class={clsx('row', styles.helpers)}>
      {status === 'floor' &&
        team.map(({ letter, name, at }) => (
          <Button key={letter} label={name} pressed={letter === chosen} off={!at} onClick={() => model.choose(letter)}>
            <Token letter={letter} />
          </Button>
        ))}
      {status !== 'floor' && board && (
        <Button class="bare" onClick={showFloor}>
          See the floor
        </Button>
      )}
      {status === 'tunnel' && !aim && (
        <Button class="bare" onClick={() => showOwnOrder(model)}>
          My own order
        </Button>
      )}
      {status === 'muster' && <RungButton view={model.view} />}
      {(status === 'floor' || aim) && (
        <Button class="bare" off={!aim && !trick} onClick={() => model.hint()}>
          Hint <Key>h</Key>
        </Button>
      )}
      {status !== 'muster' && (
        <Button class="bare" off={!canUndo} onClick={() => model.undo()}>
          Undo <Key>u</Key>
        </Button>
      )}
      {status === 'floor' && (
        <Button class="bare" onClick={() => model.play('detour')}>
          Detour <Key>d</Key>
        </Button>
      )}
    </div>
  );
}
