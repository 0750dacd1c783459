import { expect, test } from 'vitest';
import { check, edited } from '../../../test/support/workshop.js';

const model = {
  'lamp.ts': `export class Lamp {
  readonly #oil: number;
  constructor(oil: number) { this.#oil = oil; }
  getOil(): number { return this.#oil; }
}`,
  'torch.ts': `import { Lamp } from './lamp.js';
export class Torch extends Lamp {
  getHours(): number { return this.getOil() * 2; }
}`,
};

const script = `const { expect } = require('kit');
  const lamp = require('lamp.ts'), torch = require('torch.ts');
  module.exports = { calls: {}, checks: [
    { name: 'Oil.', file: 'lamp.ts', run: () => expect(new lamp.Lamp(3).getOil(), 3, '') },
    { name: 'Hours.', file: 'torch.ts', run: () => expect(new torch.Torch(3).getHours(), 6, '') },
  ] };`;
const lamps = { name: 'lamps', files: Object.keys(model), model, starter: model, script };

const own = edited(
  model,
  ['lamp.ts', 'readonly #oil', 'protected fuel'],
  ['lamp.ts', '#oil', 'fuel'],
  ['torch.ts', 'getOil()', 'fuel'],
);
const wrongStart = ['lamp.ts', '= oil', '= 0'];

test.each([
  ['nothing wrong', 'pppp'],
  ['a wrong constructor', 'pfpp', wrongStart],
  ['a wrong getter', 'pfpp', ['lamp.ts', 'return this.fuel', 'return 0']],
  ['a lost field', 'ffpp', ['lamp.ts', 'protected fuel: number;', ''], wrongStart],
  ['a syntax error', 'fspp', ['lamp.ts', 'fuel; }\n}', 'fuel; }']],
  ['a mistake in each class', 'pfps', wrongStart, ['torch.ts', '* 2', '* 3']],
  ['a private field', 'pffp', wrongStart, ['lamp.ts', 'protected', 'private']],
])("a subclass that uses its parent's field, with %s, gets %s", async (_, statuses, ...edits) => {
  const { results } = await check(lamps, edited(own, ...edits));
  expect(results.map(({ status }) => status[0]).join('')).toBe(statuses);
});
