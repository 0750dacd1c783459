import { checkArgument } from '../../../core/arguments.js';
import { noPaint } from '../../../core/text/paint.js';
import { checkView, partyOf } from '../model/lookup.js';
import type { KnightsView } from '../model/rules.js';
import { campaignSheet } from './campaign-sheets.js';
import { Cards } from './cards.js';
import { classicSheet } from './classic-sheets.js';
import type { ConsoleOptions, GameView, Report } from './game-view.js';
import { describeReport } from './wording.js';

/** Shows Knights as text, which it hands to a `write` function. `GameController` has an example. */
export class ConsoleView implements GameView {
  readonly #write: (text: string) => void;
  readonly #cards: Cards;

  constructor(write: (text: string) => void, { rolls = false, paint = noPaint, unicode = false }: ConsoleOptions = {}) {
    checkArgument(typeof write === 'function', 'A ConsoleView takes a function that writes text.');
    this.#write = write;
    this.#cards = new Cards(paint, unicode, rolls);
  }

  show(report: Report, state: KnightsView): void {
    checkView(state);
    const sheet = state.campaign ? campaignSheet : classicSheet;
    const lines = sheet(this.#cards, report, state) ?? sharedSheet(this.#cards, report, state);
    this.#write(`${lines.join('\n')}\n`);
  }
}

/** Draws the reports that look the same under both sets of rules. */
function sharedSheet(cards: Cards, report: Report, state: KnightsView): string[] {
  if (report.type === 'party' && state.party.length > 0) return cards.roster(partyOf(state), state);
  if (report.type === 'card') return cards.knight(report.knight);
  const text = describeReport(report, state);
  // The help has its own line breaks, and the message after saving holds a command that the player may copy.
  if (report.type === 'help' || report.type === 'saved') return [text];
  return cards.prose(text, report.type === 'refused' ? 'bad' : undefined);
}
