import type { KnightsView } from '../../games/knights/model/rules.js';
import type { GameView, Report } from '../../games/knights/text/game-view.js';
import { describeReport } from '../../games/knights/text/wording.js';
import { writeJSON } from '../io/output.js';

/** Knights for bots: one line of JSON for each report. */
export class JSONView implements GameView {
  readonly #legalMoves: () => readonly string[];
  readonly #rolls: boolean;

  constructor(legalMoves: () => readonly string[], rolls: boolean) {
    this.#legalMoves = legalMoves;
    this.#rolls = rolls;
  }

  show(report: Report, state: KnightsView): void {
    writeJSON(knightsLine(report, state, this.#legalMoves(), this.#rolls));
  }
}

/** What a bot is told after a command. */
export function knightsLine(report: Report, state: KnightsView, legal: readonly string[], rolls = false) {
  const { type, ...details } = report;
  const message = describeReport(report, state, rolls);
  return { ok: type !== 'refused', message, ...state, legal, events: [], ...details };
}
