import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { startApp } from '../scripts/app.mjs';
import type { Assignment } from '../src/workshop/assignment.js';
import { ASSIGNMENTS } from '../src/workshop/assignments/list.generated.js';
import { percentile, print, sum, time } from './report.js';

interface Speed {
  readonly name: string;
  /** The edited file's result should come within this many milliseconds of the last key. */
  readonly goal: number;
  run<T>(browser: Browser, work: () => Promise<T>): Promise<T>;
}

const FULL: Speed = { name: 'at full speed', goal: 1000, run: (_, work) => work() };
const SLOWED: Speed = { name: 'slowed four times', goal: 3000, run: slowed };
const SPEEDS = process.platform === 'win32' ? [FULL] : [FULL, SLOWED];

const IDLE = '[data-busy=false]';
const WORKER = '**/worker-*.js';

// Runs in the page. It times a key press until the open file's tab says that the file passes.
const UNTIL_PASSED = `window.waited = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
  const look = () => document.querySelector('[aria-selected=true] [data-standing=passed]')
    ? resolve(performance.now() - timeStamp) : requestAnimationFrame(look);
  look();
}, { once: true, capture: true })); 0`;

// Runs in the page. It records the time from each frame to the next, and counts the changes of the open file's mark.
const FRAMES = `window.gaps = []; window.changes = 0; (function frame(last, lastMark) {
  const mark = document.querySelector('[aria-selected=true] [data-standing]')?.dataset.standing;
  if (mark !== lastMark) changes++;
  requestAnimationFrame((now) => { if (last) gaps.push(now - last); frame(now, mark); });
})()`;

// Runs in the page. It times a fixed amount of work, to show how much the brake really slows the page.
const FIXED_WORK = `{ const began = performance.now(); for (let i = 0; i < 3e6; i++) JSON.parse('[1]'); performance.now() - began }`;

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
  const { browser, address, stop } = await startApp(undefined, ['--disable-features=SpareRendererForSitePerProcess']);
  try {
    for (const load of Object.values(ASSIGNMENTS)) {
      const assignment = await load();
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
      page.setDefaultTimeout(120_000);
      for (const speed of SPEEDS) {
        // The brake needs the site's process, so a file of the site is opened first.
        await page.goto(`${address}NOTICES.txt`);
        await speed.run(browser, () => weigh(page, `${address}#/workshop/${assignment.name}`, assignment.title, speed));
      }
      for (const [file, text] of Object.entries(assignment.model)) await write(page, file, text);
      await page.waitForSelector('main[data-status=passed]');
      for (const speed of SPEEDS) await speed.run(browser, () => timeResults(page, assignment, speed));
      if (assignment.name === 'caves') await compareFrames(browser, page, assignment);
      await page.close();
    }
  } finally {
    await stop();
  }
}

/** The worker is held back until the editor has taken a key, so only the scripts that the editor needs are counted. */
async function weigh(page: Page, link: string, title: string, speed: Speed): Promise<void> {
  const scripts: string[] = [];
  let hasTyped = false;
  await page.route('**/*.js', async (route) => {
    const { pathname } = new URL(route.request().url());
    while (pathname.includes('/worker-') && !hasTyped) await pause(10);
    scripts.push(pathname);
    await route.continue();
  });
  const began = performance.now();
  const soFar = (): string => {
    const ms = performance.now() - began;
    const bytes = sum(scripts.map((path) => gzipSync(readFileSync(`dist/web${path}`)).length));
    return `${Math.round(bytes / 1000)} KB, after ${time(ms)}`;
  };
  await page.goto(link);
  await page.getByRole('textbox').pressSequentially('//');
  await page.waitForSelector('.cm-activeLine >> text=/^\\/\\//');
  const measured = soFar();
  hasTyped = true;
  await page.waitForSelector('main[data-status=working]');
  const work = `Gzipped script before the editor of ${title} takes typing, ${speed.name}`;
  print({ work, measured, goal: '≤ 350 KB', baseline: `until the first results: ${soFar()}` });
  await page.unrouteAll();
}

async function write(page: Page, file: string, text: string): Promise<void> {
  await page.getByRole('tab', { name: new RegExp(`^${file}`) }).click();
  await page.getByRole('textbox').press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** In each file of the model answer, the last key removes a mistake. So every check of that file must run and pass. */
async function timeResults(page: Page, { title, files, model }: Assignment, { name, goal }: Speed): Promise<void> {
  const times: number[] = [];
  for (const file of files) {
    await write(page, file, `${model[file]}// ${name}\n@`);
    await page.waitForSelector('[aria-selected=true] [data-standing=failed]');
    await page.evaluate(UNTIL_PASSED);
    await page.keyboard.press('Backspace');
    times.push(await page.evaluate<number>('waited'));
    await page.waitForSelector(IDLE, { state: 'attached' });
  }
  const slowest = Math.max(...times);
  const measured = `median ${time(percentile(times, 0.5))}, slowest ${time(slowest)} (${files[times.indexOf(slowest)]})`;
  print({ work: `Last key to the edited file's result, in ${title}, ${name}`, measured, goal: `≤ ${goal / 1000} s` });
}

/** The baseline types the same keys into the same text at the same pace, in a page whose worker never arrives. */
async function compareFrames(browser: Browser, page: Page, { model }: Assignment): Promise<void> {
  const text = model['character.ts'] ?? '';
  const typeAll = async (): Promise<{ work: string; measured: string }[]> => {
    await page.evaluate(FRAMES);
    const rows = [];
    for (const speed of SPEEDS) {
      const type = (keys: readonly string[], pace: number): Promise<string> =>
        speed.run(browser, () => countFrames(page, keys, pace));
      // Keys that are 500 ms apart let a check begin before each key.
      await writeAround(page, `${text}// `, '');
      const comment = await type([...'twenty keys in a row'], 500);
      rows.push({ work: `Typing a comment of 20 keys, ${speed.name}`, measured: comment });
      // This "!" makes a member leave his new cave vacant. That mistake has a scene, and the next key mends it.
      const at = text.lastIndexOf('true);');
      await writeAround(page, text.slice(0, at), text.slice(at));
      const mistakes = await type(Array(5).fill(['!', 'Backspace']).flat(), speed.goal);
      rows.push({ work: `Typing 10 keys that each make or mend a mistake, ${speed.name}`, measured: mistakes });
    }
    return rows;
  };
  const checked = await typeAll();
  await page.route(WORKER, () => undefined);
  await page.reload();
  for (const [index, { measured }] of (await typeAll()).entries()) {
    const row = checked[index];
    if (row) print({ ...row, goal: 'no more late frames than the baseline', baseline: `with no checks: ${measured}` });
  }
  const fixed = [];
  for (const speed of SPEEDS) fixed.push(time(await speed.run(browser, () => page.evaluate<number>(FIXED_WORK))));
  print({ work: 'A fixed loop in the page, at each speed', measured: fixed.join(', then '), goal: '1 to 4' });
}

/** Fills `character.ts`, puts the cursor between the two texts, and lets the page come to rest. */
async function writeAround(page: Page, before: string, after: string): Promise<void> {
  await write(page, 'character.ts', after || ' ');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText(before);
  await page.waitForSelector(`${IDLE}, main[data-status=loading]`, { state: 'attached' });
  await pause(2000);
}

/** A frame is late if it comes more than one and a half frames, at 60 a second, after the frame before it. */
async function countFrames(page: Page, keys: readonly string[], pace: number): Promise<string> {
  await page.evaluate('gaps.length = changes = 0');
  for (const key of keys) await Promise.all([page.keyboard.press(key), pause(pace)]);
  const [gaps, changes] = await page.evaluate<[number[], number]>('[gaps, changes]');
  const late = `${gaps.filter((gap) => gap > 25).length} of ${gaps.length} frames late, longest ${time(Math.max(...gaps))}`;
  return changes > 0 ? `${late}; the file's mark changed ${changes} times` : late;
}

/** Chromium's own throttle slows only the page's thread. This stops the page's whole process for 3 ms in every 4. */
async function slowed<T>(browser: Browser, work: () => Promise<T>): Promise<T> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const brake = new Worker(BRAKE, { eval: true, workerData: renderers });
  try {
    return await work();
  } finally {
    await brake.terminate();
    for (const id of renderers) process.kill(id, 'SIGCONT');
  }
}
