import { expect, test } from 'vitest';
import { CSVGameData } from '../../../games/knights/csv/csv-game-data.js';
import { Fortune } from '../../../games/knights/model/fortune.js';
import { emblemOf } from './emblems.js';

test('no two built-in fortunes share a picture', () => {
  const { fortunes } = CSVGameData.parse().records;
  expect(new Set(fortunes.map((record) => emblemOf(new Fortune(record).observe()))).size).toBe(fortunes.length);
});
