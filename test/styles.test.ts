// The compiler does not check the names of classes or colours, so these tests read the web app's source and do it.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';

const PALETTE = 'art/palette.css';
const THEME = 'ui/theme.css';
const GLOBAL_SHEETS = [PALETTE, 'ui/controls.css', THEME];

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const read = (path) => readFileSync(`src/web/${path}`, 'utf8').replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, '');
const files = readdirSync('src/web', { recursive: true })
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /\.(css|tsx?)$/.test(path) && !path.includes('.test.'))
  .sort()
  .map((path) => ({ path, text: read(path) }));
const scripts = files.filter(({ path }) => !path.endsWith('.css'));
const modules = files.filter(({ path }) => path.endsWith('.module.css'));

const GLOBAL_PART = /:global\(((?:[^()]|\([^()]*\))*)\)/g;
const classesIn = (selectors) => matches(selectors, /\.([a-zA-Z][\w-]*)/g);
const ownClasses = (css) => classesIn(matches(css.replace(GLOBAL_PART, ''), /([^{};]*)\{/g).join(' '));

/** Each entry is one script's import of one module. `computed` is true if the script also writes `styles[name]`. */
const uses = scripts.flatMap(({ path, text }) =>
  [...text.matchAll(/import (\w+) from '(.*\.module\.css)'/g)].map(([, name, from]) => ({
    path,
    module: posix.join(posix.dirname(path), from),
    names: [
      ...matches(text, new RegExp(`(?<![\\w/.-])${name}\\.(\\w+)`, 'g')),
      ...matches(text, new RegExp(`const \\{(.*)\\} = ${name};`, 'g')).flatMap((list) =>
        matches(list, /(?:^|,) (\w+)/g),
      ),
    ],
    computed: text.includes(`${name}[`),
    keys: matches(text, /(\w+):/g),
  })),
);

test('only three style sheets are global', () => {
  const sheets = files.map(({ path }) => path).filter((path) => /(?<!\.module)\.css$/.test(path));
  expect(sheets).toEqual(GLOBAL_SHEETS);
});

test('every class that a component takes from a module is in that module', () => {
  const missing = uses.flatMap(({ path, module, names }) =>
    names.filter((name) => !ownClasses(read(module)).includes(name)).map((name) => `${path}: ${name}`),
  );
  expect(missing).toEqual([]);
});

test('every class of a module is used', () => {
  // A computed name comes from the game's own words, such as the type of an event, or from a table in the script.
  const quotedWords = readdirSync('src', { recursive: true })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .flatMap((path) => matches(readFileSync(`src/${path}`, 'utf8'), /['"](\w+)['"]/g));
  const unused = modules.flatMap(({ path, text }) => {
    const used = uses
      .filter(({ module }) => module === path)
      .flatMap(({ names, computed, keys }) => (computed ? [...names, ...keys, ...quotedWords] : names));
    return [...new Set(ownClasses(text))].filter((name) => !used.includes(name)).map((name) => `${path}: ${name}`);
  });
  expect(unused).toEqual([]);
});

test('the global classes that are defined are the ones that are used', () => {
  const defined = GLOBAL_SHEETS.flatMap((path) => ownClasses(read(path)));
  const unknown = files.flatMap(({ path, text }) => {
    const inMarkup = matches(text, /class(?:="|=\{clsx\(')([^"']+)/g).flatMap((names) => names.split(' '));
    const inSelectors = matches(text, GLOBAL_PART).flatMap(classesIn);
    return [...inMarkup, ...inSelectors].filter((name) => !defined.includes(name)).map((name) => `${path}: ${name}`);
  });
  expect(unknown).toEqual([]);
  const isUsed = (name) => scripts.some(({ text }) => new RegExp(`['"\`]([\\w-]+ )*${name}[ '"\`]`).test(text));
  expect(defined.filter((name) => !isUsed(name))).toEqual([]);
});

test('only the palette and the theme spell colours out', () => {
  // A colour whose hue is worked out, as in `hsl(var(--hue) 30% 20%)`, can't be listed in a palette.
  const BY_NUMBER = /(#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([\d.])/gi;
  const BY_NAME = /(?:fill|stroke|color|background|tone)(?:: |=")(black|white|red|green|blue|gold|gr[ae]y)\b/g;
  const literals = files
    .filter(({ path }) => path !== PALETTE && path !== THEME)
    .flatMap(({ path, text }) =>
      [...matches(text, BY_NUMBER), ...matches(text, BY_NAME)].map((colour) => `${path}: ${colour}`),
    );
  expect(literals).toEqual([]);
});

test('the palette has the colours that are used, and no others', () => {
  const colours = matches(read(PALETTE), /(--[\w-]+):/g);
  const used = files.flatMap(({ text }) => matches(text, /var\((--[\w-]+)/g));
  expect(colours.filter((name) => !used.includes(name))).toEqual([]);
  const hues = colours.map((name) => name.replace(/\d+$/, ''));
  const looksListed = (name) => /\d$/.test(name) && hues.includes(name.replace(/\d+$/, ''));
  expect(used.filter((name) => looksListed(name) && !colours.includes(name))).toEqual([]);
});
