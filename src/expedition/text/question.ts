import type { Question } from '../../core/controller.js';
import { count, list } from '../../core/text/format.js';
import type { TraitBook } from '../battle/trait-book.js';
import { chest, FLOOR_RULES, spring, stair } from '../floor/terrain.js';
import type { ExpeditionView } from '../model/view.js';
import { forecastOf, forecastWith } from '../rules/forecasts.js';
import { tributeOf } from '../rules/last-battle.js';
import type { Price } from '../rules/price.js';
import { callOf } from './names.js';
import { DETOUR, describeTrickBriefly } from './rules.js';
import { describeCost, describeOdds, describeRisk, describeSpoils } from './wording.js';

const ON_THE_WAY: Readonly<Record<string, string>> = {
  [spring.sign]: 'The knights drink the spring dry.',
  [chest.sign]: 'The walk stops at the chest.',
};

export function questionAboutPrice(price: Price, view: ExpeditionView, book: TraitBook): Question {
  const { action, about } = describeMoves(price, view, book);
  const sentences = [...about, price.isFinal && "It can't be undone."];
  // Put the most serious warning first, because a small window cuts off the end of the text.
  return price.endsDescent
    ? { action: 'End the descent', price: ['This ends the descent.', ...sentences].filter(Boolean).join(' ') }
    : { action, price: sentences.filter(Boolean).join(' ') };
}

/** Warns that the moves end a tunnel in an order that the player did not choose. */
export function questionAboutOrder(price: Price, view: ExpeditionView, aim: string): Question {
  const warning = `That ends the tunnel in the order ${price.order}, but your goal is ${aim}.`;
  const paid = price.burnt + price.dark > 0 ? describePayment(price, view) : [];
  return { action: `Leave as ${price.order}`, price: [warning, ...paid].join(' ') };
}

function describeMoves(price: Price, view: ExpeditionView, book: TraitBook): { action: string; about: string[] } {
  const { moves, signs, oil, line } = price;
  const paid = describePayment(price, view);
  if (moves[0] === 'fight') {
    const { lord } = forecastWith(book, view);
    const odds = lord ? `: ${describeOdds(lord)}` : '';
    return { action: 'Fight the lord', about: [`You throw ${oil} oil, and fight the last battle${odds}.`] };
  }
  const tribute = tributeOf(view) > 0 ? `The lairs that you leave give the lord ${tributeOf(view)} more health.` : '';
  if (moves[0] === 'detour') return { action: 'Take the detour', about: [DETOUR, ...paid, tribute] };
  if (moves[0]?.startsWith('follow ')) return { action: 'Follow', about: ['The miner leads the way.', ...paid] };
  if (view.tunnel) return { action: 'Walk', about: [`That takes ${count(moves.length, 'move')}.`, ...paid] };

  const about = [describeSteps(moves), ...paid, ...signs.flatMap((sign) => ON_THE_WAY[sign] ?? [])];
  const prize = view.trick?.prize === 'chest' ? chest : spring;
  if (view.trick && signs.at(-1) === prize.sign && price.isHigh) about.push(describeTrickBriefly(view));
  if (price.flings) about.push('The teleport flings the helper anywhere.');
  const lair = view.lairs.find(({ sign }) => sign === signs.at(-1));
  const forecast = lair && !price.endsDescent && forecastOf(line, lair.monsters, book);
  if (signs.at(-1) === stair.sign)
    return {
      action: 'Take the stair',
      about: [...about, `The stair ends this floor, and gives ${view.terms.giftOil} oil.`, tribute],
    };
  if (!forecast) return { action: 'Walk', about };
  const battle = `The battle gives ${describeSpoils(lair)}, and ${describeCost(forecast, 'about ')}; ${describeRisk(forecast)}.`;
  return { action: 'Enter the lair', about: [...about, battle] };
}

function describeSteps(moves: readonly string[]): string {
  const shares = FLOOR_RULES.letters.flatMap((letter) => {
    const { length } = moves.filter((move) => move.startsWith(letter));
    return length > 0 ? `${FLOOR_RULES.nameOf(letter)} ${length}` : [];
  });
  return `That takes ${count(moves.length, 'step')} (${shares.join(', ')}).`;
}

function describePayment({ burnt, oil, dark, fallen, endsDescent }: Price, view: ExpeditionView): string[] {
  const names = endsDescent ? 'they all' : list(fallen.map((knight) => callOf(knight, view.file)));
  const found = oil - (view.oil - burnt);
  const falls = fallen.length > 0 ? `, and ${names} will fall` : '';
  return [
    burnt + found > 0 ? `It burns ${burnt} oil${found > 0 ? ` and finds ${found}` : ''}, which leaves ${oil}.` : '',
    dark > 0 ? `In the dark, every knight loses ${dark} health${falls}.` : '',
  ];
}
