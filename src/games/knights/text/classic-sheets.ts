import { figure } from '../../../core/text/format.js';
import { table } from '../../../core/text/layout.js';
import type { KnightsEvent } from '../model/events.js';
import { knightOf, monsterName } from '../model/lookup.js';
import type { KnightsView } from '../model/rules.js';
import { tallyOf } from '../model/tally.js';
import { CLASSIC_WORDING } from './classic-wording.js';
import type { Report } from './game-view.js';
import { Sheets } from './sheets.js';
import { describeEvent } from './wording.js';

/** Draws classic quests for the console: the fortunes, the line-up, the battle and what it cost. */
export class ClassicSheets extends Sheets {
  override lines(report: Report, state: KnightsView): string[] {
    const { rules, prompt } = CLASSIC_WORDING;
    switch (report.type) {
      case 'opening':
        return [`${this.paint('title', 'Knights')}: ${rules[0]}`, ...this.cards.prose(prompt(state))];
      case 'roster':
        return this.cards.roster(state.knights, state);
      case 'played':
        return this.#story(report.events, state);
      default:
        return super.lines(report, state);
    }
  }

  #story(events: readonly KnightsEvent[], state: KnightsView): string[] {
    const drawn = events.filter((event) => event.type === 'fortune');
    const lines = this.cards.fortunes(
      drawn.map(({ knight, fortune }) => [`${knightOf(state, knight)?.name} draws`, fortune]),
    );
    for (const event of events) lines.push(...this.#tell(event, events, state));
    if (state.status === 'quest') lines.push('', CLASSIC_WORDING.prompt(state));
    return lines;
  }

  #tell(event: KnightsEvent, events: readonly KnightsEvent[], state: KnightsView): string[] {
    if (event.type === 'fortune' || (event.type === 'attack' && !this.rolls)) return [];
    const sentence = describeEvent(event, state);
    if (event.type === 'attack') return [`  ${sentence}`];
    if (event.type === 'battle') {
      const knights = event.knights.map((knight) => ['', knight, ''] as const);
      const monsters = event.monsters.map(
        (monster, index) => [index ? '' : 'vs', { ...monster, name: monsterName(event.monsters, index) }, ''] as const,
      );
      return ['', ...this.cards.prose(sentence, 'title'), ...this.cards.fighters([...knights, ...monsters]), ''];
    }
    if (event.type === 'battle-ended') {
      return ['', this.paint(event.result === 'victory' ? 'good' : 'bad', sentence), ...this.#aftermath(events)];
    }
    return this.cards.event(event, state);
  }

  /** Computed from the events, since the fallen are already healed in the state. */
  #aftermath(events: readonly KnightsEvent[]): string[] {
    const knights = events.find((event) => event.type === 'battle')?.knights ?? [];
    const rows = knights.map(({ id, name, hp, maxHp }) => {
      const { dealt, taken, xp, fell } = tallyOf(id, events);
      const health = fell ? this.paint('bad', 'carried home') : this.cards.health({ hp: hp - taken, maxHp });
      return [
        '  ',
        this.cards.name(name),
        health,
        `dealt ${figure(dealt)}`,
        xp > 0 ? this.paint('gold', `+${xp} XP`) : '',
      ];
    });
    return table(rows, 'lllll');
  }
}
