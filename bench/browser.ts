import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { startApp } from '../scripts/app.mjs';
import { percentile, print, time } from './report.js';

const ROUTES = {
  Caves: 'caves?seed=7',
  Tunnel: 'tunnel?seed=7',
  'classic Knights': 'knights?seed=7',
  'the campaign': 'knights?rules=campaign&seed=7',
  'the Expedition': 'expedition?seed=7',
};
const PRESSES = 60;
const KEYS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

// Runs in the page. A message posted from a frame callback arrives once that frame has been laid out and painted.
const STOPWATCH = `
  window.lags = [];
  addEventListener('keydown', (event) => {
    const before = document.querySelector('main').dataset.moves;
    requestAnimationFrame(() => {
      const moved = document.querySelector('main').dataset.moves !== before;
      const channel = new MessageChannel();
      channel.port1.onmessage = () => lags.push({ moved, ms: performance.now() - event.timeStamp });
      channel.port2.postMessage(0);
    });
  }, true);`;

export async function benchBrowser(): Promise<void> {
  const { browser, address, stop } = await startApp();
  try {
    for (const [game, route] of Object.entries(ROUTES)) await weigh(browser, game, `${address}#/${route}`);
    await timeKeys(browser, `${address}#/caves?seed=7`, 'a classic board', 'one frame');
    await timeKeys(browser, `${address}#/caves?seed=7&size=40x40`, '40×40', '≤ 50 ms');
  } finally {
    await stop();
  }
}

async function weigh(browser: Browser, game: string, link: string): Promise<void> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const files = new Set<string>();
  page.on('request', (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html')));
  await page.goto(link);
  await page.waitForSelector('main[data-status]');
  // Pictures and fonts follow the first drawing.
  await page.waitForTimeout(1000);
  const weight = (paths: string[]): string =>
    `${Math.round(paths.reduce((total, path) => total + gzipSync(readFileSync(`dist/web${path}`)).length, 0) / 1000)} KB`;
  print({
    work: `Gzipped script before the first move of ${game}`,
    measured: weight([...files].filter((path) => path.endsWith('.js'))),
    goal: '≤ 120 KB',
    baseline: `with pictures, styles and fonts: ${weight([...files])}`,
  });
  await page.close();
}

async function timeKeys(browser: Browser, link: string, board: string, goal: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(link);
  await page.waitForSelector('main[data-status]');
  await page.evaluate(STOPWATCH);
  // The Miner wanders and digs, and is brought back if he falls. X is no key of the game's, and is the baseline.
  await page.keyboard.press('m');
  for (let press = 0; press < PRESSES; press++) {
    const fell = (await page.locator('[data-mood=lost]').count()) > 0;
    for (const key of [fell ? 'u' : (KEYS[(press >> 1) % 4] ?? ''), 'x']) {
      await page.keyboard.press(key);
      await page.waitForTimeout(110);
    }
  }
  const lags = (await page.evaluate<{ moved: boolean; ms: number }[]>('lags')).slice(1);
  const tell = (chosen: typeof lags): string => {
    const times = chosen.map(({ ms }) => ms);
    return `median ${time(percentile(times, 0.5))}, 95% ${time(percentile(times, 0.95))}`;
  };
  const moves = lags.filter(({ moved }) => moved);
  print({
    work: `Key press to the end of the frame that shows it, on ${board} (${moves.length} moves)`,
    measured: tell(moves),
    goal,
    baseline: `a key that does nothing: ${tell(lags.filter((_, index) => index % 2))}`,
  });
  await page.close();
}
