import { expect, test, vi } from 'vitest';
import { Guard } from './guard.js';

const QUESTION = { price: 'It costs a day.', action: 'Rest' };

test('asking again never confirms, and a confirmation acts once', () => {
  const [guard, act] = [new Guard(), vi.fn(() => 'rested')];
  guard.request(QUESTION, act);
  guard.request(QUESTION, act);
  expect(act).not.toHaveBeenCalled();
  expect(guard.question).toBe(QUESTION);
  expect([guard.confirm(), guard.confirm(), guard.question]).toEqual(['rested', undefined, undefined]);
});

test('a request with no question acts at once, and the act that was held is forgotten', () => {
  const guard = new Guard();
  guard.request(QUESTION, () => 'rested');
  expect(guard.request(undefined, () => 'walked')).toBe('walked');
  expect(guard.confirm()).toBeUndefined();
});
