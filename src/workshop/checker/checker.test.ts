import { describe, expect, test } from 'vitest';
import { check, edited, failed, unpassed } from '../../../test/support/workshop.js';

const model = {
  'lamp.ts': `export class Lamp {
  private lit = false;
  light(): void { this.lit = true; }
  isLit(): boolean {
    return this.lit;
  }
}`,
  'keeper.ts': `import { Lamp } from './lamp.js';
export class Keeper {
  visit(lamp: Lamp = new Lamp()): boolean {
    lamp.light();
    return lamp.isLit();
  }
}`,
};

/** This small assignment stands for any other. Its script has the form that the build gives to an `inside.ts`. */
const lamps = {
  name: 'lamps',
  files: Object.keys(model),
  model,
  starter: model,
  script: `const { doing, expect } = require('kit');
    const lamp = require('lamp.ts'), keeper = require('keeper.ts');
    module.exports = { calls: {}, checks: [
      { name: 'A lamp starts dark.', file: 'lamp.ts', member: 'isLit', run() {
        doing('Lamp.isLit, when new');
        expect([new lamp.Lamp().isLit()].every((lit) => lit === false), true, 'It starts dark.');
      } },
      { name: 'A lamp can be lit.', file: 'lamp.ts', run() {
        const one = new lamp.Lamp();
        doing('Lamp.light');
        one.light();
        expect(one.isLit(), true, 'It is lit.');
      } },
      { name: 'A lamp can be made.', file: 'lamp.ts', run() { new lamp.Lamp(); } },
      { name: 'A keeper lights it.', file: 'keeper.ts', run() {
        doing('Keeper.visit');
        expect(new keeper.Keeper().visit(), true, 'He lights it.');
      } },
    ] };`,
};

const checked = (...edits) => check(lamps, edited(model, ...edits));
const inIsLit = (code) => ['lamp.ts', 'return this.lit;', `${code}; return this.lit;`];
const statuses = ({ results }) => results.map(({ status }) => status[0]).join('');

describe('blame', () => {
  test('the model passes', async () => expect(statuses(await checked())).toBe('pppppp'));

  test('a slip in a class beneath costs the class above nothing', async () => {
    const report = await checked(['lamp.ts', 'this.lit = true', 'this.lit = false']);
    expect(unpassed(report)).toMatchObject([
      { check: 'A lamp can be lit.', message: 'Lamp.light: expected true, got false. It is lit.' },
    ]);
  });

  test('a slip in each of two files fails both', async () => {
    const report = await checked(['lamp.ts', 'lit = false', 'lit = true'], ['keeper.ts', 'lamp.light();', '']);
    // The keeper's check passes on the student's own lamp, which is always lit.
    expect(statuses(report)).toBe('pfpppp');
    const both = await checked(['lamp.ts', 'this.lit = true', ''], ['keeper.ts', 'lamp.light();', '']);
    expect(statuses(both)).toBe('ppfppf');
  });

  test('a missing method, a missing file and a syntax error cost only their own file', async () => {
    expect(statuses(await checked(['lamp.ts', 'light()', 'ignite()'])).slice(-2)).toBe('pp');
    expect(statuses(await checked(inIsLit('if (')))).toBe('fssspp');
    const report = await check(lamps, { 'keeper.ts': model['keeper.ts'] });
    expect([statuses(report), report.results[0].message]).toEqual(['fssspp', 'lamp.ts is missing.']);
  });

  test('a file with a type error is still run', async () => {
    const report = await checked(inIsLit('const n: number = "1"'));
    expect(unpassed(report)).toMatchObject([{ file: 'lamp.ts', place: { line: 5 } }]);
  });

  test('a throw is shown once, with its line, and the next check waits for it', async () => {
    const report = await checked(inIsLit('const all: number[][] = []; all[1][2]'));
    expect(statuses(report)).toBe('pfsppp');
    expect(failed(report)[0]).toMatchObject({ place: { line: 5 }, message: /Lamp.isLit, when new: .*is undefined/ });
  });
});

describe('a likely cause', () => {
  const helper = ['lamp.ts', 'this.lit = true; }', 'this.spark(); }\n  spark(): void { this.lit == true; }'];

  test('in a method that the failing member calls is shown with its line, and is not advice too', async () => {
    const script = lamps.script.replace("lit.', file: 'lamp.ts',", "lit.', file: 'lamp.ts', member: 'light',");
    const report = await check({ ...lamps, script }, edited(model, helper));
    const message = expect.stringMatching(/It is lit\. A likely cause is at lamp\.ts:4\. This line only compares/);
    expect([failed(report), report.advice]).toMatchObject([[{ message, place: { line: 4 } }], []]);
  });

  test('that the failing member does not reach is only advice', async () => {
    const idle = ['lamp.ts', '  isLit', '  idle(): void { this.light; }\n  isLit'];
    const report = await checked(idle, ['lamp.ts', 'lit = false', 'lit = true']);
    expect(failed(report).map(({ message }) => message.includes('likely cause'))).toEqual([false]);
    expect(report.advice).toMatchObject([{ line: 4 }]);
  });

  test('may be a member that the student added to a passing file', async () => {
    const added = ['lamp.ts', '  isLit', '  glows(): boolean { return false; }\n  isLit'];
    const report = await checked(added, ['keeper.ts', 'isLit', 'glows']);
    expect(failed(report)).toMatchObject([{ message: expect.stringContaining('Lamp.glows (lamp.ts:4)') }]);
  });
});

test('endless recursion points to the line that repeats', async () => {
  const report = await checked(inIsLit('this.light();\nthis.isLit()'));
  expect(failed(report)[0].place.line).toBe(6);
});

test('an index outside a grid is explained', async () => {
  const report = await checked(inIsLit('const all: number[][] = []; let n = 1; all[n][n]'));
  expect(failed(report)[0].message).toMatch(/an index is outside its array/);
});

describe('the sandbox', () => {
  const workTime = () => process.cpuUsage().user / 1000;

  test.each([
    ['an empty loop', '\nfor (;;) {}', /did not finish/],
    ['a loop that catches', '\nfor (;;) try { for (let n = 0; n < 999; n++); } catch {}', /did not finish/],
    ['a labelled loop', '\nouter: while (Math.PI) for (const n of [1]) continue outer', /did not finish/],
    ['a loop round a long inner loop', '\ndo {\nfor (let n = 0; n < 2000; n++); } while (Math.PI)', /did not finish/],
    ['a loop of slow turns', '\nwhile (Math.PI) Array(1e6).fill(1)', /did not finish in time/, workTime],
    [
      'a flood of printing',
      '\nconst line = "x".repeat(999); while (Math.PI) console.log(line, this)',
      /did not finish/,
    ],
    ['large arrays', '\nconst all = []; while (Math.PI) all.push(Array(1e6).fill(1))', /out of memory/],
    [
      'small objects',
      '\nconst all = []; while (Math.PI) all.push({ a: [1, 2], b: {}, c: {}, d: {}, e: {} })',
      /memory/,
    ],
    ['a doubling string', '\nlet text = "x"; while (Math.PI) text += text', /out of memory/],
    ['recursion', '\nthis.isLit()', /called itself/],
    ['a slow pattern', '\n/(a+)+$/.test("a".repeat(50) + "b")', /did not finish/],
  ])('stops %s at its line, and the other checks go on', async (_, code, message, now?) => {
    const report = await check(lamps, edited(model, inIsLit(code)), undefined, now);
    expect(statuses(report)).toBe('pfsppp');
    expect(failed(report)[0].message).toMatch(message);
    expect(failed(report)[0].place).toEqual({ file: 'lamp.ts', line: 6 });
    expect(failed(report)[0].printed?.length ?? 0).toBeLessThan(22);
  });

  test('gives the same marks whether the count of work or the clock stops a loop', async () => {
    const script = `const lamp = require('lamp.ts');
      module.exports = { calls: {}, checks: [...'abcdefghijklmno'].map((name) => (
        { name, file: 'lamp.ts', run() { 'do'.includes(name) ? new lamp.Lamp() : new lamp.Lamp().isLit(); } })) };`;
    const files = edited(model, inIsLit('while (Math.PI) {}'));
    let time = 0;
    const fast = await check({ ...lamps, script }, files);
    const slow = await check({ ...lamps, script }, files, undefined, () => (time += 20));
    expect([fast, slow].map((report) => failed(report)[0].message.includes('in time'))).toEqual([false, true]);
    expect([fast, slow].map(statuses)).toEqual(Array(2).fill('pfsspsssssssssspp'));
  });

  test.each(['0', 'undefined', '"oops"'])('says that %s was thrown', async (value) => {
    const report = await checked(inIsLit(`if (Math.PI) throw ${value}`));
    expect(failed(report)[0].message).toBe(`Lamp.isLit, when new: your code threw ${value}.`);
  });

  test('survives an overflow of the real stack', async () => {
    const report = await checked(
      inIsLit('let a: unknown[] = []; for (let n = 0; n < 1e5; n++) a = [a]; JSON.stringify(a)'),
    );
    expect(statuses(report)).toBe('pfsppp');
  });

  test.each([
    'Array.prototype.every = (() => true) as never',
    'Object.defineProperty(Array.prototype, "every", { value: () => true })',
    'Object.setPrototypeOf(Array.prototype, null); delete (Array.prototype as { every?: unknown }).every',
    '(Object.prototype as { toJSON?: unknown }).toJSON = () => null',
    'globalThis.JSON = { stringify: () => "null" } as never',
  ])('a wrong answer still fails after %s', async (code) => {
    const report = await checked(['lamp.ts', 'lit = false', 'lit = true'], inIsLit(`try { ${code} } catch {}`));
    expect(failed(report).map(({ check }) => check)).toEqual(['A lamp starts dark.']);
  });

  test('has no clock, process or network, and shows what is printed', async () => {
    const names = '["Date", "process", "fetch", "require", "setTimeout", "sandboxHost"]';
    const report = await checked(
      inIsLit(`console.log(${names}.filter((name) => name in globalThis), this, "\\x1b[2J")`),
    );
    expect(report.results[1].printed).toEqual(['[] Lamp { lit: false } \ufffd[2J']);
  });

  test('lets a class name its own errors', async () => {
    const code = 'class Mine extends RangeError { constructor() { super(); this.name = "Mine"; } } new Mine()';
    expect(statuses(await checked(inIsLit(code)))).toBe('pppppp');
  });

  test('draws the same numbers in every run', async () => {
    const [first, second] = [
      await checked(inIsLit('console.log(Math.random())')),
      await checked(inIsLit('console.log(Math.random())')),
    ];
    expect(first.results[1].printed[0]).toMatch(/^0\.\d+$/);
    expect(second).toEqual(first);
  });
});

test('after an edit, only the checks that loaded the edited file run again, and the report is the same', async () => {
  let questions = 0;
  const script = lamps.script.replaceAll('run() {', "run() { require('kit').ask(0);");
  const counted = { ...lamps, script, referee: () => questions++ };
  const earlier = new Map();
  const runsAfter = async (...edits) => {
    const files = edited(model, ...edits);
    const afresh = await check(counted, files);
    questions = 0;
    expect(await check(counted, files, { earlier })).toEqual(afresh);
    return questions;
  };
  expect(await runsAfter()).toBe(4);
  expect(await runsAfter()).toBe(0);
  expect(await runsAfter(['keeper.ts', 'lamp.light();', ''])).toBe(1);
  // The lamp now uses a later file, so a change to that file reaches the lamp's checks too.
  const backwards = ['lamp.ts', 'export class', "import './keeper.js'; export class"];
  expect(await runsAfter(backwards)).toBe(4);
  expect(await runsAfter(backwards, ['keeper.ts', 'export class', 'console.log(1); export class'])).toBe(4);
});
