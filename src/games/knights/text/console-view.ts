import { figure } from '../../../core/text/format.js';
import { table } from '../../../core/text/layout.js';
import { noPaint, type Paint } from '../../../core/text/paint.js';
import type { KnightsEvent } from '../model/events.js';
import type { KnightView } from '../model/knight.js';
import { knightOf, monsterName, partyOf } from '../model/lookup.js';
import type { KnightsView } from '../model/rules.js';
import { tallyOf } from '../model/tally.js';
import { CampaignSheets } from './campaign-sheets.js';
import { Cards } from './cards.js';
import type { GameView, Report } from './game-view.js';
import { describeChoice, describeEvent, describeReport, RULES } from './wording.js';

/** How a `ConsoleView` looks. With none of these it writes plain ASCII. */
export interface ConsoleOptions {
  /** Tell every attack, with its dice. */
  readonly rolls?: boolean;
  readonly paint?: Paint;
  /** Draw frames and bars with box characters. */
  readonly unicode?: boolean;
}

/** Knights as text, handed to a `write` function. */
export class ConsoleView implements GameView {
  readonly #write: (text: string) => void;
  readonly #paint: Paint;
  readonly #rolls: boolean;
  readonly #cards: Cards;
  readonly #campaign: CampaignSheets;

  constructor(write: (text: string) => void, { rolls = false, paint = noPaint, unicode = false }: ConsoleOptions = {}) {
    this.#write = write;
    this.#paint = paint;
    this.#rolls = rolls;
    this.#cards = new Cards(paint, unicode);
    this.#campaign = new CampaignSheets(this.#cards, paint);
  }

  show(report: Report, state: KnightsView): void {
    this.#write(`${this.#lines(report, state).join('\n')}\n`);
  }

  #lines(report: Report, state: KnightsView): string[] {
    const ofCampaign = state.campaign && this.#campaign.lines(report, state, state.campaign, this.#rolls);
    if (ofCampaign) return ofCampaign;
    switch (report.type) {
      case 'opening':
        return [`${this.#paint('title', 'Knights')}: ${RULES[0]}`, ...this.#cards.prose(describeChoice(state))];
      case 'roster':
        return this.#roster(state.knights, state);
      case 'party':
        return state.party.length > 0 ? this.#roster(partyOf(state), state) : [describeReport(report, state)];
      case 'card':
        return this.#cards.knight(report.knight);
      case 'played':
        return this.#story(report.events, state);
      case 'refused':
        return this.#cards.prose(report.message, 'bad');
      case 'help':
      // Unbroken, so that the command in it can be copied.
      case 'saved':
        return [describeReport(report, state)];
      default:
        return this.#cards.prose(describeReport(report, state));
    }
  }

  #roster(knights: readonly KnightView[], state: KnightsView): string[] {
    const remark = ({ id, xp }: KnightView): string =>
      figure(xp) + (state.party.includes(id) ? this.#paint('gold', '  in party') : '');
    return this.#cards.fighters(
      knights.map((knight) => [String(knight.id), knight, remark(knight)]),
      'XP',
    );
  }

  #story(events: readonly KnightsEvent[], state: KnightsView): string[] {
    const drawn = events.filter((event) => event.type === 'fortune');
    const lines = this.#cards.fortunes(
      drawn.map(({ knight, fortune }) => [`${knightOf(state, knight)?.name} draws`, fortune]),
    );
    for (const event of events) lines.push(...this.#tell(event, events, state));
    if (state.status === 'quest') lines.push('', describeChoice(state));
    return lines;
  }

  #tell(event: KnightsEvent, events: readonly KnightsEvent[], state: KnightsView): string[] {
    if (event.type === 'fortune' || (event.type === 'attack' && !this.#rolls)) return [];
    const sentence = describeEvent(event, state);
    if (event.type === 'attack') return [`  ${sentence}`];
    if (event.type === 'battle') {
      const knights = event.knights.map((knight) => ['', knight, ''] as const);
      const monsters = event.monsters.map(
        (monster, index) => [index ? '' : 'vs', { ...monster, name: monsterName(event.monsters, index) }, ''] as const,
      );
      return ['', ...this.#cards.prose(sentence, 'title'), ...this.#cards.fighters([...knights, ...monsters]), ''];
    }
    if (event.type === 'battle-ended') {
      return ['', this.#paint(event.result === 'victory' ? 'good' : 'bad', sentence), ...this.#aftermath(events)];
    }
    return this.#cards.event(event, state);
  }

  /** Reckoned from the events, since the fallen are already healed in the state. */
  #aftermath(events: readonly KnightsEvent[]): string[] {
    const knights = events.find((event) => event.type === 'battle')?.knights ?? [];
    const rows = knights.map(({ id, name, hp, maxHp }) => {
      const { dealt, taken, xp, fell } = tallyOf(id, events);
      const health = fell ? this.#paint('bad', 'carried home') : this.#cards.health({ hp: hp - taken, maxHp });
      return [
        '  ',
        this.#cards.name(name),
        health,
        `dealt ${figure(dealt)}`,
        xp > 0 ? this.#paint('gold', `+${xp} XP`) : '',
      ];
    });
    return table(rows, 'lllll');
  }
}
