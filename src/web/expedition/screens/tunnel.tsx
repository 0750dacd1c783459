import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useCallback, useEffect } from 'preact/hooks';
import { capitalize, count, list } from '../../../core/text/format.js';
import { ORDER_KEYS } from '../../../expedition/keys.js';
import type { CompanionView, PassingView } from '../../../expedition/model/view.js';
import { forecastAfter } from '../../../expedition/rules/forecasts.js';
import { lineIn, ordersOf, stepsToFollow } from '../../../expedition/rules/outlook.js';
import { callOf } from '../../../expedition/text/names.js';
import { ALREADY_BEST } from '../../../expedition/text/rules.js';
import { describeOdds, describeWorth } from '../../../expedition/text/wording.js';
import { goalOf } from '../../../expedition/tunnel/passing.js';
import { TUNNEL_MOVES } from '../../../games/tunnel/rules/mine-tunnel.js';
import { KnightFigure, Portrait } from '../../knights/scene/index.js';
import { CrewMiner, MOVE_ICONS, rightPlaces, TunnelScene } from '../../tunnel/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { KnightLine } from '../parts/knight-line.js';
import { Key, numberDisc } from '../parts/labels.js';
import type { DescentModel } from '../state/model.js';
import styles from './tunnel.module.css';

interface TunnelProps {
  model: DescentModel;
  tunnel: PassingView;
}

const priceOf = (oil: number): string => (oil ? `${oil} oil` : 'free');

/** Shows the tunnel. First the player keeps the order or chooses another, and then walks to the chosen order. */
export function Passing({ model, tunnel }: TunnelProps): JSX.Element {
  const { file } = model.view;
  const { aim } = model.state;
  // In the tunnel's queue, a digit is a knight and a letter is a miner.
  const figure = useCallback(
    (letter: string) => {
      const knight = file[Number(letter) - 1];
      if (!knight) return <CrewMiner crew="O" />;
      return (
        <span class={styles.passer}>
          <KnightFigure knight={knight} />
          <i class={numberDisc}>{letter}</i>
        </span>
      );
    },
    [file.map(({ id }) => id).join()],
  );
  return (
    <div class={styles.passing} data-front={tunnel.front}>
      <TunnelScene
        view={tunnel}
        label="The tunnel. Left and right arrows walk; up enters the cave and down leaves it."
        figure={figure}
        deep
        hint={TUNNEL_MOVES.find((move) => move === model.hinted.value)}
        onMove={(move) => model.pace(move)}
      />
      {aim ? <Walk model={model} tunnel={tunnel} aim={aim} /> : <GoodOrders model={model} tunnel={tunnel} />}
    </div>
  );
}

interface QueueProps {
  file: readonly CompanionView[];
  /** This is drawn from left to right, as the tunnel is. */
  queue: string;
  /** Each place that is true in this list is marked as right. */
  right?: readonly boolean[];
}

/** Draws a queue, with the word "front" beside the front knight. */
function Queue({ file, queue, right = [] }: QueueProps): JSX.Element {
  return (
    <span class={styles.queue} aria-hidden="true">
      <small>front</small>
      {[...queue].map((letter, place) => {
        const knight = file[Number(letter) - 1];
        return (
          <span key={place} data-right={right[place] || undefined}>
            {knight ? <Portrait of={knight} class={styles.likeness} /> : <CrewMiner crew="O" />}
            {knight && <i class={numberDisc}>{letter}</i>}
          </span>
        );
      })}
    </span>
  );
}

function namesIn({ view }: DescentModel, order: string): string {
  return `From the front: ${list(lineIn(view, order).map((knight) => callOf(knight, view.file)))}. `;
}

/** Lists the present order and the few better ones, with what each costs and what each is worth. */
function GoodOrders({ model, tunnel }: TunnelProps): JSX.Element {
  const { goodOrders } = model.controller;
  const [kept, best = kept] = goodOrders;
  return (
    <div class={styles.orders}>
      {goodOrders.length === 1 && <p>{ALREADY_BEST}</p>}
      {goodOrders.map((good, index) => {
        const { order, moves, oil } = good;
        const isKept = good === kept;
        return (
          <Button
            key={order}
            class={clsx(good === best && 'primary')}
            onClick={() => (isKept ? model.play(`follow ${order}`) : model.aimAt(order))}
          >
            <Queue file={model.view.file} queue={goalOf(tunnel, order).replaceAll('M', '')} />
            <span class={styles.terms}>
              <span class="unseen">{namesIn(model, order)}</span>
              {isKept ? 'Keep the order' : `Walk ${count(moves, 'move')}`}: {priceOf(oil)}{' '}
              <Key>{ORDER_KEYS[index]}</Key>
              <small>{capitalize(describeWorth(good))}</small>
            </span>
          </Button>
        );
      })}
    </div>
  );
}

/** Lets the player make any order, by tapping the knights or typing their numbers, from the front to the back. */
function OwnOrder({ model }: { model: DescentModel }): JSX.Element {
  const pick = (place: number): void => {
    model.spell(`${place}`);
    if (model.state.aim) closeDialog();
  };
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => model.view.file[Number(key) - 1] && pick(Number(key));
    addEventListener('keyup', onKey);
    return () => removeEventListener('keyup', onKey);
  }, []);
  return <KnightLine model={model} onPick={pick} />;
}

export function showOwnOrder(model: DescentModel): void {
  model.aimAt();
  showDialog('Tap the knights, front first', <OwnOrder model={model} />);
}

/** Shows the goal of the tunnel's puzzle, and the buttons that play it. */
function Walk({ model, tunnel, aim }: TunnelProps & { aim: string }): JSX.Element {
  const { view } = model;
  const goal = goalOf(tunnel, aim);
  const { moves = 0, oil = 0 } = ordersOf(view).find(({ order }) => order === aim) ?? {};
  const lord = !view.board && forecastAfter(model.controller.book, view, aim, oil).lord;
  return (
    <div class={styles.walk}>
      <p class={clsx('row', styles.goal)}>
        <b>Goal</b> <span class="unseen">{namesIn(model, aim)}</span>
        <Queue file={view.file} queue={goal} right={rightPlaces(tunnel, goal)} />
        <small>
          {count(moves, 'move')} at best{lord && `, for ${describeOdds(lord)}`}.{' '}
          {tunnel.lit > 0 ? `The next ${tunnel.lit} are free.` : 'Each burns 1 oil.'}
        </small>
      </p>
      <div class={clsx('row', styles.paces)}>
        {TUNNEL_MOVES.map((move) => (
          <Button key={move} icon={MOVE_ICONS[move]} onClick={() => model.pace(move)}>
            {move}
          </Button>
        ))}
      </div>
      <div class={clsx('row', styles.ways)}>
        <Button class="bare" onClick={() => model.aimAt()}>
          Other orders <Key>Esc</Key>
        </Button>
        <Button onClick={() => model.play(`follow ${aim}`)}>
          Follow the miner: {priceOf(stepsToFollow(view, aim))} <Key>f</Key>
        </Button>
      </div>
    </div>
  );
}
