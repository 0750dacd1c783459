import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { percent } from '../../../core/text/format.js';
import type { Forecasts, Order } from '../../../expedition/rules/outlook.js';
import { GUIDE } from '../../../expedition/text/wording.js';
import { Button } from '../../ui/buttons.js';
import { closeDialog } from '../../ui/dialog.js';

export const priceOf = (oil: number): string => (oil ? `${oil} oil` : 'free');

interface PriceListProps {
  orders: readonly Order[];
  forecast(order: string): Forecasts;
  onPick(order: string): void;
}

/** Every order, with its price and what it is worth. */
export function PriceList({ orders, forecast, onPick }: PriceListProps): JSX.Element {
  const [forecasts, setForecasts] = useState<readonly Forecasts[]>([]);
  // One order at a time, so that the list opens at once.
  useEffect(() => {
    const next = orders[forecasts.length];
    const timer = next && setTimeout(() => setForecasts([...forecasts, forecast(next.order)]));
    return () => clearTimeout(timer);
  }, [forecasts]);
  const pick = (order: string): void => {
    closeDialog();
    onPick(order);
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
        <div key={price} class="row price-list">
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

/** Whether the way through the tunnel leaves nobody standing. Such a file has no health left for a battle to cost. */
export function isHopeless(forecasts: Forecasts): boolean {
  return Object.values(forecasts).every(({ defeat, health }) => defeat === 1 && health === 0);
}

function worthOf(forecasts: Forecasts | undefined): string {
  if (!forecasts) return '…';
  if (forecasts.lord) return percent(1 - forecasts.lord.defeat);
  if (isHopeless(forecasts)) return 'defeat';
  return `−${Object.values(forecasts).reduce((sum, { health }) => sum + health, 0)}`;
}
