import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { startApp } from '../scripts/app.mjs';
import type { Assignment } from '../src/workshop/assignment.js';
import { ASSIGNMENTS } from '../src/workshop/assignments/list.generated.js';
import { percentile, print, sum, time } from './report.js';

const IDLE = '[data-busy=false]';

// Runs in the page. It times a key press until the open file's tab says that the file passes.
const UNTIL_PASSED = `window.waited = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
  const look = () => document.querySelector('[aria-selected=true] [data-standing=passed]')
    ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
  look();
}, { once: true, capture: true })); 0`;

// Runs in the page. It records the time from each frame to the next.
const FRAME_GAPS = `window.gaps = []; (function frame(last) {
  requestAnimationFrame((now) => { if (last) gaps.push(now - last); frame(now); });
})()`;

// Runs on a thread of its own. Each stop lasts three times as long as the run before it really took.
const BRAKE = `const signal = (name) => require('node:worker_threads').workerData.forEach((id) => process.kill(id, name));
  const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  for (;;) {
    const began = performance.now();
    signal('SIGCONT');
    sleep(1);
    signal('SIGSTOP');
    sleep(3 * (performance.now() - began));
  }`;

export async function benchWorkshopPage(): Promise<void> {
  const { browser, address, stop } = await startApp();
  try {
    for (const load of Object.values(ASSIGNMENTS)) {
      const assignment = await load();
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
      await weigh(page, `${address}#/workshop/${assignment.name}`, assignment.title);
      for (const [file, text] of Object.entries(assignment.model)) await write(page, file, text);
      await page.waitForSelector('main[data-status=passed]');
      await page.evaluate(FRAME_GAPS);
      const measure = async (speed: string, goal: string): Promise<void> => {
        await timeResults(page, assignment, speed, goal);
        if (assignment.name === 'caves') await countFrames(page, speed);
      };
      await measure('at full speed', '≤ 1 s');
      if (process.platform !== 'win32') await slowed(browser, () => measure('slowed four times', '≤ 3 s'));
      await page.close();
    }
  } finally {
    await stop();
  }
}

/** The worker is held back until the editor has taken a key, so only the scripts that the editor needs are counted. */
async function weigh(page: Page, link: string, title: string): Promise<void> {
  const scripts: string[] = [];
  let hasTyped = false;
  await page.route('**/*.js', async (route) => {
    const { pathname } = new URL(route.request().url());
    while (pathname.includes('/worker-') && !hasTyped) await pause(10);
    scripts.push(pathname);
    await route.continue();
  });
  const weight = (): string =>
    `${Math.round(sum(scripts.map((path) => gzipSync(readFileSync(`dist/web${path}`)).length)) / 1000)} KB`;
  await page.goto(link);
  await page.getByRole('textbox').press('Enter');
  const measured = weight();
  hasTyped = true;
  await page.waitForSelector('main[data-status=working]');
  const baseline = `with the type checker: ${weight()}`;
  print({ work: `Gzipped script before the editor of ${title} takes typing`, measured, goal: '≤ 350 KB', baseline });
}

async function write(page: Page, file: string, text: string): Promise<void> {
  await page.getByRole('tab', { name: new RegExp(`^${file}`) }).click();
  await page.getByRole('textbox').press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** In each file of the model answer, the last key removes a mistake. So every check of that file must run and pass. */
async function timeResults(
  page: Page,
  { title, files, model }: Assignment,
  speed: string,
  goal: string,
): Promise<void> {
  const times: number[] = [];
  for (const file of files) {
    await write(page, file, `${model[file]}// ${speed}\n@`);
    await page.waitForSelector('[aria-selected=true] [data-standing=failed]');
    await page.evaluate(UNTIL_PASSED);
    await page.keyboard.press('Backspace');
    times.push(await page.evaluate<number>('waited'));
    await page.waitForSelector(IDLE, { state: 'attached' });
  }
  const slowest = Math.max(...times);
  const measured = `median ${time(percentile(times, 0.5))}, slowest ${time(slowest)} (${files[times.indexOf(slowest)]})`;
  print({ work: `Last key to the edited file's result, in ${title}, ${speed}`, measured, goal });
}

/** Keys that are 500 ms apart let a check begin before each one. Keys that are 150 ms apart let none begin. */
async function countFrames(page: Page, speed: string): Promise<void> {
  const typed = async (delay: number): Promise<string> => {
    await page.keyboard.insertText('\n// ');
    await page.evaluate('gaps.length = 0');
    await page.keyboard.type('twenty keys in a row', { delay });
    const gaps = await page.evaluate<number[]>('gaps');
    return `${gaps.filter((gap) => gap > 25).length} late frames, longest ${time(Math.max(...gaps))}`;
  };
  await page.getByRole('tab').first().click();
  await page.getByRole('textbox').press('ControlOrMeta+End');
  const baseline = `with no check running: ${await typed(150)}`;
  print({ work: `Typing 20 keys while checks run, ${speed}`, measured: await typed(500), goal: 'no more', baseline });
  await page.waitForSelector(IDLE, { state: 'attached' });
}

/** Chromium's own throttle slows only the page's thread. This stops the page's whole process for 3 ms in every 4. */
async function slowed(browser: Browser, work: () => Promise<void>): Promise<void> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const brake = new Worker(BRAKE, { eval: true, workerData: renderers });
  try {
    await work();
  } finally {
    await brake.terminate();
    for (const id of renderers) process.kill(id, 'SIGCONT');
  }
}
