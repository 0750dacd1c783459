// Finds the two programs that the tests need and npm can't supply, and installs them where that is ours to do.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ASIDE, root } from './tools.mjs';

const { env } = process;
const isFile = (path) => Boolean(path && statSync(path, { throwIfNoEntry: false })?.isFile());

function onPath(...names) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]))
    .find(isFile);
}

/** Only root on Debian or its kin installs packages; anyone else is told how. */
function aptInstall(name) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return;
  console.error(`Installing ${name} for the tests...`);
  const options = { stdio: ASIDE, env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], options);
}

async function findChromium() {
  const { chromium } = await import('@playwright/test');
  const usual = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/opt/google/chrome/chrome',
    ...[env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].map(
      (folder) => folder && join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe'),
    ),
  ];
  const named = onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome');
  return [named, ...usual, chromium.executablePath()].find(isFile);
}

/** The path of a Chrome or Chromium, or nothing if none can be had. */
export async function ensureChromium() {
  if (env.CHROMIUM) return isFile(env.CHROMIUM) ? env.CHROMIUM : onPath(env.CHROMIUM);
  if (!(await findChromium())) aptInstall('chromium');
  if (!(await findChromium())) {
    spawnSync(process.execPath, [join(root, 'node_modules/@playwright/test/cli.js'), 'install', 'chromium'], {
      stdio: ASIDE,
    });
  }
  return findChromium();
}

export function ensureTmux() {
  if (!onPath('tmux')) aptInstall('tmux');
  return onPath('tmux');
}
