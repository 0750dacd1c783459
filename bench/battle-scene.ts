import type { Page } from '@playwright/test';
import { startApp } from '../scripts/app.mjs';
import { percentile, print, time } from './report.js';

const SECONDS = 6;
const SCREENS = { desktop: { width: 1280, height: 720 }, phone: { width: 390, height: 760 } };

// These run in the page.
const FRAME_GAPS = `new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function frame(now) {
    if (now - times[0] > ${SECONDS * 1000}) return resolve(times.slice(1).map((at, index) => at - times[index]));
    times.push(now);
    requestAnimationFrame(frame);
  });
})`;

// A headless tab is never hidden, so the page is told that it is.
const CHANGES_WHILE_HIDDEN = `new Promise((resolve) => {
  Object.defineProperty(document, 'hidden', { value: true });
  document.dispatchEvent(new Event('visibilitychange'));
  let changes = 0;
  const watcher = new MutationObserver((records) => { changes += records.length; });
  setTimeout(() => watcher.observe(document.body, { subtree: true, childList: true, attributes: true }), 100);
  setTimeout(() => resolve(changes), 2100);
})`;

export async function benchBattleScene(): Promise<void> {
  const { browser, address, stop } = await startApp();
  try {
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      await page.goto(`${address}#/knights?seed=4`);
      for (const name of ['Aldith', 'Edda', 'Orla', 'Cerys', 'Set out'])
        await page.getByRole('button', { name }).first().click();
      // By then the cards have turned over, and the worker has found the odds.
      await page.waitForTimeout(3000);
      const idle = await frameRate(page);
      await page.keyboard.press('Space');
      await page.waitForSelector('[class*=_d20_]');
      print({
        work: `A battle of four against four, on a ${screen} (${viewport.width}×${viewport.height})`,
        measured: await frameRate(page),
        goal: '60 frames a second',
        baseline: `the idle screen before it: ${idle}`,
      });
      const changes = await page.evaluate<number>(CHANGES_WHILE_HIDDEN);
      print({ work: 'Changes to that battle in 2 s with the tab hidden', measured: `${changes}`, goal: '0' });
      await page.close();
    }
  } finally {
    await stop();
  }
}

async function frameRate(page: Page): Promise<string> {
  const gaps = await page.evaluate<number[]>(FRAME_GAPS);
  return `${Math.round(gaps.length / SECONDS)} frames a second, 95% within ${time(percentile(gaps, 0.95))}`;
}
