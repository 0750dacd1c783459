import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The names that a declaration file takes from others with `import` or `export`, each with the file that it is in. */
function borrowed(file, keyword) {
  const statements = readFileSync(file, 'utf8').matchAll(
    new RegExp(`^${keyword} (?:type )?{(.*)} from '(\\..*)\\.js';`, 'gm'),
  );
  return [...statements].flatMap(([, names, module]) =>
    [...names.matchAll(/\b(?!type\b)(\w+)(?: as (\w+))?/g)].map(([, name, alias]) => ({
      name,
      alias,
      file: join(dirname(file), `${module}.d.ts`),
    })),
  );
}

/** A name's declarations as the compiler wrote them, without comments. */
function declared({ name, alias, file }) {
  const declaration = new RegExp(
    `(\\*/\\n)?^(?:export )?(?:declare )?(?:abstract )?(?:class|const|function|interface|type) ${name}\\b.*(?:\\n[ }].*)*`,
    'gm',
  );
  const found = [...readFileSync(file, 'utf8').matchAll(declaration)];
  const text = found.map(([whole]) => whole.replace(/^\*\/\n/, '').replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, '')).join('\n');
  return { name, alias, file, text, documented: Boolean(found[0]?.[1]) };
}

/** The base classes and types that the exports name, which are as much a promise as they are. */
function namedBy(all) {
  const known = new Set(all.map(({ text }) => text));
  const named = all.flatMap(({ file, text }) =>
    (text.match(/\b[A-Z]\w+/g) ?? []).map((name) =>
      declared(borrowed(file, 'import').find((each) => each.name === name) ?? { name, file }),
    ),
  );
  // What is in a snapshot is no promise; that it reopens is, and the fixtures hold it to that.
  return named.filter(({ name, text }) => text && !name.endsWith('Snapshot') && !known.has(text) && known.add(text));
}

const entries = Object.entries(exports)
  .filter(([, target]) => target.types)
  .map(([path, { types }]) => [join('underhall', path).replaceAll('\\', '/'), borrowed(types, 'export').map(declared)]);
const exported = entries.flatMap(([, all]) => all);

test('the exports are those promised; `npm test -- test/library -u` accepts an addition', async () => {
  const listing = [...entries, ['Named by the exports', namedBy(exported)]].map(
    ([path, all]) =>
      `## ${path}\n\n${all
        .map(({ name, alias, text }) => (alias ? `${text}\nexport { ${name} as ${alias} };` : text))
        .sort()
        .join('\n')}\n`,
  );
  await expect(listing.join('\n')).toMatchFileSnapshot('exports.txt');
});

test('every export is documented', () => {
  expect(exported.filter(({ documented }) => !documented).map(({ name }) => name)).toEqual([]);
});

test.each([
  ['bot', /won in \d+ moves/],
  ['look-ahead', /^Lair \w+ cost from -?\d+ to \d+ health/],
  ['chronicler', /^Alas! Nobody is in the party[\s\S]*Sing of \w+![\s\S]*Die;XP\nWenna;80;17;4;d12;[1-9]/],
])('the %s example runs', (name, output) => {
  expect(execFileSync(process.execPath, [`examples/${name}.mjs`], { encoding: 'utf8' })).toMatch(output);
});

test('the example in the manual runs', () => {
  const [, program] = /```js\n([\s\S]*?)```/.exec(readFileSync('docs/library.md', 'utf8'));
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' })).toBe('won\n');
});

/** A newcomer starts with these exports, so each must show how it is used. */
const MAIN_EXPORTS = [
  ...['Session', 'Dice', 'InputError'],
  ...['Board', 'Character', 'CavesGame', 'solveBoard'],
  ...['MineTunnel', 'solveTunnel'],
  ...['Knight', 'CombatEngine', 'CSVGameData', 'KnightsGame', 'Campaign', 'GameController', 'estimateOdds'],
  'Expedition',
];

// They are read from the declaration files, since those are what a user's editor shows.
const examples = readdirSync('dist/lib', { recursive: true })
  .filter((path) => path.endsWith('.d.ts'))
  .flatMap((path) => [...readFileSync(join('dist/lib', path), 'utf8').matchAll(/@example([\s\S]*?)\*\/\n(.*)/g)])
  .map(([, comment, declaration]) => ({
    name: /(?:class|const|function|interface|type) (\w+)/.exec(declaration)?.[1] ?? declaration.trim(),
    program: /```js\n([\s\S]*?)```/.exec(comment.replace(/^ *\* ?/gm, ''))?.[1],
  }));

test('every main export has an example', () => {
  expect(MAIN_EXPORTS.filter((main) => !examples.some(({ name }) => name === main))).toEqual([]);
});

test.each(examples)('the example of $name runs, and prints what its comments say', ({ program }) => {
  expect(program).toContain("from 'underhall");
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' });
  const promised = [...program.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
  expect(printed.split('\n')).toEqual(expect.arrayContaining(promised));
});
