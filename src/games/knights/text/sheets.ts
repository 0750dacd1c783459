import type { Paint } from '../../../core/text/paint.js';
import { partyOf } from '../model/lookup.js';
import type { KnightsView } from '../model/rules.js';
import type { Cards } from './cards.js';
import type { Report } from './game-view.js';
import { describeReport } from './wording.js';

/** Draws the reports that look the same under any rules. Each set of rules has a subclass for the rest. */
export abstract class Sheets {
  constructor(
    protected readonly cards: Cards,
    protected readonly paint: Paint,
    /** Whether to tell every attack. */
    protected readonly rolls: boolean,
  ) {}

  lines(report: Report, state: KnightsView): string[] {
    switch (report.type) {
      case 'party':
        return state.party.length > 0 ? this.cards.roster(partyOf(state), state) : [describeReport(report, state)];
      case 'card':
        return this.cards.knight(report.knight);
      case 'refused':
        return this.cards.prose(report.message, 'bad');
      case 'help':
      // Not wrapped, so that the command in it can be copied.
      case 'saved':
        return [describeReport(report, state)];
      default:
        return this.cards.prose(describeReport(report, state));
    }
  }
}
