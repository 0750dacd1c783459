import { expected } from '../../core/errors.js';
import { count, list, percent, signed } from '../../core/text/format.js';
import { clip, padEnd, table, widthOf, wrap } from '../../core/text/layout.js';
import type { Paint } from '../../core/text/paint.js';
import type { MobView } from '../../games/knights/model/mob.js';
import { Cards } from '../../games/knights/text/cards.js';
import { describeCard, describeCardBriefly } from '../../games/knights/text/fortune-wording.js';
import { drawMiners, drawTunnel, type Pen } from '../../games/tunnel/drawing.js';
import { bonusesOf, type Figures } from '../battle/bonuses.js';
import type { Forecast } from '../battle/forecast.js';
import type { TraitBook } from '../battle/trait-book.js';
import { FLOORS, XP_A_LEVEL } from '../model/constants.js';
import type { CompanionView, ExpeditionView, FoeView } from '../model/view.js';
import type { Forecasts } from '../rules/forecasts.js';
import type { GoodOrder } from '../rules/orders.js';
import { lineIn } from '../rules/outlook.js';
import type { Gain, Prospect } from '../rules/prospect.js';
import type { Trip } from '../rules/trips.js';
import { goalOf, sameOrder } from '../tunnel/passing.js';
import { callOf } from './names.js';
import { ALREADY_BEST, describeDeep, describeLord, describeRule } from './rules.js';
import {
  describeCostAndRisk,
  describeFalls,
  describeOdds,
  describeProspect,
  describeProspectBriefly,
  describeSpoils,
  describeTargets,
  describeTrait,
  describeTrip,
  giftsOf,
} from './wording.js';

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

  /**
   * Lists the knights from the front, in `order` if one is given. Each of the `battles` adds a column of likely changes
   * in health. Several such columns take the place of the knights' figures. The health bars are left out if the traits
   * and cards need the room.
   */
  line(view: ExpeditionView, width: number, battles: Forecasts = {}, order?: string): string[] {
    const line = lineIn(view, order);
    const { figures } = bonusesOf(line, this.#book);
    const columns = Object.entries(battles).filter(([name]) => name !== 'lord' || !view.board);
    const cellsOf = (knight: CompanionView, place: number, hasBar: boolean): string[] => [
      this.#paint('gold', order?.[place] ?? String(place + 1)),
      clip(callOf(knight, line), 12),
      hasBar ? this.#cards.health(knight) : `${knight.hp}/${knight.maxHp}`,
      ...columns.map(([, forecast]) => this.#loss(forecast, knight.id)),
      ...(columns.length > 1 ? [] : [figuresOf(knight, figures[place])]),
    ];
    const names = columns.map(([name, { defeat }]) =>
      name !== 'lord' && defeat >= 0.01 ? `${name}, defeat ${percent(defeat)}` : name,
    );
    const draw = (hasBar: boolean): { lines: string[]; left: number } => {
      const cells = line.map((knight, place) => cellsOf(knight, place, hasBar));
      const lines = table([['', 'Front', 'Health', ...names], ...cells], 'l'.repeat(4 + columns.length));
      return { lines, left: Math.max(...lines.map(widthOf)) + 2 };
    };
    const full = draw(true);
    const key = names.length > 0 ? '(hp change, % to fall)' : '';
    const needed = Math.max(key.length, ...line.map((knight) => widthOf(giftsOf(knight))));
    const fits = full.left + needed <= width;
    const {
      lines: [titles = '', ...rows],
      left,
    } = fits ? full : draw(false);
    const heading = left + key.length <= width ? [`${titles}  ${key}`.trimEnd()] : [key, titles];
    const gifts = line.map((knight) =>
      clip(giftsOf(knight, view.choice?.type === 'fortune'), Math.max(8, width - left)),
    );
    return [
      ...heading.filter(Boolean).map((text) => this.#paint('quiet', text)),
      ...rows.map((row, place) => padEnd(row, left) + gifts[place]),
    ];
  }

  /** Says which knights help each other where they stand, and which traits do nothing there. */
  links(view: ExpeditionView, width: number, order?: string): string[] {
    const line = lineIn(view, order);
    const { links, figures } = bonusesOf(line, this.#book, view.offered);
    const helps = line.flatMap((knight, place) => {
      const whose = `${callOf(knight, line)}'s`;
      const given = knight.traits.flatMap((name) => {
        const own = links.filter(({ from, trait }) => from === knight.id && trait === name);
        const ids = own.map(({ to }) => to);
        return own[0] ? `${whose} ${name} gives ${describeTargets(ids, line)} ${own[0].gives}.` : [];
      });
      return [...given, ...(figures[place]?.idle ?? []).map((name) => `${whose} ${name} is idle in this place.`)];
    });
    return helps.length > 0 ? wrap(helps.join(' '), width).map((text) => this.#paint('good', text)) : [];
  }

  muster({ offered = [], file }: ExpeditionView, width: number): string[] {
    const { figures } = bonusesOf(file, this.#book, offered);
    const rows = offered.map((knight) => {
      const place = file.findIndex(({ id }) => id === knight.id);
      const number = place >= 0 ? this.#paint('good', `#${place + 1}`) : this.#paint('gold', String(knight.id));
      return [number, clip(callOf(knight, offered), 9), `${knight.maxHp} hp`, figuresOf(knight, figures[place])];
    });
    const lines = table(rows, 'rlrl');
    const left = Math.max(...lines.map(widthOf)) + 2;
    return lines.flatMap((line, index) => {
      const rule = wrap(this.#rules(offered[index]?.traits ?? []).join('; '), width - left);
      return rule.map((part, row) => padEnd(row ? '' : line, left) + part);
    });
  }

  /** States the rule that this rung adds, and names the rules of the rungs below. */
  rung({ rungRules }: ExpeditionView, width: number): string[] {
    const [newest, older] = [rungRules.at(-1), rungRules.slice(0, -1).map(({ name }) => name)];
    return newest ? wrap(describeRule(newest) + (older.length > 0 ? ` Also ${list(older)}.` : ''), width) : [];
  }

  /** Lists each trip with its net price. `labelOf` says how the player asks for it. A row that is too wide has no name. */
  trips(
    { lairs }: ExpeditionView,
    trips: readonly Trip[],
    labelOf: (trip: Trip) => string,
    width: number = Infinity,
  ): string[] {
    const rows = trips.map((trip) => {
      const [first, ...others] = lairs.find(({ sign }) => sign === trip.sign)?.monsters ?? [];
      const foes = first && (others.length > 0 ? count(others.length + 1, 'monster') : clip(first.name, 16));
      return [labelOf(trip), foes ?? (/\d/.test(trip.goal) ? `flask at ${trip.goal}` : trip.goal), describeTrip(trip)];
    });
    const nameless = table(
      rows.map((row) => row.toSpliced(1, 1)),
      'll',
    );
    return table(rows, 'lll').map((line, index) => (widthOf(line) <= width ? line : expected(nameless[index])));
  }

  lairs({ lairs }: ExpeditionView, line: readonly CompanionView[], forecasts: Forecasts, width: number): string[] {
    return lairs.flatMap((lair) => {
      const { sign, monsters } = lair;
      const forecast = forecasts[sign];
      const [heading, ...more] = wrap(
        `${describeSpoils(lair)}${forecast ? `; ${describeCostAndRisk(forecast)}` : ''}`,
        width - 2,
      );
      const told = [`${this.#paint('orange', sign)} ${heading}`, ...more.map((text) => `  ${text}`)];
      return [...told, ...this.#foes(monsters, line, forecast?.targets, width)];
    });
  }

  /** Introduces the lord with his rule about places. */
  lord({ lord }: ExpeditionView, width: number): string[] {
    const self = expected(lord.monsters.at(-1));
    const guards = lord.monsters.length > 1 ? `, behind ${count(lord.monsters.length - 1, 'guard')}` : '';
    const more = self.traits.slice(1).map((name) => `; ${this.#book.get(name).rule}`);
    return wrap(`${describeLord(lord)} ${self.maxHp} hp, ${figuresOf(self)}${guards}${more.join('')}.`, width);
  }

  /** Shows the lord, whom he and his guards strike, and the chance of beating him. */
  hall(view: ExpeditionView, line: readonly CompanionView[], { lord: forecast }: Forecasts, width: number): string[] {
    const { lord, oil, board, tunnel, terms } = view;
    if (!forecast || board) return this.lord(view, width);
    const inHall = `Your ${oil} oil will burn ${percent(oil * terms.burn)} of the lord's health`;
    const when = tunnel ? 'If you follow the miner in this order' : inHall;
    const odds = wrap(`${when}: ${describeOdds(forecast)}.`, width);
    return [...this.lord(view, width), ...this.#foes(lord.monsters, line, forecast.targets, width), ...odds];
  }

  prospect(view: ExpeditionView, prospect: Prospect | undefined, width: number): string[] {
    return prospect ? wrap(describeProspect(prospect, view), width) : [];
  }

  warning(view: ExpeditionView, width: number): string[] {
    const warning = describeDeep(view);
    return warning ? wrap(warning, width).map((line) => this.#paint('orange', line)) : [];
  }

  chest({ chest }: ExpeditionView, width: number): string[] {
    const lines = chest.length > 0 ? wrap(`The chest: ${chest.map(describeCardBriefly).join('; ')}.`, width) : [];
    return lines.map((line) => this.#paint('purple', line));
  }

  /** Lists the cards or traits on offer. Below each is what it is worth, with a column for each knight. */
  choice({ choice, file, lairs }: ExpeditionView, gains: readonly Gain[], width: number): string[] {
    const cards = choice?.type === 'fortune' ? choice.cards.map(describeCard) : [];
    const options = choice?.type === 'trait' ? this.#rules(choice.traits) : cards;
    const row = (title: string, cells: readonly string[]): string =>
      this.#paint('quiet', `  ${title.padEnd(24)}${cells.map((cell) => padEnd(cell, 13)).join('')}`.trimEnd());
    const names = file.map((knight, place) => `${place + 1} ${clip(callOf(knight, file), 10)}`);
    const offers = options.flatMap((option, index) => {
      const own = file.map((_, place) => gains.find(({ move }) => move.endsWith(` ${index + 1} ${place + 1}`)));
      const prospects = own.map((gain) => (gain ? describeProspectBriefly(gain.prospect) : '-'));
      const savings = own.map((gain) => String(gain?.saves ?? '-'));
      return [
        ...wrap(`${this.#paint('gold', String(index + 1))} ${option}`, width),
        row('against the lord', prospects),
        ...(lairs.length > 0 ? [row('lair hp saved, rested', savings)] : []),
      ];
    });
    return [row('If it goes to', names), ...offers];
  }

  /** Draws the tunnel. Below it is the queue that the player must make to leave in the order `aim`. */
  tunnel({ tunnel }: ExpeditionView, aim?: string, pen?: Pen): string[] {
    if (!tunnel) return [];
    const view = { ...tunnel, status: 'playing', moves: 0, goal: tunnel.queue + tunnel.cave } as const;
    const isLeft = tunnel.front === 'left';
    const queue = drawMiners(aim ? goalOf(tunnel, aim) : '', this.#paint);
    const goal = aim
      ? `Goal: ${isLeft ? `(front) ${queue}` : `${queue} (front)`}`
      : `The front is on the ${tunnel.front}`;
    return [
      ...drawTunnel(view, this.#paint, pen, isLeft ? ['down', 'up  '] : ['up', 'down']),
      `${goal}. The lamp lights ${count(tunnel.lit, 'more move')}.`,
    ];
  }

  /** Lists the orders with their worth and their two prices. `labelOf` says how the player asks for the order. */
  orders(orders: readonly GoodOrder[], labelOf: (order: string, index: number) => string): string[] {
    const rows = orders.map(({ order, moves, oil, followOil, forecasts: { lord, ...lairs } }, index) => {
      const costs = Object.values(lairs).map(({ health }) => health);
      const worth = [costs.length > 0 && `${costs.join(', ')} hp; ${describeFalls(lairs)}`, lord && describeOdds(lord)];
      const isKept = order === sameOrder(order.length);
      const prices = isKept ? [`keep, ${followOil} oil`] : [`${count(moves, 'move')}, ${oil} oil`, `${followOil} oil`];
      return [this.#paint('gold', labelOf(order, index)), order, worth.filter(Boolean).join('; '), ...prices];
    });
    const about = orders[0]?.forecasts.X ? 'The lairs cost' : 'The lord';
    const [heading = '', ...lines] = table([['', 'Front first', about, 'On foot', 'Follow'], ...rows], 'lllll');
    return [this.#paint('quiet', heading), ...lines, ...(orders.length > 1 ? [] : [this.#paint('good', ALREADY_BEST)])];
  }

  traits({ file, offered = file, lairs, lord }: ExpeditionView): string[] {
    const fighters = [...offered, ...lairs.flatMap(({ monsters }) => monsters), ...lord.monsters];
    return this.#rules([...new Set(fighters.flatMap(({ traits }) => traits))]);
  }

  /** Shows a knight's likely loss of health and his own chance of falling, as in "-12 4%". */
  #loss({ knights }: Forecast, id: number): string {
    const { health = 0, fall = 0 } = knights.find((knight) => knight.id === id) ?? {};
    const loss = health === 0 ? '0' : signed(-health);
    return fall > 0 ? `${loss} ${this.#paint('bad', percent(fall))}` : loss;
  }

  #foes(
    monsters: readonly FoeView[],
    line: readonly CompanionView[],
    targets: Forecasts[string]['targets'] | undefined,
    width: number,
  ): string[] {
    const told = monsters.map(({ name, hp, traits }, index) => {
      const whom = describeTargets(targets?.[index], line);
      return `${name} ${hp} (${traits.join(', ')}${whom && ` > ${whom}`})`;
    });
    return wrap(told.join(', '), width - 2).map((text) => this.#paint('quiet', `  ${text}`));
  }

  #rules(traits: readonly string[]): string[] {
    return traits.map((name) => describeTrait(this.#book.get(name)));
  }
}

/** Writes a fighter's figures with the bonuses of traits, as in "arm 16 hit +4 D8+2 x2". */
function figuresOf(fighter: MobView, figures?: Figures): string {
  const { armor, hitModifier } = figures ?? fighter;
  const { damageBonus = 0, attacks = 1 } = figures ?? {};
  const damage = `${fighter.damageDie}${damageBonus ? signed(damageBonus) : ''}${attacks > 1 ? ` x${attacks}` : ''}`;
  return `arm ${armor} hit ${signed(hitModifier)} ${damage}`;
}
