import type { Reply } from '../../core/commands.js';
import type { ExpeditionController } from '../../expedition/controller.js';
import type { ExpeditionEvent } from '../../expedition/model/events.js';
import { forecastWith } from '../../expedition/rules/forecasts.js';
import { ordersOf } from '../../expedition/rules/outlook.js';

/** Makes the JSON object that a bot gets after a command. With forecasts, it holds all that a human player sees. */
export function expeditionLine(controller: ExpeditionController, reply: Reply<ExpeditionEvent>, forecasts = true) {
  const { view, legal } = controller.state;
  if (!forecasts) return { ...reply, ...view, legal, share: controller.share };
  const orders = view.tunnel && ordersOf(view);
  return {
    ...reply,
    ...view,
    legal,
    forecasts: forecastWith(controller.book, view),
    prospect: controller.prospect,
    gains:
      view.choice &&
      Object.fromEntries(controller.gains.map(({ move, prospect, saves }) => [move, { prospect, saves }])),
    bonuses: controller.bonuses(),
    trips: view.status === 'floor' ? controller.trips : undefined,
    orders,
    goodOrders: view.tunnel && controller.goodOrders,
    account: controller.isOver ? controller.account : undefined,
    share: controller.share,
  };
}
