import type { Reply } from '../../core/commands.js';
import { type GameController, reportOf } from '../../games/knights/game-controller.js';
import type { KnightsEvent } from '../../games/knights/model/events.js';
import { describeReport } from '../../games/knights/text/wording.js';

/** Makes the JSON object that a bot gets after a command. */
export function knightsLine({ state: { view, legal } }: GameController, reply: Reply<KnightsEvent>, rolls = false) {
  const report = reportOf(reply, view);
  const { type, ...details } = report;
  const message = rolls ? describeReport(report, view, rolls) : reply.message;
  return { ok: type !== 'refused', message, ...view, legal, events: [], ...details };
}
