// Checks that imports in src/ run one way: down the layers, and never round a cycle of folders.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

// Lowest first. What a pattern matches is one part, which imports only itself and lower layers: so no game imports
// another, and neither front end the other. `src/` stands for the files directly in it.
const LAYERS = [
  /^src\/core\//,
  /^src\/mod-support\//,
  /^src\/puzzle\//,
  /^src\/games\/[^/]+\//,
  /^src\/expedition\//,
  /^src\/(?=[^/]+$)/,
  /^src\/mod\//,
  /^src\/(terminal|web)\//,
];
const layerOf = (path) => LAYERS.findIndex((layer) => layer.test(path));
const partOf = (path) => LAYERS[layerOf(path)]?.exec(path)[0];

function importsOf(file) {
  const text = readFileSync(file, 'utf8');
  return [...text.matchAll(/\b(?:from|import)[\s(]*['"`](\.[^'"`]*)/g)].map(({ 1: path, index }) => {
    const target = posix.join(posix.dirname(file), path);
    const label = `${file}:${text.slice(0, index).split('\n').length} imports ${path}`;
    return { file, target, label, from: posix.dirname(file), to: posix.dirname(target) };
  });
}

const files = readdirSync('src', { recursive: true })
  .map((name) => `src/${name.replaceAll(sep, '/')}`)
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\./.test(file));
const imports = files.flatMap(importsOf).filter(({ from, to, target }) => from !== to && target.startsWith('src/'));

/** The shortest chain of folders by which one imports another, if there is any: a breadth-first search. */
function chain(start, end) {
  const chains = new Map([[start, start]]);
  for (const [folder, soFar] of chains) {
    for (const { from, to } of imports) if (from === folder && !chains.has(to)) chains.set(to, `${soFar} > ${to}`);
  }
  return chains.get(end);
}

const faults = files.filter((file) => !partOf(file)).map((file) => `${file} is in no layer`);
for (const { file, target, label, from, to } of imports) {
  if (partOf(file) !== partOf(target) && layerOf(target) >= layerOf(file)) faults.push(`${label}: not a lower layer`);
  const back = chain(to, from);
  if (back) faults.push(`${label}: cycle ${from} > ${back}`);
}
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
