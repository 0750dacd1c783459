// Runs one of package.json's tasks, after installing and building whatever is missing or out of date.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASIDE, node, npm, read, root } from './tools.mjs';

const INSTALLED = 'node_modules/.package-lock.json';
const BUILT = 'dist/.built';

/** npm lists what it has installed, and writes that list last. */
function isInstalled() {
  if (!existsSync(INSTALLED)) return false;
  const installed = JSON.parse(read(INSTALLED)).packages;
  return Object.entries(JSON.parse(read('package-lock.json')).packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

/** Hashes the contents of the sources. Their times are no guide, since a checkout or a copy changes them. */
function digestOfSources() {
  const inside = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const settings = readdirSync('.').filter((name) => /^(package.*json|tsconfig.*json|vite.config.mjs)$/.test(name));
  const hash = createHash('sha256');
  for (const path of [...settings, ...['src', 'data', 'scripts'].flatMap(inside)].sort()) {
    if (!/\.(generated|test)\./.test(path) && statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** Node 20 can't run TypeScript. build/ is one folder down like scripts/, so the bundled tools still find the root. */
async function runTypeScript(entry) {
  const { build } = await import('esbuild');
  const bundle = { bundle: true, splitting: true, packages: 'external', format: 'esm', platform: 'node' };
  // Named after the task, so that a search and a benchmark can run side by side.
  await build({ entryPoints: { [task]: entry }, outdir: 'build', ...bundle });
  node([`build/${task}.js`, ...process.argv.slice(2)]);
}

const TASKS = {
  build() {},
  start() {
    // npm moves to the project's root, but the player's paths start from where the command was typed.
    process.chdir(process.env.INIT_CWD ?? root);
    if (process.argv.length === 2) process.argv.push('web');
    return import('../dist/cli/underhall.cjs');
  },
  test: () => import('./test.mjs'),
  stress() {
    process.env.STRESS = 'long';
    return TASKS.test();
  },
  bench: () => runTypeScript('bench/main.ts'),
  search: () => runTypeScript('scripts/deep-search/main.ts'),
  screenshots: () => import('./screenshots.mjs'),
  'check:package': () => import('./check-package.mjs'),
};

const [task] = process.argv.splice(2, 1);
process.chdir(root);
if (!isInstalled()) {
  console.error('Installing what Underhall needs...');
  node(npm('ci', '--include=dev', '--ignore-scripts'), ASIDE);
}
const digest = digestOfSources();
if (task === 'build' || !existsSync(BUILT) || read(BUILT) !== digest) {
  console.error('Building Underhall...');
  node(['scripts/build.mjs'], ASIDE);
  writeFileSync(BUILT, digest);
}
await TASKS[task]();
