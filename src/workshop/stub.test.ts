import { expect, test } from 'vitest';
import { stubAt } from './stub.js';

const code = "throw new Error('Lamp is not written yet.');";
const fileWith = (body) => ({ 'lamp.ts': `constructor() {\n${body}\n}` });
const find = (body, line) => stubAt({ file: 'lamp.ts', line }, fileWith(body), fileWith(code));

test.for([
  [code, 2, false],
  [`super();\n// Later.\n${code} // Soon.`, 4, false],
  [`this.lit = true;${code}`, 2, true],
  [`this.lit = true;\n\n${code}`, 4, true],
  [`${code}\nthis.lit = true;`, 2, true],
])('the stub in %j, on line %i, is left over: %s', ([body, line, isLeftOver]) => {
  expect(find(body, line)).toEqual({ code, isLeftOver });
});

test("the student's own throw is no stub", () => {
  expect(find("throw new Error('Too dark.');", 2)).toBeUndefined();
});
