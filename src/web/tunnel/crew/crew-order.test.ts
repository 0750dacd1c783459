import { expect, test } from 'vitest';
import { rightPlaces } from './crew-order.js';

test('the miners in the cave are counted at the end of the queue where they would step out', () => {
  expect(rightPlaces({ queue: 'OB', side: 'right', cave: 'G' }, 'GOB')).toEqual([false, true, true]);
  expect(rightPlaces({ queue: 'OB', side: 'left', cave: 'G' }, 'OGB')).toEqual([true, false, false]);
});
