import { figure, signed } from '../../../core/text/format.js';
import { clip, padEnd, sideBySide, table, widthOf, wrap } from '../../../core/text/layout.js';
import type { Paint, Tone } from '../../../core/text/paint.js';
import type { KnightsEvent } from '../model/events.js';
import type { FortuneView } from '../model/fortune.js';
import type { KnightView } from '../model/knight.js';
import type { MobView } from '../model/mob.js';
import type { KnightsView } from '../model/rules.js';
import { fortuneEffects } from './fortune-wording.js';
import { describeEvent } from './wording.js';

const WIDTH = 79;
const TONES: Partial<Record<KnightsEvent['type'], Tone>> = {
  'monster-fell': 'good',
  'knight-fell': 'bad',
  levelled: 'gold',
};
const BAR = 10;
const NAME_WIDTH = 26;
const FORTUNE_WIDTH = 34;
const PLAIN = { full: '#', empty: '-', across: '-', down: '|', corners: '++++' };
const FINE = { full: '▆', empty: '▁', across: '─', down: '│', corners: '╭╮╰╯' };

/** Draws cards, health bars and tables of fighters, to fit 80 columns. */
export class Cards {
  readonly #pen: typeof PLAIN;

  /** If `rolls` is true, the text of a battle describes every attack. */
  constructor(
    readonly paint: Paint,
    unicode: boolean,
    readonly rolls = false,
  ) {
    this.#pen = unicode ? FINE : PLAIN;
  }

  /** Draws a health bar. The bar is empty only at 0 health, and full only at maximum health. */
  health({ hp, maxHp }: Pick<MobView, 'hp' | 'maxHp'>): string {
    const blocks = hp >= maxHp ? BAR : Math.min(BAR - 1, Math.ceil((BAR * hp) / maxHp));
    const tone = blocks > 5 ? 'good' : blocks > 2 ? 'gold' : 'bad';
    const bar =
      this.paint(tone, this.#pen.full.repeat(blocks)) + this.paint('quiet', this.#pen.empty.repeat(BAR - blocks));
    return `${bar} ${hp}/${maxHp}`;
  }

  prose(text: string, tone?: Tone): string[] {
    return wrap(text, WIDTH).map((line) => (tone ? this.paint(tone, line) : line));
  }

  event(event: KnightsEvent, state: KnightsView): string[] {
    return this.prose(describeEvent(event, state), TONES[event.type]);
  }

  name(name: string): string {
    return clip(name, NAME_WIDTH);
  }

  fighters(rows: readonly (readonly [label: string, fighter: MobView, remark: string])[], lastHeading = ''): string[] {
    const headings = ['', 'Name', 'Health', 'Armor', 'Hit', 'Die', lastHeading];
    const cells = rows.map(([label, fighter, remark]) => {
      const { name, armor, hitModifier, damageDie } = fighter;
      return [label, this.name(name), this.health(fighter), String(armor), signed(hitModifier), damageDie, remark];
    });
    const [heading = '', ...lines] = table([headings, ...cells], 'rllrrll');
    return [this.paint('quiet', heading), ...lines];
  }

  roster(knights: readonly KnightView[], state: KnightsView): string[] {
    const remark = ({ id, xp }: KnightView): string =>
      figure(xp) + (state.party.includes(id) ? this.paint('gold', '  in party') : '');
    const rows = knights.map((knight) => [String(knight.id), knight, remark(knight)] as const);
    return this.fighters(rows, 'XP');
  }

  knight(knight: KnightView): string[] {
    const { id, name, armor, hitModifier, damageDie, xp, fortune } = knight;
    const facts = [
      ['Health', this.health(knight)],
      ['Armor', String(armor)],
      ['Hit', signed(hitModifier)],
      ['Damage', damageDie],
      ['XP', figure(xp)],
      ...(fortune ? [['Fortune', clip(fortune.name, 60)]] : []),
    ];
    return this.#frame([
      `${this.paint('title', clip(name, 68))} ${this.paint('quiet', `#${id}`)}`,
      ...table(facts, 'll'),
    ]);
  }

  fortunes(drawn: readonly (readonly [caption: string, fortune: FortuneView])[]): string[] {
    const cards = drawn.map(([caption, fortune]) => {
      const effects = fortuneEffects(fortune).map(({ text, harmful }) => this.paint(harmful ? 'bad' : 'good', text));
      const oneLine = effects.join(', ');
      const body =
        widthOf(oneLine) <= FORTUNE_WIDTH ? [oneLine] : [effects.slice(0, 2).join(', '), effects.slice(2).join(', ')];
      return [clip(caption, FORTUNE_WIDTH), this.paint('gold', clip(fortune.name, FORTUNE_WIDTH)), ...body];
    });
    const lines: string[] = [];
    for (let first = 0; first < cards.length; first += 2) {
      const pair = cards.slice(first, first + 2);
      const height = Math.max(...pair.map((card) => card.length));
      lines.push(...sideBySide(pair.map((card) => this.#frame([...card, ''].slice(0, height), FORTUNE_WIDTH))));
    }
    return lines;
  }

  #frame(lines: readonly string[], width = Math.max(...lines.map(widthOf))): string[] {
    const { across, down, corners } = this.#pen;
    const rule = (left: number): string =>
      this.paint('quiet', corners[left] + across.repeat(width + 2) + corners[left + 1]);
    const side = this.paint('quiet', down);
    return [rule(0), ...lines.map((line) => `${side} ${padEnd(line, width)} ${side}`), rule(2)];
  }
}
