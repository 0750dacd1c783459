import { expect, test } from 'vitest';
import { check, unpassed } from '../../../../test/support/workshop.js';
import { assignment } from './index.js';

test('the model passes every check, and no step comes near its allowance', async () => {
  const loads = [];
  const report = await check(assignment, assignment.model, { onResult: (_, load) => void loads.push(load) });
  expect(unpassed(report)).toEqual([]);
  expect(Math.max(...loads)).toBeLessThanOrEqual(0.1);
});
