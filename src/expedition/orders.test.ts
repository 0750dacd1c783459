import { expect, test } from 'vitest';
import { carefulDescent } from '../../test/support/descent.js';
import { sample } from '../../test/support/sample.js';
import { bookOf } from './battle/trait-book.js';
import { forecastAfter } from './rules/forecasts.js';
import { goodOrdersWith } from './rules/orders.js';
import { ordersOf } from './rules/outlook.js';

const SEEDS = ['marrow', 'heron', '7741', 'oak', 'elm', 'ash'];

test.each(sample(SEEDS, 3))('on seed %s, the list before the lord has nearly the best of all orders', (seed) => {
  const book = bookOf();
  const view = carefulDescent({ seed, lord: 5 }, ({ after }) => after.tunnel && !after.board).at(-1).after;
  const risks = goodOrdersWith(book, view).map(({ forecasts }) => forecasts.lord.defeat);
  const all = ordersOf(view).map(({ order, oil }) => forecastAfter(book, view, order, oil).lord.defeat);
  expect(all).toHaveLength(24);
  expect(Math.min(...risks) - Math.min(...all)).toBeLessThan(0.03);
  expect(risks.slice(1).every((risk) => risk < risks[0])).toBe(true);
});
