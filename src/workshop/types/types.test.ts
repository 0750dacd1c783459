import { describe, expect, test } from 'vitest';
import { check, edited, failed } from '../../../test/support/workshop.js';
import { TypeInspector } from './index.js';

const starter = {
  'tool.ts': `export type Size = 'small' | 'large';
export function weigh(size: Size): number { throw new Error(); }
export interface Tool {
  /** Uses the tool. */
  use(times: number): boolean;
}`,
  'lamp.ts': `import type { Size, Tool } from './tool.js';
/** A lamp gives light. */
export abstract class Lamp implements Tool {
  /** Makes a dark lamp. */
  constructor(size: Size) { throw new Error(); }
  abstract use(times: number): boolean;
  abstract getName(): string;
  /**
   * Lights the lamp,
   * and burns some oil.
   */
  light(): void { throw new Error(); }
  getSizes(): readonly Size[] { throw new Error(); }
  setSize(size: Size | undefined): void { throw new Error(); }
}`,
  'torch.ts': `import { Lamp } from './lamp.js';
export class Torch extends Lamp {
  static make(count?: number): Torch { throw new Error(); }
  use(times: number): boolean { throw new Error(); }
  getName(): string { throw new Error(); }
  light(): void { throw new Error(); }
}`,
};

const model = {
  'tool.ts': starter['tool.ts'].replace('throw new Error();', 'return size.length;'),
  'lamp.ts': `import type { Size, Tool } from './tool.js';
export abstract class Lamp implements Tool {
  private oil = 9;
  private sizes: Size[] = [];
  constructor(size: Size) { this.sizes.push(size); }
  abstract use(times: number): boolean;
  abstract getName(): string;
  light(): void { this.oil--; this.sizes.pop(); }
  getSizes(): readonly Size[] { return this.sizes; }
  setSize(size: Size | undefined): void { if (size) this.sizes = [size]; }
}`,
  'torch.ts': `import { Lamp } from './lamp.js';
export class Torch extends Lamp {
  static make(count = 1): Torch { return new Torch('small'); }
  use(times: number): boolean {
    return times > 0;
  }
  getName(): string { return 'Torch'; }
  light(): void { super.light(); }
}`,
};

const lamps = { name: 'lamps', files: Object.keys(model), starter, model, script: 'module.exports = { checks: [] };' };
const inspector = new TypeInspector(lamps);

/** An edit of two items adds a file. */
const handIn = (...edits) => ({
  ...edited(model, ...edits.filter(({ length }) => length === 3)),
  ...Object.fromEntries(edits.filter(({ length }) => length === 2)),
});
const all = (part, ...edits) => lamps.files.flatMap((file) => inspector.inspect(handIn(...edits), file)[part]);
const inUse = (code) => ['torch.ts', 'return times > 0;', `${code}; return times > 0;`];
const inLamp = (code) => ['lamp.ts', 'private oil = 9;', `private oil = 9; ${code}`];
const atTop = (file, code) => [file, model[file], `${code}\n${model[file]}`];

describe('a type error', () => {
  test.each([
    ['light()', /instance member.*write "this\."/],
    ['weigh("small")', /Cannot find name 'weigh'\. Add this line.*import \{ weigh \} from '\.\/tool\.js';/],
    ['class A { n: number }', /no initializer.*Give the field a value/],
    ['[1].pop().toFixed()', /possibly 'undefined'.*Use "if"/],
    ['this.use([1].pop())', /may be missing/],
    ['const n: number = [1].pop()', /may be missing/],
    ['(): number => { return [1].pop(); }', /may be missing/],
    ['this.use("1")', /number without quotes/],
    ['this.use(true)', /type 'number'\.$/],
    ['(): boolean => { return "false"; }', /true or false without quotes/],
    ['this.use(1) === "true"', /Remove the quotes/],
    ['(): number => { if (times) return 1; }', /Every way/],
    ['class A extends Torch { constructor() {} }', /begin with super/],
    ['(size) => size', /Write its type/],
    ['this.oil', /private.*Call a public method/],
    ['const name = “Ada”', /curly quote/],
    ['const name = "Ada', /no closing quote/],
    ['\nint size = 1', /type comes after the name/],
    ['class A {\npublic boolean isLit() {} }', /type of the result/],
    ['for (String name : names) {}', /const item of/],
    ['let size: int', /basic types/],
    ['const name: string = "a" as String', /small first letter/],
    ['"a".equals("b")', /with ===/],
    ['for (const n in [1]) { n.toFixed(); this.use(n); }', /^A loop with "in".*const n of \[1\]/],
    ['this in [this]', /^"in" does not search.*\[this\]\.includes\(this\)/],
    ['1 <= times <= 4', /Write 1 <= times && times <= 4\.$/],
    ['const text: string = "B" * times', /Write "B"\.repeat\(times\)\.$/],
    ['(kind: string): boolean => { return kind = "pit"; }', /^A single = changes kind/],
    ['const n: number = [[1]][times, times]', /Write \[times\]\[times\]\.$/],
    ['times + [1].pop()?.valueOf() ?? 0', /^\+ is worked out before \?\?/],
    ['class A extends Torch { private oil = 1; }', /^Torch already has a field oil/],
    ['[1].append(2)', /\.push\(item\)/],
    ['new Set().append(2)', /'Set<any>'\.$/],
    ['len([1])', /items\.length/],
    ['this.getName === "a"', /^getName is a method/],
    ['true * 2', /enum type\.$/],
    ['if ( if ( if (', /expected/],
    ['// @ts-ignore\n', /hides errors/],
    ['/* @ts-expect-error */\nthis.oil', /hides errors/],
    ['const mark = (_: unknown, __: unknown) => {}; class A { @mark run() {} }', /decorator/],
  ])('in %s is explained once', (code, text) => {
    expect(all('problems', inUse(code))).toMatchObject([{ file: 'torch.ts', text: expect.stringMatching(text) }]);
  });

  test.each([
    ['// @TS-NOCHECK', /hides errors/],
    ['namespace Sums { export const one = 1; }', /namespace/],
    ['await 1;', /outside a function/],
    ["import { readFileSync } from 'node:fs';", /only your own files/],
    [`const deep = ${'['.repeat(300)}${']'.repeat(300)};`, /too deeply/],
    [`const deep = ${'('.repeat(30_000)}`, /too deeply/],
  ])('at the top of a file is refused (%#)', (code, text) => {
    expect(all('problems', atTop('torch.ts', code)).map((problem) => problem.text)).toEqual([
      expect.stringMatching(text),
    ]);
  });

  test.each([
    ['declare global', atTop('tool.ts', 'declare /**/ global { const secret: number; }'), 'secret'],
    ['declare module', atTop('tool.ts', "declare module './lamp.js' { interface Lamp { x: 1 } }"), 'this.x'],
    ['a file of declarations', ['more.d.ts', 'declare const secret: number;'], 'secret'],
    ['a reference', atTop('tool.ts', '/// <reference path="./more.d.ts" />'), 'secret'],
  ])('is not hidden by %s', (_, edit, code) => {
    expect(inspector.inspect(handIn(edit, inUse(code)), 'torch.ts').problems).toMatchObject([{ line: 5 }]);
  });

  test.each(['', ';', '// Soon.\n', 'return true;', 'this.light();', 'if (times) { times++; }', 'const n = 1;'])(
    'is put on an unfinished dot that %j follows',
    (next) => {
      expect(
        all('problems', ['torch.ts', 'return times > 0;', `if (times) { this.\n${next} } return true;`]),
      ).toMatchObject([{ line: 5, text: expect.stringMatching(/dot has no name/) }]);
    },
  );

  test("in a student's own file counts once, and only if the file is imported", () => {
    const imports = ['lamp.ts', 'torch.ts'].map((file) => atTop(file, "import './own/a';"));
    const own = [
      ['own/a.ts', "export * from './b.ts';"],
      ['own/b.ts', '\nwrong;'],
      ['unused.ts', 'wrong;'],
    ];
    const problemsOf = (file) => inspector.inspect(handIn(...imports, ...own), file).problems;
    expect(lamps.files.map(problemsOf)).toMatchObject([[], [{ file: 'own/b.ts', line: 2 }], []]);
  });
});

describe('the declarations', () => {
  test.each([
    ['the model'],
    ['a directive in a string', inUse('["// @ts-ignore", `@ts-nocheck`]')],
    ['a reference', atTop('lamp.ts', '/// <reference types="node" />')],
    ['a wider type', ['lamp.ts', 'getSizes(): readonly Size[]', 'getSizes(): string[]']],
    ['an extra optional parameter', ['lamp.ts', '(size: Size) {', '(size: Size, oil = 1) {']],
    ['an arrow function', ['torch.ts', "getName(): string { return 'Torch'; }", "getName = () => 'Torch';"]],
    ['an inherited method', ['torch.ts', 'light(): void { super.light(); }', '']],
    ['a result where none is needed', ['torch.ts', '(): void { super.light();', '(): number { return 1;']],
    [
      "a body for an interface's method",
      ['lamp.ts', 'abstract use(times: number): boolean;', 'use(_: number): boolean { return false; }'],
    ],
    [
      'a class in between',
      [
        'torch.ts',
        'export class Torch extends Lamp',
        'abstract class Hand extends Lamp {}\nexport class Torch extends Hand',
      ],
    ],
    [
      'an export from another file',
      ['tool.ts', model['tool.ts'], "export * from './real';"],
      ['real.ts', model['tool.ts']],
    ],
  ])('allow %s', (_, ...edits) => {
    expect([all('problems', ...edits), all('advice', ...edits)]).toEqual([[], []]);
  });

  test.each([
    ['tool.ts', 'export function', 'function', /weigh must be exported/],
    ['tool.ts', 'weigh', 'wiegh', /must export the function weigh\. Did you mean weigh where you wrote wiegh/],
    ['tool.ts', "'small' | ", '', /Size must be this type/],
    ['tool.ts', 'interface Tool', 'type Tool =', /must be an interface/],
    ['tool.ts', 'use(', 'apply(', /Tool has no method use/],
    ['lamp.ts', 'export abstract', 'export default abstract', /without "default"/],
    ['lamp.ts', 'abstract class', 'class', /must be an abstract class/],
    ['lamp.ts', ' implements Tool', '', /"implements Tool"/],
    ['lamp.ts', 'abstract getName(): string;', "getName(): string { return ''; }", /must be abstract/],
    ['lamp.ts', '  light()', '  private light()', /must be public/],
    ['lamp.ts', 'getSizes', 'getsizes', /Did you mean getSizes where you wrote getsizes/],
    ['lamp.ts', 'getSizes()', 'get getSizes()', /must be a method like this: getSizes\(\): readonly Size\[\]/],
    ['lamp.ts', 'Size | undefined', 'Size', /setSize must be a method like/],
    ['lamp.ts', '(size: Size) {', '(size: Size, oil: number) {', /constructor like this: constructor\(size: Size\)/],
    ['lamp.ts', '\n}', '', /closed exactly once/],
    ['torch.ts', 'extends Lamp', 'implements Lamp', /"extends Lamp"/],
    ['lamp.ts', 'constructor', 'Constructor', /Did you mean constructor where you wrote Constructor/],
    ['lamp.ts', 'getName(): string', 'getName(): String', /like this: getName\(\): string/],
    ['torch.ts', "import { Lamp } from './lamp.js';", '', /Cannot find name 'Lamp'\. Add this line/],
    ['torch.ts', 'static ', '', /must be static/],
    ['torch.ts', 'count = 1', 'count: number', /make must be a method like/],
    ['torch.ts', "getName(): string { return 'Torch'; }", '', /Torch has no method getName/],
  ])('blame only %s for "%s" as "%s"', async (file, from, to, text) => {
    const report = await check(lamps, handIn([file, from, to]));
    expect(failed(report)).toMatchObject([{ file, message: expect.stringMatching(text) }]);
  });

  test('do not blame a subclass for a field of a parent that is not exported', async () => {
    const report = await check(
      lamps,
      handIn(['lamp.ts', 'private', 'protected'], ['lamp.ts', 'export ', ''], inUse('this.oil')),
    );
    expect(failed(report).map(({ file }) => file)).toEqual(['lamp.ts']);
  });

  test('keep an error that TypeScript words in two ways, and drop one that another file causes', async () => {
    const renamed = [['lamp.ts', 'getSizes', 'getAll'], inLamp('private wick = 1;')];
    const report = await check(lamps, handIn(...renamed, inUse('this.getSizes(); this.wick')));
    expect(failed(report)[1].problems).toMatchObject([{ text: expect.stringMatching(/'wick' is private/) }]);
  });
});

test.each([
  ['an added method', ['lamp.ts'], inLamp('dim() {}'), inUse('this.dim()')],
  ['an overridden method', ['lamp.ts'], inLamp('dim() {}'), ['torch.ts', '  static', 'dim() {} static']],
  ['an added parameter', ['lamp.ts'], ['lamp.ts', 'light()', 'light(n?: 1)'], inUse('super.light(1)')],
  [
    'an added export',
    ['tool.ts'],
    atTop('tool.ts', 'export const A = 1;'),
    atTop('torch.ts', "import './own';"),
    ['own.ts', "import * as t from './tool'; t.A;"],
  ],
  ['an added type', [], atTop('tool.ts', 'export type A = 1;'), atTop('torch.ts', "import { A } from './tool';")],
  ['an unused method', [], inLamp('dim() {}'), inUse('this.getSizes()')],
])('with %s, the last file leans on %j', (_, files, ...edits) => {
  expect(inspector.inspect(handIn(...edits), 'torch.ts').additions.map(({ addedTo }) => addedTo)).toEqual(files);
});

test.each([
  [/oil is public/, ['lamp.ts', 'private oil', 'oil']],
  [
    /Call super\.light/,
    ['lamp.ts', 'private', 'protected'],
    ['torch.ts', 'super.light();', 'this.oil--; this.sizes.pop();'],
  ],
  [/Only the view/, inUse('console.log(1); console.log(2)')],
  [/small first letter/, inUse('let name: String')],
])('advises %s', (text, ...edits) => {
  expect([all('problems', ...edits), all('advice', ...edits)]).toMatchObject([
    [],
    [{ text: expect.stringMatching(text) }],
  ]);
});

describe('a slip', () => {
  test.each([
    ['if (times = 1) times++', /single = changes times/],
    ['times = times', /this\.times = times/],
    ['times =+ 1', /write \+=/],
    ['this.light', /not called/],
    ['if (!this.getName) times++', /not called/],
    ['times == 1', /only compares/],
    ['"a".trim()', /throws away/],
    ['if (times === 1 || 2) times++', /such as times === 2/],
    [`const text = '$\{times}'`, /backticks/],
    [`const text = \`$\{this}\``, /object Object/],
    ['[1].forEach((n) => { return n; })', /inside forEach/],
    ['Math.round(Math.random() * times)', /Math\.floor/],
    ['for (let i = 0; i < Math.random() * 4; i++);', /limit once/],
    ['class A { static n = 0; add() { A.n++; } }', /static/],
    ['switch (times) { case 1: times++; default: }', /no "break"/],
    ['const last = [1][-1]', /\.at\(-1\)/],
    ['Array(2).fill([])', /same object/],
  ])('is found in %s', (code, text) => {
    expect(all('slips', inUse(code))).toMatchObject([{ line: 5, text: expect.stringMatching(text) }]);
  });

  test('is found in a variable that objects share, and the editor is told', () => {
    const files = handIn(atTop('torch.ts', 'let uses = 0;'), inUse('uses = times'));
    expect(inspector.diagnostics(files, 'torch.ts')).toMatchObject([{ kind: 'slip', from: 4 }]);
  });

  test('is not found in right code that looks like one', () => {
    const code = `let n: number | undefined; while (n = [1].pop()); times = -1; [1].map(this.use); const name = this.getName() || 'x';
      [1].forEach((n) => { if (n) return; }); Math.round(Math.random()); Math.round(Math.random() * 4 - 0.5);
      for (let i = 0; i < 4 && Math.random() < 0.5; i++); class A { static made = 0; id = A.made++; }
      switch (times) { case 1: case 2: break; default: times++; } Array(2).fill([]).map(() => [])`;
    expect(all('slips', inUse(code))).toEqual([]);
  });
});

test('gives the line of each member', () => {
  expect(inspector.inspect(model, 'torch.ts').lines).toMatchObject({ constructor: 2, make: 3, use: 4 });
});

describe('an editor', () => {
  /** Asks about the place of the | in the code. */
  function ask(question, code) {
    const marked = handIn(inUse(code));
    const files = edited(marked, ['torch.ts', '|', '']);
    return inspector[question](files, 'torch.ts', marked['torch.ts'].indexOf('|'));
  }

  test('gets the place of each problem', () => {
    const files = handIn(inUse('light()'));
    const [{ from, to, kind }] = inspector.diagnostics(files, 'torch.ts');
    expect([files['torch.ts'].slice(from, to), kind]).toEqual(['light', 'problem']);
  });

  test('gets members, and the import for a name of another file', () => {
    const labels = ask('completions', 'this.|').map(({ label }) => label);
    expect(labels).toEqual(['getName', 'getSizes', 'light', 'setSize', 'use']);
    const own = ask('completions', 'we|').filter(({ isOwn }) => isOwn);
    expect(own).toContainEqual(expect.objectContaining({ importLine: "import { weigh } from './tool.js';" }));
    expect(own.filter(({ label }) => ['Lamp', 'Array'].includes(label))).toEqual([
      { label: 'Lamp', kind: 'alias', isOwn: true },
    ]);
  });

  test.each([
    ['this.li|ght()', 'Torch.light(): void', 'Lights the lamp,\nand burns some oil.'],
    ['this.u|se(1)', 'Torch.use(', 'Uses the tool.'],
    ['let lamp: La|mp', 'class Lamp', 'A lamp gives light.'],
    ["new To|rch('small')", 'Torch(size', 'Makes a dark lamp.'],
    ['\n/** Mine. */ const li|ght = 1', 'const light', 'Mine.'],
  ])("gets the starter's comment for %s", (code, signature, doc) => {
    expect(ask('hover', code)).toMatchObject({ signature: expect.stringContaining(signature), doc });
  });

  test('gets no hover for an unknown name', () => {
    expect(ask('hover', 'Fal|se')).toBeUndefined();
  });

  test('gets an outline of the starter', () => {
    expect(inspector.outline().slice(3)).toMatchObject([
      { name: 'Lamp', file: 'lamp.ts', sort: 'abstract class', implements: ['Tool'], uses: ['Size'] },
      {
        name: 'Torch',
        extends: 'Lamp',
        members: [{ name: 'make', parameterCount: 1 }, {}, {}, {}],
      },
    ]);
  });
});
