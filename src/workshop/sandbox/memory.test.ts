import { expect, test } from 'vitest';
import { machine } from '../../../test/support/workshop.js';
import { Sandbox } from './sandbox.js';

test('a check that catches errors takes no more steps once the memory has run out', async () => {
  const script = `const { doing } = require('kit');
    module.exports = { calls: { eat() {
      for (let step = 1; step <= 3; step++) {
        doing('Step ' + step);
        console.log(step);
        try { for (const all = []; ; ) all.push(new ArrayBuffer(8e6)); } catch {}
      }
    } } };`;
  const sandbox = await Sandbox.open(machine, { files: [], model: {}, script }, {});
  sandbox.restart('');
  expect(sandbox.call('eat')).toMatchObject({ printed: ['1'], mishap: { kind: 'memory', doing: 'Step 1' } });
  expect(sandbox.isBroken).toBe(true);
});
