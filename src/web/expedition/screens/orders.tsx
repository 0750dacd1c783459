import './orders.css';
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
import { KnightFile } from '../parts/knight-file.js';
import type { DescentModel } from '../state/model.js';
import { isHopeless, PriceList, priceOf } from './price-list.js';

/** In a tunnel: the order that the player is weighing, what it costs, and the moves. */
export function Orders({ model, tunnel }: { model: DescentModel; tunnel: PassingView }): JSX.Element {
  const view = model.view;
  const orders = ordersOf(view);
  const order = model.plannedOrder.value ?? '1234'.slice(0, view.file.length);
  const { oil = 0, moves = 0 } = orders.find((each) => each.order === order) ?? {};
  const plan = (next: string): void => {
    model.plannedOrder.value = next;
  };
  const swap = (place: number): void =>
    plan([...order].toSpliced(place - 1, 2, order.charAt(place), order.charAt(place - 1)).join(''));
  return (
    <>
      <KnightFile
        file={lineIn(view, order)}
        book={model.controller.book}
        numberOf={({ id }) => view.file.findIndex((knight) => knight.id === id) + 1}
        under={(place) =>
          place > 0 && (
            <Button
              class="square swap"
              icon="arrow-left-right"
              label={`Swap ${order[place]} and ${order[place - 1]}`}
              onClick={() => swap(place)}
            />
          )
        }
      />
      <p class="order-forecast">{describeForecasts(model.controller.forecast(order), view)}</p>
      <div class="row order-choice">
        <p>
          <b>On foot: {priceOf(oil)}</b> {count(moves, 'move')} at best; the next {tunnel.lit} burn no oil
        </p>
        <Button
          class="bare"
          onClick={() =>
            showDialog(
              'What each order costs',
              <PriceList orders={orders} forecast={(each) => model.controller.forecast(each)} onPick={plan} />,
            )
          }
        >
          All orders
        </Button>
        <Button class="primary" onClick={() => model.play(`follow ${order}`)}>
          Follow the miner: {priceOf(oil + feeFor(order))}
        </Button>
      </div>
      <div class="row paces">
        {TUNNEL_MOVES.map((move) => (
          <Button key={move} icon={MOVE_ICONS[move]} onClick={() => model.play(move)}>
            {move}
          </Button>
        ))}
      </div>
    </>
  );
}

/** The cards may be out of sight, and this is what an order is chosen by. */
function describeForecasts(forecasts: Forecasts, { lairs }: ExpeditionView): string {
  const costs = lairs.map(({ sign }) => String(forecasts[sign]?.health));
  const lord = forecasts.lord ? `${describeOdds(forecasts.lord)} against the lord` : '';
  const told = [lairs.length > 0 && `the lairs cost about ${list(costs)} health`, lord].filter(Boolean);
  return `If you follow the miner: ${isHopeless(forecasts) ? 'certain defeat' : told.join('; ')}.`;
}
