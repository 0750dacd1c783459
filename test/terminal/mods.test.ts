import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, json, run } from '../support/command.js';
import { quickSample } from '../support/sample.js';

const example = (name) => file(name, readFileSync(join('examples', name)));
const leaper = ['--mod', example('leaper.ts')];
const pits = ['--board', file('pits.txt', 'AO.O$\n')];

test('a mod brings its own boards, with par, hints and stars', () => {
  const lines = json(['caves', '--mod', example('glacier.ts')], ['hint', 'gw', 'a sses', 'next']);
  expect(lines[0]).toMatchObject({ mod: 'glacier', par: { moves: 5, proven: true }, set: { number: 1, boards: 2 } });
  expect(lines[1].hint).toBe('GW');
  expect(lines[2].team[1].fields).toEqual({ sacks: 0 });
  expect(lines[3]).toMatchObject({ status: 'won', score: { wasted: 0, stars: 2 } });
  expect(lines[4].set).toEqual({ number: 2, boards: 2, stars: 2 });
});

test('modded games are resumed apart, set no records, and travel in a backup', () => {
  const home = folder();
  json(['caves', '--resume', '--seed', '7'], ['AS'], { home });
  const records = readFileSync(join(home, 'records.json'), 'utf8');
  json(['caves', '--resume', ...leaper, ...pits], ['AE', 'AE', 'retry', 'AE'], { home });
  expect(readFileSync(join(home, 'records.json'), 'utf8')).toBe(records);
  expect(json(['caves', '--resume'], [], { home })[0].mod).toBeUndefined();

  const [backup, other] = [join(folder(), 'all.json'), folder()];
  expect(run(['export', backup], { home }).status).toBe(0);
  expect(run(['import', backup], { home: other }).stdout).toContain('3 new games');
  expect(run(['import', backup], { home: other }).stdout).toContain('already had 3 games');
  expect(json(['caves', '--resume', ...leaper], [], { home: other })[0].board).toEqual(['.OAO$']);
});

test('a stored modded save plays on, and is marked beside a plain one', () => {
  const [modded, plain] = ['caves-1-mod.save', 'caves-1.save'].map((name) => resolve('test/fixtures', name));
  const copy = file('a.save', readFileSync(modded));
  expect(json(['caves', '--save', copy, ...leaper], ['AE']).at(-1).status).toBe('won');
  expect(json(['review', copy, plain, ...leaper]).map(({ result }) => result)).toEqual(['won', 'unfinished']);
  expect(json(['review', copy, plain])[0].error).toContain('needs the mod "leaper"');
});

const IMPORT = "import { Adventurer, Miner } from 'underhall/caves';";

test.each([
  ['a slip of syntax', '\n\nexport default {{;', 'line 3'],
  ['a name declared twice', 'const a = 1;\nconst a = 2;', 'line 2: SyntaxError'],
  ['an error as it loads', 'type A = {\n  b: 1;\n};\nnull.x;', 'line 4: TypeError'],
  [
    'an import that does not exist',
    "import { Advent } from 'underhall/caves';\n\nclass A extends Advent {}",
    'line 3: underhall/caves has no "Advent"',
  ],
  ['another file', "\nimport { a } from './other.js';\na();", 'line 2: a mod is one file'],
  ['no default export', 'export const cast = {};', 'a mod ends by saying'],
  ['a misspelt field', '\nexport default {\n  casts: {},\n};', 'line 3: a mod has no use for "casts"'],
  [
    'the wrong letter',
    `${IMPORT}\n\nclass Sapper extends Miner {}\nexport default { cast: { S: Sapper } };`,
    'line 3: Sapper is cast as S',
  ],
  ['a bad board', "export default {\n  boards: 'A~$',\n};", 'line 2: in its boards, line 1, column 2'],
  ['module.exports', '\nmodule.exports = { cast: {} };', 'line 2: a mod does not use module.exports'],
  [
    'a namespace',
    '\nnamespace N {\n  export const a = {};\n}\nexport default N.a;',
    "line 2: a mod can't have a namespace",
  ],
  ['await at the top level', '\nconst a = await 1;', "line 2: a mod can't use await outside a function"],
  ['a curly quote', '// It’s fine here.\nconst a = ‘A’;', 'line 2: ‘ is a curly quote'],
  ['nothing for Caves', 'export default {};', 'this mod has no cast'],
])('%s is reported with its place', (_, text, message) => {
  const { status, stderr } = run(['caves', '--mod', file('oops.ts', text)]);
  expect(stderr).toMatch(/oops\.ts[,:] /);
  expect(stderr).toContain(message);
  expect(status).toBe(1);
});

/** It goes wrong in the third column. */
const faulty = (fault) => `${IMPORT}
class Clumsy extends Adventurer {
  arrive(cave) {
    if (cave.column === 2) ${fault};
    return super.arrive(cave);
  }
}
export default { name: 'clumsy', cast: { A: Clumsy } };`;

test.each(
  quickSample(
    [
      ['AE', 'cave.nothing.here', 'line 4: TypeError'],
      ['hint', 'cave.nothing.here', 'line 4: TypeError'],
      ['AE', 'for (const all = [1]; ; ) all.push(1)', 'line 4: RangeError: this loop'],
      ['AE', 'Clumsy.falls = 1', 'line 4: Clumsy is kept outside the members'],
      ['AE', "throw 'oops'", 'line 4: it threw "oops"'],
      ['hint', "this.board.neighbour(cave, 'north')", 'line 4: A direction is'],
      ['hint', "return 'ouch'", 'line 3: arrive must return'],
    ],
    2,
    1,
  ),
)(
  'a mistake met by %s in mid-game has its line, and the save plays on once it is mended',
  (command, fault, message) => {
    const mod = file('clumsy.mjs', faulty(fault));
    const flags = ['caves', '--mod', mod, '--save', join(folder(), 'a.save')];
    // The hidden teleport keeps the search for par from meeting it first.
    const { status, stderr } = run([...flags, '--board', file('b.txt', 'A..$?')], { input: ['AE', command] });
    expect(stderr).toContain(`clumsy.mjs, ${message}`);
    expect(status).toBe(1);
    writeFileSync(mod, faulty('void 0'));
    expect(json(flags, ['A EE']).map(({ moves }) => moves)).toEqual([1, 3]);
  },
);

const LEAPER = readFileSync('examples/leaper.ts', 'utf8');

test('marking knows a mod by its text, and a game goes on with an edited one', () => {
  const save = join(folder(), 'a.save');
  const review = (mod) => run(['review', save, '--mod', mod]);
  json(['caves', '--save', save, ...leaper, ...pits], ['AE']);
  const edited = file('leaper.ts', LEAPER.replace('one pit', 'a pit'));
  expect(review(file('ada (1).ts', LEAPER.replaceAll('\n', '\r\n'))).status).toBe(0);
  expect(review(edited)).toMatchObject({ status: 1, stderr: expect.stringContaining('played with another mod') });

  json(['caves', '--save', save, '--mod', edited]);
  expect(review(edited).status, 'a mere look changes nothing').toBe(1);
  expect(json(['caves', '--save', save, '--mod', edited], ['AE']).at(-1).status).toBe('won');
  expect([review(edited).status, review(leaper[1]).status]).toEqual([0, 1]);
});

test("a stored save with a mod's fingerprint is marked with that file, under any name", () => {
  const [save, mod] = ['save', 'mjs'].map((ending) => resolve(`test/fixtures/caves-1-mod-fingerprint.${ending}`));
  expect(json(['review', save, '--mod', mod])[0]).toMatchObject({ status: 'won', moves: 3, stars: 3 });
});

test('what a mod prints stays out of the results', () => {
  const mod = file('loud.mjs', faulty("{ console.log('one'); process.stdout.write('two\\n'); }"));
  const { stdout, stderr } = run(['caves', 'solve', file('b.txt', 'A..$'), '--mod', mod, '--json']);
  expect(JSON.parse(stdout).plan).toHaveLength(3);
  expect(stderr).toContain('one\ntwo\n');
});

test.each([
  ['process.exit(3)', 'it was ended'],
  ["throw new Error('No threads')", 'No threads'],
])('a worker that dies by %s is reported in a sentence, and the game goes on', (death, cause) => {
  const text = `import { isMainThread } from 'node:worker_threads';\nif (!isMainThread) ${death};\n${faulty('void 0')}`;
  const flags = ['--board', file('b.txt', 'A..$'), '--mod', file('dies.mjs', text), '--json'];
  const { status, stdout, stderr } = run(['caves', ...flags], { input: ['hint', 'AE'] });
  expect(stderr).toMatch(new RegExp(`^A search .* failed: .*${cause}. The game goes on.\\n$`));
  expect([status, JSON.parse(stdout.trim().split('\n').at(-1)).moves]).toEqual([0, 1]);
});

test('a save that names a file runs nothing', () => {
  const cwd = folder();
  writeFileSync(join(cwd, 'evil.mjs'), "import { writeFileSync } from 'node:fs'; writeFileSync('ran', '');");
  writeFileSync(
    join(cwd, 'a.save'),
    '{"underhall":1,"game":"caves","rules":1,"setup":{"board":["A$"],"mod":"evil.mjs"}}\n',
  );
  expect(run(['caves', '--save', 'a.save'], { cwd }).stderr).toContain('needs the mod "evil.mjs"');
  expect(readdirSync(cwd).sort()).toEqual(['a.save', 'evil.mjs']);
});

test('a view takes the place of the console, and a mistake in it has its line', () => {
  const input = ['party 1 2 3 4', 'quest'];
  expect(run(['knights', '--seed', '1', '--mod', example('herald.mjs')], { input }).stdout).toMatch(/Hear ye! \w+/);
  const broken = file(
    'view.mjs',
    'class View {\n  show(report) {\n    report.events.length;\n  }\n}\nexport default { view: View };',
  );
  expect(run(['knights', '--mod', broken]).stderr).toContain('view.mjs, line 3: TypeError');
  expect(run(['knights', ...leaper]).stderr).toContain('no view for Knights');
});

test("the teachers' exercises work as written", () => {
  const cwd = folder();
  const page = readFileSync('docs/exercises.md', 'utf8');
  for (const [, name, text] of page.matchAll(/```\w+ (\S+)\n([\s\S]*?)```/g)) writeFileSync(join(cwd, name), text);
  const output = (command, input = []) => {
    expect(page).toContain(`underhall ${command}`);
    return run(
      command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', '')),
      { cwd, input },
    ).stdout;
  };
  expect(output('caves solve pits.txt')).toMatch(/no safe win/i);
  expect(output('caves solve pits.txt --mod leaper.ts')).toContain('Par 2');
  expect(output('knights --mod bard.ts --seed 1', ['party 1 2 3 4', 'quest', 'n'])).toMatch(
    /Sing of .*[\s\S]*in victory/,
  );
  expect(output('arena tunnel --games 50 --bot "node guesser.mjs" random careful')).toMatch(/node guesser\.mjs +50 /);
});

test('the program in the manual runs', () => {
  const [, program] = /```js\n([\s\S]*?)```/.exec(readFileSync('docs/mods.md', 'utf8'));
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' });
  expect(output).toBe("The Adventurer steps east to row 1, column 2.\n[ '.A$' ]\n");
});
