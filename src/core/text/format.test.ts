import { expect, test } from 'vitest';
import { percent } from './format.js';

test('a chance is never rounded to a certainty', () => {
  expect([0, 0.001, 0.754, 0.999, 1].map((share) => percent(share))).toEqual(['0%', '1%', '75%', '99%', '100%']);
  expect(percent(0.99999, 1)).toBe('99.9%');
});
