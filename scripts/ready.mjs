// Installs and builds whatever is missing or out of date.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, node, npm, root } from './tools.mjs';

const INSTALLED = 'node_modules/.package-lock.json';
const BUILT = join(root, 'dist', '.built');
const BUILD_INPUTS = [
  'src',
  'data',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'tsconfig.lib.json',
  'vite.config.mjs',
];

/** Goes by contents, since a checkout or a copy changes the files' times. */
function digest(names) {
  const hash = createHash('sha256');
  for (const name of names) {
    const path = join(root, name);
    const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }).sort() : [''];
    for (const file of inside.filter((each) => !/\.(generated|test)\./.test(each))) {
      if (statSync(join(path, file)).isFile()) hash.update(file).update(readFileSync(join(path, file)));
    }
  }
  return hash.digest('hex');
}

export function markBuilt() {
  writeFileSync(BUILT, digest(BUILD_INPUTS));
}

/** npm lists what it has installed, and writes that list last. */
function isInstalled() {
  const packagesIn = (path) => JSON.parse(readFileSync(join(root, path), 'utf8')).packages;
  if (!existsSync(join(root, INSTALLED))) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export function install() {
  console.error('Installing what Underhall needs...');
  node(npm('ci', '--include=dev', '--ignore-scripts'), ASIDE);
}

export function ensureBuilt() {
  if (!isInstalled()) install();
  if (existsSync(BUILT) && readFileSync(BUILT, 'utf8') === digest(BUILD_INPUTS)) return;
  console.error('Building Underhall...');
  node(['scripts/build.mjs'], ASIDE);
}
