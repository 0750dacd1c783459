import { expect, test } from 'vitest';
import { machine } from '../../../test/support/workshop.js';
import { Sandbox } from '../../workshop/sandbox/sandbox.js';
import { finishesWithin } from './tools.js';

test('one endless built-in call is stopped, and its sandbox is given up', async () => {
  const script = 'module.exports = { calls: { add: (n) => n + 1, search: () => Array(2 ** 32 - 1).indexOf(1) } };';
  const limited = { ...machine, finishes: finishesWithin(60_000) };
  const sandbox = await Sandbox.open(limited, { files: [], model: {}, script }, {});
  sandbox.restart('');
  expect(sandbox.call('add', 1).value).toBe(2);
  limited.finishes = finishesWithin(100);
  expect(sandbox.call('search').mishap).toMatchObject({ kind: 'slow', cause: expect.stringMatching(/huge array/) });
  expect(sandbox.isBroken).toBe(true);
});
