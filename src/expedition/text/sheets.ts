import { expected } from '../../core/errors.js';
import { count, figure, percent, signed } from '../../core/text/format.js';
import { clip, padEnd, table, widthOf, wrap } from '../../core/text/layout.js';
import type { Paint } from '../../core/text/paint.js';
import type { MobView } from '../../games/knights/model/mob.js';
import { Cards } from '../../games/knights/text/cards.js';
import { describeCard, describeCardBriefly } from '../../games/knights/text/wording.js';
import { drawTunnel, type Pen } from '../../games/tunnel/drawing.js';
import type { TraitBook } from '../battle/trait-book.js';
import { FLOORS, XP_A_LEVEL } from '../model/constants.js';
import type { CompanionView, ExpeditionView, FoeView } from '../model/view.js';
import { type Forecasts, ordersOf } from '../rules/outlook.js';
import { callOf } from './names.js';
import { describeGuide } from './rules.js';
import { chronicleOf, describeCostAndRisk, describeOdds, describeTargets, describeTrait, giftsOf } from './wording.js';

/** Draws the parts of the game as lines of text. The line-by-line and full-screen terminal modes both use it. */
export class Sheets {
  readonly #book: TraitBook;
  readonly #paint: Paint;
  readonly #cards: Cards;

  constructor(book: TraitBook, paint: Paint, unicode: boolean) {
    this.#book = book;
    this.#paint = paint;
    this.#cards = new Cards(paint, unicode);
  }

  /** Describes the player's progress, as in "Floor 2 of 5, 31 oil, level 2 (1/4 XP)". */
  standing({ floor, oil, level, xp }: ExpeditionView): string {
    const place = floor > FLOORS ? 'The lord' : `Floor ${floor} of ${FLOORS}`;
    return `${place}, ${oil} oil, level ${level} (${xp % XP_A_LEVEL}/${XP_A_LEVEL} XP)`;
  }

  line({ file }: ExpeditionView, width: number): string[] {
    const rows = file.map((knight, place) => [
      this.#paint('gold', String(place + 1)),
      clip(callOf(knight, file), 12),
      this.#cards.health(knight),
      this.#paint('quiet', figuresOf(knight)),
      clip(giftsOf(knight), Math.max(8, width - 48)),
    ]);
    return table(rows, 'lllll');
  }

  muster({ offered = [], file }: ExpeditionView, width: number): string[] {
    const rows = offered.map((knight) => {
      const place = file.findIndex(({ id }) => id === knight.id) + 1;
      const number = place ? this.#paint('good', `#${place}`) : this.#paint('gold', String(knight.id));
      return [number, clip(callOf(knight, offered), 9), `${knight.maxHp}`, figuresOf(knight)];
    });
    const lines = table(rows, 'rlrl');
    const left = Math.max(...lines.map(widthOf)) + 2;
    return lines.flatMap((line, index) => {
      const rule = wrap(this.#rules(offered[index]?.traits ?? []).join('; '), width - left);
      return rule.map((part, row) => padEnd(row ? '' : line, left) + part);
    });
  }

  lairs({ lairs }: ExpeditionView, line: readonly CompanionView[], forecasts: Forecasts, width: number): string[] {
    return lairs.flatMap(({ sign, xp, monsters }) => {
      const forecast = forecasts[sign];
      const [heading, ...more] = wrap(`${xp} XP${forecast ? ` ${describeCostAndRisk(forecast)}` : ''}`, width - 2);
      const told = [`${this.#paint('orange', sign)} ${heading}`, ...more.map((text) => `  ${text}`)];
      return [...told, ...this.#foes(monsters, line, forecast?.targets, width)];
    });
  }

  lord(
    { lord, oil, board, tunnel, terms }: ExpeditionView,
    line: readonly CompanionView[],
    { lord: forecast }: Forecasts,
    width: number,
  ): string[] {
    const self = expected(lord.monsters.at(-1));
    const guards = lord.monsters.length > 1 ? `, behind ${count(lord.monsters.length - 1, 'guard')}` : '';
    const about = `${lord.name}: ${self.maxHp} health, ${figuresOf(self)}${guards}. ${this.#rules(self.traits)}.`;
    const inHall = `After ${oil} oil is thrown, for ${percent(oil * terms.burn)} of that`;
    const when = board ? 'As you are now' : tunnel ? 'If you follow the miner in this order' : inHall;
    const lines = wrap(about, width);
    if (!forecast) return lines;
    const odds = wrap(`${when}: ${describeOdds(forecast)}.`, width);
    return [...lines, ...this.#foes(lord.monsters, line, forecast.targets, width), ...odds];
  }

  /** Shows the chance of beating the lord (the final enemy). The last floor shows this so that the player can plan. */
  lordsOdds({ lord }: Forecasts, width: number): string[] {
    return lord ? wrap(`The lord, as you are now: ${describeOdds(lord)}.`, width) : [];
  }

  chest({ chest }: ExpeditionView, width: number): string[] {
    const lines = chest.flatMap((card) => wrap(describeCardBriefly(card), width - 2));
    return lines.map((line, index) => `${index ? ' ' : this.#paint('purple', 'C')} ${line}`);
  }

  choice({ choice }: ExpeditionView): string[] {
    const cards = choice?.type === 'fortune' ? choice.cards.map(describeCard) : [];
    const options = choice?.type === 'trait' ? this.#rules(choice.traits) : cards;
    return options.map((option, index) => `${this.#paint('gold', String(index + 1))} ${option}`);
  }

  tunnel({ tunnel }: ExpeditionView, pen?: Pen): string[] {
    if (!tunnel) return [];
    const view = { ...tunnel, status: 'playing', moves: 0, goal: tunnel.queue + tunnel.cave } as const;
    return drawTunnel(view, this.#paint, pen, ['up', 'down']);
  }

  /** Lists the orders in which the knights can leave the tunnel, grouped by oil cost. "2143(9)" means 9 moves. */
  orders(view: ExpeditionView, width: number): string[] {
    const orders = ordersOf(view);
    const prices = [...new Set(orders.map(({ oil }) => oil))].map((price) => {
      const group = orders.filter(({ oil }) => oil === price).map(({ order, moves }) => `${order}(${moves})`);
      return `${price ? `${price} oil` : 'Free'}: ${group.join(' ')}`;
    });
    const about = `The cave holds ${view.tunnel?.depth}, and the lamp lights ${count(view.tunnel?.lit ?? 0, 'more move')}. Orders (moves) at best:`;
    return [about, ...prices, describeGuide(view.terms)].flatMap((line) => wrap(line, width));
  }

  traits({ file, offered = file, lairs, lord }: ExpeditionView): string[] {
    const fighters = [...offered, ...lairs.flatMap(({ monsters }) => monsters), ...lord.monsters];
    return this.#rules([...new Set(fighters.flatMap(({ traits }) => traits))]);
  }

  ending(view: ExpeditionView, width: number): string[] {
    const story = chronicleOf(view).flatMap((line) => wrap(line, width));
    return [...story, '', this.#paint('gold', `Score: ${figure(view.score)}`)];
  }

  #foes(
    monsters: readonly FoeView[],
    line: readonly CompanionView[],
    targets: Forecasts[string]['targets'] | undefined,
    width: number,
  ): string[] {
    const told = monsters.map(({ name, hp, traits }, index) => {
      const whom = describeTargets(targets?.[index], line);
      return `${name} ${hp} (${traits}${whom && ` > ${whom}`})`;
    });
    return wrap(told.join(', '), width - 2).map((text) => this.#paint('quiet', `  ${text}`));
  }

  #rules(traits: readonly string[]): string[] {
    return traits.map((name) => describeTrait(this.#book.get(name)));
  }
}

function figuresOf({ armor, hitModifier, damageDie }: MobView): string {
  return `arm ${armor} ${signed(hitModifier)} ${damageDie}`;
}
