import { checkArgument } from '../../../core/arguments.js';
import { figure } from '../../../core/text/format.js';
import { table } from '../../../core/text/layout.js';
import { noPaint } from '../../../core/text/paint.js';
import { type KnightsEvent, tallyOf } from '../model/events.js';
import { checkView, type KnightsView, knightOf, monsterName, partyOf } from '../model/rules.js';
import { campaignSheet } from './campaign-sheets.js';
import { Cards } from './cards.js';
import type { ConsoleOptions, GameView, Report } from './game-view.js';
import { CLASSIC_RULES, describeEvent, describeReport, promptOf } from './wording.js';

/** A ConsoleView shows Knights as text, by calling a `write` function. See `GameController` for an example. */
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
    const ofCampaign = state.campaign && campaignSheet(this.#cards, report, state);
    const lines = ofCampaign ?? usualSheet(this.#cards, report, state);
    this.#write(`${lines.join('\n')}\n`);
  }
}

/** Returns the lines of text for a classic game's report. A campaign uses this when `campaignSheet` returns nothing. */
function usualSheet(cards: Cards, report: Report, state: KnightsView): string[] {
  if (report.type === 'opening')
    return [`${cards.paint('title', 'Knights')}: ${CLASSIC_RULES[0]}`, ...cards.prose(promptOf(state))];
  if (report.type === 'roster') return cards.roster(state.knights, state);
  if (report.type === 'played') return story(cards, report.events, state);
  if (report.type === 'party' && state.party.length > 0) return cards.roster(partyOf(state), state);
  if (report.type === 'card') return cards.knight(report.knight);
  const text = describeReport(report, state);
  // Don't wrap these two texts. Help has its own line breaks, and the save message has a command that may be copied.
  if (report.type === 'help' || report.type === 'saved') return [text];
  return cards.prose(text, report.type === 'refused' ? 'bad' : undefined);
}

function story(cards: Cards, events: readonly KnightsEvent[], state: KnightsView): string[] {
  const drawn = events.filter((event) => event.type === 'fortune');
  const lines = cards.fortunes(drawn.map(({ knight, fortune }) => [`${knightOf(state, knight)?.name} draws`, fortune]));
  for (const event of events) lines.push(...tell(cards, event, events, state));
  if (state.status === 'quest') lines.push('', promptOf(state));
  return lines;
}

function tell(cards: Cards, event: KnightsEvent, events: readonly KnightsEvent[], state: KnightsView): string[] {
  if (event.type === 'fortune' || (event.type === 'attack' && !cards.rolls)) return [];
  const sentence = describeEvent(event, state);
  if (event.type === 'attack') return [`  ${sentence}`];
  if (event.type === 'battle') {
    const knights = event.knights.map((knight) => ['', knight, ''] as const);
    const monsters = event.monsters.map(
      (monster, index) => [index ? '' : 'vs', { ...monster, name: monsterName(event.monsters, index) }, ''] as const,
    );
    return ['', ...cards.prose(sentence, 'title'), ...cards.fighters([...knights, ...monsters]), ''];
  }
  if (event.type === 'battle-ended') {
    return ['', cards.paint(event.result === 'victory' ? 'good' : 'bad', sentence), ...aftermath(cards, events)];
  }
  return cards.event(event, state);
}

/** Draws each knight's battle results. It reads the events, because the game has already healed defeated knights. */
function aftermath(cards: Cards, events: readonly KnightsEvent[]): string[] {
  const knights = events.find((event) => event.type === 'battle')?.knights ?? [];
  const rows = knights.map(({ id, name, hp, maxHp }) => {
    const { dealt, taken, xp, fell } = tallyOf(id, events);
    const health = fell ? cards.paint('bad', 'carried home') : cards.health({ hp: hp - taken, maxHp });
    return ['  ', cards.name(name), health, `dealt ${figure(dealt)}`, xp > 0 ? cards.paint('gold', `+${xp} XP`) : ''];
  });
  return table(rows, 'lllll');
}
