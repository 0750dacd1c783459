import { expect, test } from 'vitest';
import { Session } from '../../core/session.js';
import { defineCaves } from '../../games/caves/definition.js';
import { CavesGame, cavesWith, solveBoard, solveView } from '../../games/caves/index.js';
import { blameMod } from '../../mod/blame.js';
import { ModGuard } from '../../mod/guard.js';
import { runMod } from '../../mod/run.js';
import { Coach } from '../../puzzle/coach/coach.js';
import { compile } from './compile.js';

const { compileFunction } = process.getBuiltinModule('node:vm');

/** Its clock moves on by `step` milliseconds at each look. */
async function load(text, { step = 0, isView = false } = {}) {
  const file = { path: 'pupil.ts', text, ...compile(text, 'pupil.ts') };
  expect(file.problem).toBeUndefined();
  const body = compileFunction(file.code, ['exports', 'require', '__guard'], { filename: 'pupil.ts' });
  let time = 0;
  const mod = await runMod(file, body, new ModGuard(() => (time += step), isView));
  const firstMove = () => {
    try {
      return new CavesGame({ board: ['A..$'] }, mod).play('AE').ok;
    } catch (error) {
      return blameMod(error, file, 'pupil.ts');
    }
  };
  return { mod, firstMove };
}

test.each([
  'Error: Oops\n    at Clumsy.arrive (/home/ada (1).ts:4:9)\n    at move (/game.js:7:1)',
  'Error: Oops\n    at move (/game.js:7:1)\n    at /home/ada (1).ts:4:9',
  'move@/game.js:7:1\narrive@/home/ada (1).ts:4:9\n',
])("the mod's line is found in the stack %j", (stack) => {
  const file = { path: 'ada (1).ts', text: '', code: '' };
  const message = blameMod({ name: 'Error', message: 'Oops', stack }, file, '/home/ada (1).ts');
  expect(message).toBe('ada (1).ts, line 4: Error: Oops');
});

/** An Adventurer who may take three steps. `outside` is on line 2, `fields` on line 4 and `spend` on line 6. */
const tiring = ({
  outside = '',
  fields = '',
  left = '1',
  spend,
}) => `import { Adventurer, refuse } from 'underhall/caves';
${outside}
class Tired extends Adventurer {
  ${fields}
  objection(cave) { return ${left} > 0 ? super.objection(cave) : refuse('tired', 'Too tired.'); }
  arrive(cave) { ${spend}; return super.arrive(cave); }
}
export default { cast: { A: Tired } };`;

test.each(
  Object.entries({
    'a private field': {
      fields: '#left = 3; #spend() { this.#left-- }',
      left: '(#left in this && this.#left)',
      spend: 'this.#spend()',
    },
    'an object': {
      fields: 'bag = { steps: { left: 3 } };',
      left: 'this.bag.steps.left',
      spend: 'this.bag?.steps && this.bag.steps.left--',
    },
    'a late field': { left: '(this.left ?? 3)', spend: 'this.left = (this.left ?? 3) - 1' },
    'a Set of caves': {
      fields: 'seen = new Set(); n = [];',
      left: '3 - this.n.length',
      spend: 'this.seen.add(cave); this?.n.push(this.seen.has(cave))',
    },
    'a Map': {
      fields: 'count = new Map([[this, 3]]);',
      left: 'this.count.get(this)',
      spend: 'this.count.set(this, this.count.get(this) - 1)',
    },
    "a helper's private field": {
      outside: 'class Bag { #left = 3; use = () => this.#left--; get left() { return this.#left } }',
      fields: '#left = new Bag();',
      left: 'this.#left.left',
      spend: 'this.#left.use()',
    },
    'a constant that a field names': {
      outside: 'const MOODS = [{}, {}, {}, {}];',
      fields: 'mood = MOODS[3];',
      left: 'MOODS.indexOf(this.mood)',
      spend: 'this.mood = MOODS[MOODS.indexOf(this.mood) - 1]',
    },
    'a chain of new objects': { left: '(this.trail?.last?.last ? 0 : 1)', spend: 'this.trail = { last: this.trail }' },
    'the caves': {
      left: '3 - this.board.caves.reduce((sum, { worn = 0 }) => sum + worn, 0)',
      spend: 'cave.worn = (cave.worn ?? 0) + 1',
    },
    "a Map's own field": {
      fields: 'bag = new Map();',
      left: '(this.bag.left ?? 3)',
      spend: 'this.bag.left = (this.bag.left ?? 3) - 1',
    },
    "a field of a Set's subclass": {
      outside: 'class Bag extends Set { left = 3; add(item) { this.left--; return super.add(item) } }',
      fields: 'bag = new Bag();',
      left: 'this.bag.left',
      spend: 'this.bag.add(this.bag.left)',
    },
    'a field with a symbol for its name': {
      outside: 'const LEFT = Symbol();',
      left: '(this[LEFT] ?? 3)',
      spend: 'this[LEFT] = (this[LEFT] ?? 3) - 1',
    },
    'a field that is not enumerable': {
      fields:
        "constructor(...all) { super(...all); Object.defineProperty(this, 'left', { value: 3, writable: true }) }",
      left: 'this.left',
      spend: 'this.left--',
    },
    'the board': { left: '(this.board.left ?? 3)', spend: '[this.board.left] = [(this.board.left ?? 3) - 1]' },
  }),
)('state in %s is followed by undo, the solver, hints and saves', async (_, parts) => {
  const { mod } = await load(tiring(parts));
  expect(solveBoard(['A..$', '....'], undefined, mod).plan).toHaveLength(3);
  expect(solveBoard(['A...$'], undefined, mod).status).toBe('unwinnable');

  const session = new Session(new CavesGame({ board: ['A..$', '....'] }, mod));
  const start = session.game.key();
  session.play('AE');
  const afterOne = session.observe();
  session.play('AS');
  expect(solveView(session.observe(), undefined, mod).status).toBe('unwinnable');
  expect(solveView(afterOne, undefined, mod).plan).toEqual(['AE', 'AE']);
  expect(new Coach(defineCaves(mod)).hint(session.save()).undo).toBe(1);
  session.restart();
  expect(session.game.key()).toBe(start);
  for (const move of ['AE', 'AE', 'AE']) session.play(move);
  expect(Session.open(cavesWith(mod), session.save()).observe().status).toBe('won');
});

test.each([
  [{ outside: 'let left = 3;', spend: 'left--' }, 'line 6: the variable left is outside'],
  [{ outside: 'let left = 3;', spend: '({ left } = { left: 2 })' }, 'line 6: the variable left is outside'],
  [{ outside: 'const seen = {};', spend: 'seen[cave.row] = true' }, 'line 6: seen is kept outside'],
  [{ outside: 'const seen = new WeakMap();', spend: 'seen.set(this, 1)' }, 'line 6: seen is kept outside'],
  [{ outside: 'const all = { a: [] };', spend: 'const { a } = all; a.push(1)' }, 'line 6: a is kept outside'],
  [
    { outside: 'const BAG = {};', fields: 'bag = BAG;', spend: 'Object.assign(this.bag, { a: 1 })' },
    'line 6: this.bag is kept',
  ],
  [{ fields: 'static left = 3;', spend: 'this.constructor.left--' }, 'line 6: this.constructor is kept outside'],
  [{ fields: 'static #left = 3;', spend: 'Tired.#left--' }, 'line 6: Tired is kept outside'],
  [{ outside: 'const seen = [];', spend: '[].push.call(seen, 1)' }, 'line 6: seen is kept outside'],
  [{ spend: 'globalThis.left = 1' }, 'line 6: globalThis is kept outside'],
  [
    { outside: 'function counter(n) { return () => n-- }', fields: 'next = counter(3);', spend: 'this.next()' },
    'line 2: the variable n',
  ],
  [
    { outside: 'const list = (all = []) => (one) => all.push(one);', fields: 'note = list();', spend: 'this.note(1)' },
    'line 2: all is kept',
  ],
])('state that is kept anywhere else is refused, with its line: %#', async (parts, message) => {
  expect((await load(tiring(parts))).firstMove()).toContain(`pupil.ts, ${message}`);
});

test('a function that remembers an earlier move is refused', async () => {
  const { mod } = await load(tiring({ spend: 'this.last?.(); this.last = () => cave.row' }));
  const game = new CavesGame({ board: ['A..$'] }, mod);
  game.play('AE');
  expect(() => game.play('AE')).toThrow('made in an earlier move');
});

test('a terrain may not keep a count of its own', async () => {
  const { mod } = await load("export default { terrain: { ice: { sign: '~', arrive() { this.count = 1; } } } };");
  expect(() => new CavesGame({ board: ['A~$'] }, mod).play('AE')).toThrow('this is kept outside');
});

test('a view may keep its state anywhere', async () => {
  const { mod } = await load(
    'let n = 0; const all = []; export default { view: class { show() { return all.push(n++); } } };',
    { isView: true },
  );
  const view = new mod.view();
  expect([view.show(), view.show()]).toEqual([1, 2]);
});

test.each([
  'let n = 0; const all = []; this.board.caves.forEach((each) => { n++; all.push(each) })',
  'const sorted = [...TABLE].sort(); for (const [a = () => sorted] of [[]]) a()',
  'function* count() { let n = 0; while (n < 3) yield n++ } [...count()]',
  'outer: for (let n = 0; n < 2; n++) do continue outer; while (true)',
  'this.nothing?.here.push(1); class Local { static { Local.made = 1 } }',
  'for (let n = 0; n < 30_000_000; n++);',
])('code that keeps nothing outside, and that ends, runs: %s', async (spend) => {
  expect((await load(tiring({ outside: 'const TABLE = [2, 1]; TABLE.push(3);', spend }))).firstMove()).toBe(true);
});

test.each([
  'while (cave);',
  'for (;;) try { for (;;); } catch {}',
  'const all = [1]; for (const each of all) all.push(each)',
  'const wait = () => { for (let n = 0; n < 1000; n++); }; do wait(); while (cave)',
  'const split = (n) => n && split(n - 1) + split(n - 1); split(99)',
])('code that never ends is stopped: %s', async (spend) => {
  expect((await load(tiring({ spend }), { step: 100 })).firstMove()).toContain(
    'pupil.ts, line 6: RangeError: this loop',
  );
});

test.each([
  ['Math.random', { spend: 'Math.random()' }],
  ['Math.random', { outside: 'const { random } = Math;', spend: 'random()' }],
  ['Date', { spend: 'Date.now()' }],
  ['Date', { spend: 'new Date().getSeconds()' }],
  ['performance', { spend: 'performance.now()' }],
])('%s is refused in a rule, but not in a view (%#)', async (name, parts) => {
  const { firstMove } = await load(tiring(parts));
  expect(firstMove()).toContain(`line 6: ${name} can give a different answer each time`);
  expect((await load(tiring(parts), { isView: true })).firstMove()).toBe(true);
});

test("the rest of Math, and a mod's own variable named performance, are allowed", async () => {
  const parts = { outside: 'const performance = { left: 2 };', left: 'Math.abs(-performance.left)', spend: '' };
  expect((await load(tiring(parts))).firstMove()).toBe(true);
});
