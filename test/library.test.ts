import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Each export of an entry point, with its declarations as the compiler wrote them. */
function exportsOf(types) {
  return [...readFileSync(types, 'utf8').matchAll(/^export (?:type )?{(.*)} from '(.*)\.js';/gm)].flatMap(
    ([, names, module]) => {
      const source = readFileSync(join(dirname(types), `${module}.d.ts`), 'utf8');
      return names
        .split(',')
        .filter((name) => name.trim())
        .map((listed) => {
          const name = listed.replace('type ', '').trim();
          const declaration = new RegExp(
            `(\\*/\\n)?^export (?:declare )?(?:abstract )?\\w+ ${name}\\b.*(?:\\n[ }].*)*`,
            'gm',
          );
          const found = [...source.matchAll(declaration)];
          const text = found
            .map(([whole]) => whole.replace(/^\*\/\n/, '').replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, ''))
            .join('\n');
          return { name, text, documented: Boolean(found[0]?.[1]) };
        });
    },
  );
}

const entries = Object.entries(exports)
  .filter(([, target]) => target.types)
  .map(([path, { types }]) => [join('underhall', path).replaceAll('\\', '/'), exportsOf(types)]);

test('the exports are those promised; `npm test -- test/library -u` accepts an addition', async () => {
  const listing = entries.map(
    ([path, all]) =>
      `## ${path}\n\n${all
        .map(({ text }) => text)
        .sort()
        .join('\n')}\n`,
  );
  await expect(listing.join('\n')).toMatchFileSnapshot('exports.txt');
});

test('every export is documented', () => {
  expect(entries.flatMap(([, all]) => all.filter(({ documented }) => !documented).map(({ name }) => name))).toEqual([]);
});

test.each([
  ['bot', /won in \d+ moves/],
  ['chronicler', /^Alas! Nobody is in the party[\s\S]*Sing of \w+![\s\S]*Wenna,80,17,4,D12,[1-9]/],
  ['leaper', /^\.OAO\$\n\.O\.OA\nwon\n$/],
])('the %s example runs', (name, output) => {
  expect(execFileSync(process.execPath, [`examples/${name}.mjs`], { encoding: 'utf8' })).toMatch(output);
});

test('the example in the manual runs', () => {
  const [, program] = /```js\n([\s\S]*?)```/.exec(readFileSync('docs/library.md', 'utf8'));
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' })).toBe('won\n');
});
