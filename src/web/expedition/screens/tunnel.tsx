import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { count, list, percent } from '../../../core/text/format.js';
import type { ExpeditionView, PassingView } from '../../../expedition/model/view.js';
import { type Forecasts, lineIn, type Order, ordersOf } from '../../../expedition/rules/outlook.js';
import { describeGuide } from '../../../expedition/text/rules.js';
import { describeOdds } from '../../../expedition/text/wording.js';
import { feeFor } from '../../../expedition/tunnel/passing.js';
import { TUNNEL_MOVES } from '../../../games/tunnel/rules/mine-tunnel.js';
import { KnightFigure } from '../../knights/scene/index.js';
import { CrewMiner, MOVE_ICONS, TunnelScene } from '../../tunnel/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { KnightLine } from '../parts/knight-line.js';
import { numberDisc } from '../parts/labels.js';
import type { DescentModel } from '../state/model.js';
import styles from './tunnel.module.css';

/** Draws the tunnel between two floors. In the tunnel's queue, a digit is a knight and a letter is the miner. */
export function PassingStage({ model, tunnel }: { model: DescentModel; tunnel: PassingView }): JSX.Element {
  const { file } = model.view;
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
  const label = 'The tunnel. Left and right arrows walk; up enters the cave and down leaves it.';
  return <TunnelScene view={tunnel} label={label} figure={figure} deep onMove={(move) => model.play(move)} />;
}

/** In a tunnel, this lets the player try an order of the knights, see its price in oil, and then make the moves. */
export function OrderPlanner({ model, tunnel }: { model: DescentModel; tunnel: PassingView }): JSX.Element {
  const view = model.view;
  const orders = ordersOf(view);
  const order = model.plannedOrder.value ?? '1234'.slice(0, view.file.length);
  const { oil = 0, moves = 0 } = orders.find((each) => each.order === order) ?? {};
  const swap = (place: number): void => {
    model.plannedOrder.value = [...order]
      .toSpliced(place - 1, 2, order.charAt(place), order.charAt(place - 1))
      .join('');
  };
  const showPrices = (): void => showDialog('What each order costs', <PriceList model={model} orders={orders} />);
  return (
    <>
      <KnightLine model={model} line={lineIn(view, order)} onSwap={swap} />
      <p class={styles.orderForecast}>{describeForecasts(model.controller.forecast(order), view)}</p>
      <div class={clsx('row', styles.orderChoice)}>
        <p>
          <b>On foot: {priceOf(oil)}</b> {count(moves, 'move')} at best; the next {tunnel.lit} burn no oil
        </p>
        <Button class="bare" onClick={showPrices}>
          All orders
        </Button>
        <Button class={clsx('primary', styles.follow)} onClick={() => model.play(`follow ${order}`)}>
          Follow the miner: {priceOf(oil + feeFor(order, view.terms))}
        </Button>
        <div class={clsx('row', styles.paces)}>
          {TUNNEL_MOVES.map((move) => (
            <Button key={move} icon={MOVE_ICONS[move]} onClick={() => model.play(move)}>
              {move}
            </Button>
          ))}
        </div>
      </div>
    </>
  );
}

/** Summarizes the predicted battles in one sentence, because the cards with the details may be scrolled off screen. */
function describeForecasts(forecasts: Forecasts, { lairs }: ExpeditionView): string {
  const costs = lairs.map(({ sign }) => String(forecasts[sign]?.health));
  const lord = forecasts.lord ? `${describeOdds(forecasts.lord)} against the lord` : '';
  const told = [lairs.length > 0 && `the lairs cost about ${list(costs)} health`, lord].filter(Boolean);
  return `If you follow the miner: ${isHopeless(forecasts) ? 'certain defeat' : told.join('; ')}.`;
}

const priceOf = (oil: number): string => (oil ? `${oil} oil` : 'free');

function PriceList({ model, orders }: { model: DescentModel; orders: readonly Order[] }): JSX.Element {
  const [forecasts, setForecasts] = useState<readonly Forecasts[]>([]);
  // Predicting an order's battles is slow, so the forecasts are made one by one after the list has opened.
  useEffect(() => {
    const next = orders[forecasts.length];
    const timer = next && setTimeout(() => setForecasts([...forecasts, model.controller.forecast(next.order)]));
    return () => clearTimeout(timer);
  }, [forecasts]);
  const pick = (order: string): void => {
    closeDialog();
    model.plannedOrder.value = order;
  };
  const worth = forecasts[0]?.lord
    ? 'your chance against the lord'
    : "the health that the next floor's three lairs should cost";
  return (
    <div class="stack">
      <p>
        The front knight is named first. Under each order is {worth}, if you follow the miner. The prices are for
        walking it yourself. {describeGuide(model.view.terms)}
      </p>
      {[...new Set(orders.map(({ oil }) => oil))].map((price) => (
        <div key={price} class={clsx('row', styles.priceList)}>
          <b>{priceOf(price)}</b>
          {orders.map(
            ({ order, oil }, index) =>
              oil === price && (
                <Button key={order} onClick={() => pick(order)}>
                  {order} <small>{worthOf(forecasts[index])}</small>
                </Button>
              ),
          )}
        </div>
      ))}
    </div>
  );
}

/** Says whether every knight is defeated in the tunnel. Each forecast is then a certain defeat with no health lost. */
function isHopeless(forecasts: Forecasts): boolean {
  return Object.values(forecasts).every(({ defeat, health }) => defeat === 1 && health === 0);
}

function worthOf(forecasts: Forecasts | undefined): string {
  if (!forecasts) return '…';
  if (forecasts.lord) return percent(1 - forecasts.lord.defeat);
  if (isHopeless(forecasts)) return 'defeat';
  return `−${Object.values(forecasts).reduce((sum, { health }) => sum + health, 0)}`;
}
