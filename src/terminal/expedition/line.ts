import type { ExpeditionController, Reply } from '../../expedition/controller.js';
import { ordersOf } from '../../expedition/rules/outlook.js';

/** What a bot is told after a command: all that a person sees. */
export function expeditionLine(controller: ExpeditionController, reply: Reply, namesSeed = true) {
  const { view, legal } = controller;
  const share = namesSeed ? controller.share : undefined;
  return { ...reply, ...view, legal, forecasts: controller.forecast(), orders: view.tunnel && ordersOf(view), share };
}
