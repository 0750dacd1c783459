// What the scripts share. Nothing here needs a shell or an installed package, so it works on a fresh clone anywhere.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Sends a child's output to standard error, which keeps standard output for the game. */
export const ASIDE = ['ignore', 2, 2];

/** Runs Node in the project's root, and ends this script too if it fails. */
export function node(args, stdio = 'inherit') {
  const { status, error } = spawnSync(process.execPath, args, { cwd: root, stdio });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs an installed package's command without the shims in node_modules/.bin, which need a shell on Windows. */
export function tool(name, args, { command = name, stdio } = {}) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  node([join(folder, typeof bin === 'string' ? bin : bin[command]), ...args], stdio);
}

export function tsc(project) {
  tool('typescript', ['--project', project], { command: 'tsc', stdio: ASIDE });
}

/** The arguments that start npm through Node: Windows refuses to run npm.cmd without a shell. */
export function npm(...args) {
  if (!process.env.npm_execpath) {
    console.error('Run this through npm, as in "npm start" or "npm test".');
    process.exit(1);
  }
  return [process.env.npm_execpath, ...args];
}
