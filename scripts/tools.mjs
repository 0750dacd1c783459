// What the scripts share. Nothing here needs a shell or an installed package, so it works on a fresh clone anywhere.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const read = (path) => readFileSync(join(root, path), 'utf8');

export const writeModule = (path, ...lines) =>
  writeFileSync(join(root, path), ['// Made by scripts/embed.mjs.', ...lines, ''].join('\n'));

/** Sends a child's output to standard error, which keeps standard output for the game. */
export const ASIDE = { stdio: ['ignore', 2, 2] };

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'underhall-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs Node in the project's root, and ends this script too if it fails. */
export function node(args, options) {
  const { status, error } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

/** The arguments that start npm through Node: Windows refuses to run npm.cmd without a shell. */
export function npm(...args) {
  if (process.env.npm_execpath) return [process.env.npm_execpath, ...args];
  console.error('Run this through npm, as in "npm start" or "npm test".');
  process.exit(1);
}

/** The file behind a package's command. The shims in node_modules/.bin need a shell on Windows. */
export function bin(name, command = name) {
  const commands = JSON.parse(read(`node_modules/${name}/package.json`)).bin;
  return join('node_modules', name, commands[command] ?? commands);
}

/** Runs Vite or Vitest. They read paths as URLs, so under a folder such as C# they get a plainly named link to it. */
export function runVite(name, args) {
  const env = { ...process.env };
  let home = root;
  if (/[#?%*]/.test(root)) {
    home = join(temporaryFolder(), 'project');
    symlinkSync(root, home, 'junction');
    env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} --preserve-symlinks --preserve-symlinks-main`;
  }
  const config = ['--config', join(home, `${name}.config.mjs`), '--configLoader', 'native'];
  node([join(home, bin(name)), ...args, ...config], { env });
}
