import type { JSX } from 'preact';
import { describeMiners } from '../../../games/tunnel/wording.js';
import { Order } from '../scene/order.js';
import { Badge } from './badge.js';

/** An order of miners, in their crews' badges. */
export function CrewOrder({
  label,
  miners,
  right = [],
}: {
  label: string;
  miners: string;
  right?: readonly boolean[];
}): JSX.Element {
  return (
    <Order
      label={label}
      letters={miners}
      spoken={describeMiners(miners)}
      sign={(crew) => <Badge crew={crew} />}
      right={right}
    />
  );
}
