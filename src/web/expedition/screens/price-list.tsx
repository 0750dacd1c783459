import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import type { Forecasts, Order } from '../../../expedition/rules/outlook.js';
import { GUIDE } from '../../../expedition/text/wording.js';
import { Button } from '../../ui/buttons.js';
import { closeDialog } from '../../ui/dialog.js';
import type { DescentModel } from '../state/model.js';
import styles from './orders.module.css';

export const priceOf = (oil: number): string => (oil ? `${oil} oil` : 'free');

/** Lists every order of the knights by its price, with the forecast for that order. */
export function PriceList({ model, orders }: { model: DescentModel; orders: readonly Order[] }): JSX.Element {
  const [forecasts, setForecasts] = useState<readonly Forecasts[]>([]);
  // A forecast takes time, so they are made one by one after the list has opened.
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
        walking it yourself. {GUIDE}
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

/** Says whether every knight would fall in the tunnel. Each battle is then a sure defeat that costs no health. */
export function isHopeless(forecasts: Forecasts): boolean {
  return Object.values(forecasts).every(({ defeat, health }) => defeat === 1 && health === 0);
}

function worthOf(forecasts: Forecasts | undefined): string {
  if (!forecasts) return '…';
  if (forecasts.lord) return percent(1 - forecasts.lord.defeat);
  if (isHopeless(forecasts)) return 'defeat';
  return `−${Object.values(forecasts).reduce((sum, { health }) => sum + health, 0)}`;
}
