// Checks that imports in src/ run one way: down the layers, and never round a cycle of folders or of files. Biome's own
// rule sees neither folders nor dynamic imports.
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
  /^src\/workshop\//,
  /^src\/(?=[^/]+$)/,
  /^src\/mod\//,
  /^src\/(terminal|web)\//,
];
const layerOf = (path) => LAYERS.findIndex((layer) => layer.test(path));
const partOf = (path) => LAYERS[layerOf(path)]?.exec(path)[0];

// In the browser, other folders may import only a game's public scene or its poster's figures. app.tsx loads its page.
const webGameOf = (path) => /^src\/web\/(caves|tunnel|knights|expedition)\//.exec(path)?.[1];
const mayImport = (file, target) =>
  [undefined, webGameOf(file)].includes(webGameOf(target)) ||
  file === 'src/web/app.tsx' ||
  /\/(scene\/(index|portrait)|poster-cast)\.js$/.test(target);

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
  .filter((file) => /\.tsx?$/.test(file) && !/\.(test|generated)\./.test(file));
const allImports = files.flatMap(importsOf).filter(({ target }) => target.startsWith('src/'));
const imports = allImports.filter(({ from, to }) => from !== to);
const moduleOf = (file) => file.replace(/\.(tsx?|js)$/, '');
const folderLinks = linksOf(imports.map(({ from, to }) => [from, to]));
const fileLinks = linksOf(allImports.map(({ file, target }) => [moduleOf(file), moduleOf(target)]));

/** Turns pairs of an importer and what it imports into a map from each importer to a set. */
function linksOf(pairs) {
  const links = new Map();
  for (const [from, to] of pairs) links.set(from, (links.get(from) ?? new Set()).add(to));
  return links;
}

/** Finds the shortest chain of imports from one folder or file to another, by breadth-first search. */
function chain(links, start, end) {
  const chains = new Map([[start, start]]);
  for (const [from, soFar] of chains) {
    for (const to of links.get(from) ?? []) if (!chains.has(to)) chains.set(to, `${soFar} > ${to}`);
  }
  return chains.get(end);
}

const faults = files.filter((file) => !partOf(file)).map((file) => `${file} is in no layer`);
for (const { file, target, label, from, to } of imports) {
  if (partOf(file) !== partOf(target) && layerOf(target) >= layerOf(file)) faults.push(`${label}: not a lower layer`);
  if (!mayImport(file, target)) faults.push(`${label}: not the game's public scene`);
  const back = chain(folderLinks, to, from);
  if (back) faults.push(`${label}: cycle ${from} > ${back}`);
}
// A cycle of files that leaves its folder is also a cycle of folders, and has been reported already.
for (const { file, target, label } of allImports.filter(({ from, to }) => from === to)) {
  const back = chain(fileLinks, moduleOf(target), moduleOf(file));
  if (back) faults.push(`${label}: cycle ${moduleOf(file)} > ${back}`);
}
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
