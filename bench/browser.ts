import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { serve, startApp } from '../scripts/app.mjs';
import { root } from '../scripts/tools.mjs';
import { RELEASE, releaseFolder } from './release.js';
import { percentile, print, sum, time } from './report.js';

const ROUTES = {
  Caves: 'caves?seed=7',
  Tunnel: 'tunnel?seed=7',
  'classic Knights': 'knights?seed=7',
  'the campaign': 'knights?rules=campaign&seed=7',
  'the Expedition': 'expedition?seed=7',
};
const SCRIPT_GOALS: Readonly<Record<string, string>> = { Caves: '≤ 90 KB', 'the Expedition': '≤ 130 KB' };
const BOARDS = { 'a classic board': 'caves?seed=7', '40×40': 'caves?seed=7&size=40x40' };
/** This matches a member who has fallen, in this release and in the earlier one. */
const FALLEN = '[data-mood=lost], .piece.lost';
const PRESSES = 60;
const PAUSE_MS = 110;
/** Pictures and fonts follow the first drawing within this time. */
const SETTLING_MS = 1000;
const KEYS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

// Runs in the page. A message posted from a frame callback arrives once that frame has been laid out and painted.
const STOPWATCH = `
  window.lags = [];
  addEventListener('keydown', (event) => {
    const before = document.querySelector('main').dataset.moves;
    requestAnimationFrame(() => {
      const moved = document.querySelector('main').dataset.moves !== before;
      const channel = new MessageChannel();
      channel.port1.onmessage = () => lags.push({ key: event.key, moved, ms: performance.now() - event.timeStamp });
      channel.port2.postMessage(0);
    });
  }, true);`;

/** A site is a built copy of Underhall, and the address at which it is served. */
interface Site {
  readonly folder: string;
  readonly address: string;
}

export async function benchBrowser(): Promise<void> {
  const earlier = releaseFolder();
  const { browser, address, stop } = await startApp();
  const served = await serve(join(earlier, 'dist/cli/underhall.cjs'));
  const [today, release] = [
    { folder: root, address },
    { folder: earlier, address: served.address },
  ];
  try {
    for (const [game, route] of Object.entries(ROUTES))
      print({
        work: `Gzipped script before the first move of ${game}`,
        measured: await weigh(browser, today, route),
        goal: SCRIPT_GOALS[game],
        baseline: `${RELEASE}: ${await weigh(browser, release, route)}`,
      });
    for (const [board, route] of Object.entries(BOARDS))
      print({
        work: `Key press to the end of the frame that shows it, on ${board}`,
        measured: await timeKeys(browser, today, route),
        goal: 'at 95%, within 17 ms of a key that does nothing',
        baseline: `${RELEASE}: ${await timeKeys(browser, release, route)}`,
      });
  } finally {
    served.server.kill();
    await stop();
  }
}

async function weigh(browser: Browser, { folder, address }: Site, route: string): Promise<string> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const files = new Set<string>();
  page.on('request', (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html')));
  await page.goto(`${address}#/${route}`);
  await page.waitForSelector('main[data-status]');
  await page.waitForTimeout(SETTLING_MS);
  await page.close();
  const bytesOf = (path: string): number => gzipSync(readFileSync(join(folder, 'dist/web', path))).length;
  const weight = (paths: string[]): string => `${Math.round(sum(paths.map(bytesOf)) / 1000)} KB`;
  const scripts = [...files].filter((path) => path.endsWith('.js'));
  return `${weight(scripts)} (${weight([...files])} with pictures, styles and fonts)`;
}

async function timeKeys(browser: Browser, { address }: Site, route: string): Promise<string> {
  // A service worker would fetch the whole app during the first keys, which happens only on a player's first visit.
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await page.goto(`${address}#/${route}`);
  await page.waitForSelector('main[data-status]');
  await page.waitForTimeout(SETTLING_MS);
  // The Miner wanders and digs, and is brought back if he falls. X is no key of the game's, and is the baseline.
  await page.keyboard.press('m');
  await page.waitForTimeout(PAUSE_MS);
  await page.evaluate(STOPWATCH);
  for (let press = 0; press < PRESSES; press++) {
    const fell = (await page.locator(FALLEN).count()) > 0;
    for (const key of [fell ? 'u' : (KEYS[(press >> 1) % 4] ?? ''), 'x']) {
      await page.keyboard.press(key);
      await page.waitForTimeout(PAUSE_MS);
    }
  }
  const lags = await page.evaluate<{ key: string; moved: boolean; ms: number }[]>('lags');
  await page.close();
  const moves = lags.filter(({ key, moved }) => moved && key !== 'x').map(({ ms }) => ms);
  const idle = lags.filter(({ key }) => key === 'x').map(({ ms }) => ms);
  const tell = (times: number[]): string =>
    `median ${time(percentile(times, 0.5))}, 95% ${time(percentile(times, 0.95))}`;
  const gap = time(percentile(moves, 0.95) - percentile(idle, 0.95));
  return `${moves.length} moves: ${tell(moves)}; a key that does nothing: ${tell(idle)}; the gap at 95%: ${gap}`;
}
