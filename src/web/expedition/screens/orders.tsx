import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { count, list } from '../../../core/text/format.js';
import type { ExpeditionView, PassingView } from '../../../expedition/model/view.js';
import { type Forecasts, lineIn, ordersOf } from '../../../expedition/rules/outlook.js';
import { describeOdds } from '../../../expedition/text/wording.js';
import { feeFor } from '../../../expedition/tunnel/passing.js';
import { TUNNEL_MOVES } from '../../../games/tunnel/rules/mine-tunnel.js';
import { MOVE_ICONS } from '../../tunnel/scene/index.js';
import { Button } from '../../ui/buttons.js';
import { showDialog } from '../../ui/dialog.js';
import { KnightLine } from '../parts/knight-line.js';
import type { DescentModel } from '../state/model.js';
import styles from './orders.module.css';
import { isHopeless, PriceList, priceOf } from './price-list.js';

/** In a tunnel, this lets the player try out an order of the knights, see its price, and then make the moves. */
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
          Follow the miner: {priceOf(oil + feeFor(order))}
        </Button>
      </div>
      <div class={clsx('row', styles.paces)}>
        {TUNNEL_MOVES.map((move) => (
          <Button key={move} icon={MOVE_ICONS[move]} onClick={() => model.play(move)}>
            {move}
          </Button>
        ))}
      </div>
    </>
  );
}

/** Sums up the forecasts in one sentence, because the lairs' cards may be scrolled out of sight. */
function describeForecasts(forecasts: Forecasts, { lairs }: ExpeditionView): string {
  const costs = lairs.map(({ sign }) => String(forecasts[sign]?.health));
  const lord = forecasts.lord ? `${describeOdds(forecasts.lord)} against the lord` : '';
  const told = [lairs.length > 0 && `the lairs cost about ${list(costs)} health`, lord].filter(Boolean);
  return `If you follow the miner: ${isHopeless(forecasts) ? 'certain defeat' : told.join('; ')}.`;
}
