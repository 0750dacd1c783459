import { checkArgument } from '../../../core/arguments.js';
import { noPaint } from '../../../core/text/paint.js';
import { checkView, rulesOf } from '../model/lookup.js';
import type { KnightsView, RulesName } from '../model/rules.js';
import { CampaignSheets } from './campaign-sheets.js';
import { Cards } from './cards.js';
import { ClassicSheets } from './classic-sheets.js';
import type { ConsoleOptions, GameView, Report } from './game-view.js';
import type { Sheets } from './sheets.js';

/** Knights as text, handed to a `write` function. */
export class ConsoleView implements GameView {
  readonly #write: (text: string) => void;
  readonly #sheets: Readonly<Record<RulesName, Sheets>>;

  constructor(write: (text: string) => void, { rolls = false, paint = noPaint, unicode = false }: ConsoleOptions = {}) {
    checkArgument(typeof write === 'function', 'A ConsoleView takes a function that writes text.');
    const cards = new Cards(paint, unicode);
    this.#write = write;
    this.#sheets = {
      classic: new ClassicSheets(cards, paint, rolls),
      campaign: new CampaignSheets(cards, paint, rolls),
    };
  }

  show(report: Report, state: KnightsView): void {
    checkView(state);
    this.#write(`${this.#sheets[rulesOf(state)].lines(report, state).join('\n')}\n`);
  }
}
