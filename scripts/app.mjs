// This file finds and starts the browsers and tmux, which the tests, the benchmark and the screenshots need.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { ASIDE, bin, root } from './tools.mjs';

const { env } = process;
const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();

function onPath(name) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(isFile);
}

/** Only root on Debian or its kin installs packages; anyone else is told how. */
function aptInstall(...names) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return;
  console.error(`Installing ${names.join(' and ')} for the tests...`);
  const options = { ...ASIDE, env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], options);
}

/** The program that a setting names, by its path or by its name. */
const named = (setting) => (isFile(setting) ? setting : onPath(setting));

function findChromium() {
  const windows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(Boolean);
  return [
    ...[
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
    ].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/opt/google/chrome/chrome',
    ...windows.map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => path && isFile(path));
}

/** The path of a Chrome or Chromium, or nothing if none can be had. */
export function ensureChromium() {
  if (env.CHROMIUM) return named(env.CHROMIUM);
  // The shell is the same engine with no window, and is lighter.
  if (!findChromium()) aptInstall('chromium', 'chromium-headless-shell');
  if (!findChromium()) aptInstall('chromium');
  const download = [join(root, bin('@playwright/test', 'playwright')), 'install', 'chromium'];
  if (!findChromium()) spawnSync(process.execPath, download, ASIDE);
  return findChromium();
}

export function findFirefox() {
  if (env.FIREFOX) return named(env.FIREFOX);
  return [
    ...['firefox-esr', 'firefox'].map(onPath),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    env.PROGRAMFILES && join(env.PROGRAMFILES, 'Mozilla Firefox/firefox.exe'),
  ].find((path) => path && isFile(path));
}

/** The path of WebKitGTK's driver. It has no headless mode, so it is of use only with Xvfb. */
export function findWebKit() {
  return onPath('Xvfb') && onPath('WebKitWebDriver');
}

export function installFirefoxAndWebKit() {
  if (!findFirefox()) aptInstall('firefox-esr');
  if (!findWebKit()) aptInstall('webkit2gtk-driver', 'xvfb');
}

export function ensureTmux() {
  if (!onPath('tmux')) aptInstall('tmux');
  return onPath('tmux');
}

/** Starts `underhall web` on a free port. */
export async function serve(command = join(root, 'dist/cli/underhall.cjs'), flags = []) {
  const args = [command, 'web', '--port', '0', '--no-open', ...flags];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const address = /http:\S+/.exec(greeting)?.[0];
  if (!address) throw new Error('`underhall web` did not start.');
  return { server, address };
}

export async function startApp(command, browserFlags = []) {
  const executablePath = ensureChromium();
  if (!executablePath) throw new Error('No browser was found. Install Chromium, or set CHROMIUM to its path.');
  const { server, address } = await serve(command);
  const browser = await chromium.launch({ executablePath, args: browserFlags }).catch((error) => {
    server.kill();
    throw error;
  });
  async function stop() {
    server.kill();
    await browser.close();
  }
  return { browser, address, stop };
}
