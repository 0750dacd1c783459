import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { startApp } from '../../scripts/app.mjs';
import { BROWSER_FLAGS, expect, slowTest } from '../support/browser.js';
import { folder } from '../support/command.js';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

const hash = (text) => createHash('sha256').update(text).digest('hex');

const storedFiles = (page) =>
  page.evaluate(async () => {
    const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return lists.flat().map(({ url }) => new URL(url).pathname.slice(1));
  });

slowTest('one visit stores every game, and opening the Workshop stores the rest of the app', async ({ visit }) => {
  const { page, open } = await visit('#/', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const stored = await storedFiles(page);
  const built = readdirSync(join(DIST, 'web'), { recursive: true })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => !['assets', 'workshop', 'sw.js'].includes(name) && !name.endsWith('.woff'));
  const hasWorkshop = (name) =>
    /cm-content|quickjs|is not written yet/i.test(readFileSync(join(DIST, 'web', name), 'latin1'));
  expect(stored.filter((name) => name !== 'NOTICES.txt' && hasWorkshop(name))).toEqual([]);
  await open('#/workshop');
  await expect.poll(async () => (await storedFiles(page)).sort()).toEqual(built.sort());
});

/** Serves a copy of the app, which a test may change into the next release. */
async function ownSite() {
  const copy = folder();
  cpSync(DIST, copy, { recursive: true });
  const { browser, address, stop } = await startApp(join(copy, 'cli/underhall.cjs'), BROWSER_FLAGS);
  onTestFinished(stop);
  const context = await browser.newContext();
  return { web: join(copy, 'web'), address, context, page: await context.newPage() };
}

/** Gives every script a new name, as a new release would, and returns the old names. */
function release(web) {
  const names = readdirSync(join(web, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (text) => names.reduce((result, name) => result.replaceAll(name, `next-${name}`), text);
  const index = readFileSync(join(web, 'index.html'), 'utf8');
  for (const name of [...names.map((each) => `assets/${each}`), 'index.html', 'sw.js']) {
    const text = readFileSync(join(web, name), 'utf8');
    rmSync(join(web, name));
    writeFileSync(join(web, renamed(name)), renamed(text).replace(hash(index), hash(renamed(index))));
  }
  return names.map((name) => `assets/${name}`);
}

slowTest('once it has been opened, all of the Workshop works offline, also after an update', async () => {
  const { web, address, context, page } = await ownSite();
  await page.goto(`${address}#/workshop/tunnel`);
  await expect.poll(() => storedFiles(page)).toContain('workshop/types.js');
  const oldNames = release(web);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);
  rmSync(web, { recursive: true });
  await page.close();
  const next = await context.newPage();
  await expect(async () => {
    await next.goto('about:blank');
    await next.waitForTimeout(500);
    await next.goto(`${address}#/workshop/caves`);
    expect(await next.locator('script').getAttribute('src')).toContain('next-');
  }).toPass({ timeout: 90_000 });
  await expect(next.locator('main')).toHaveAttribute('data-status', 'working');
  expect((await storedFiles(next)).filter((name) => oldNames.includes(name))).toEqual([]);
});

slowTest('a player whose offline copy is out of date can still open the Workshop', async () => {
  const { web, address, page } = await ownSite();
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  release(web);
  await page.getByRole('link', { name: 'Workshop' }).click();
  await expect(page.locator('main')).toHaveAttribute('data-status', 'choosing');
});

slowTest('offline, an address with a query opens the app', async ({ visit }) => {
  const { page, context, open, shows } = await visit('#/', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  for (const query of ['?ref=x', '?a=1&b', '?=x', 'index.html?ref=x']) {
    await open(`${query}#/tunnel?blue=2&orange=1`);
    await shows('playing', 0);
  }
});

slowTest('a new release waits for the last tab to close, and then replaces the offline copy', async () => {
  const { web, address, context, page } = await ownSite();
  await page.goto(`${address}#/tunnel?blue=2&orange=1`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.getByRole('button', { name: 'Left' }).last().click();

  // The next release differs in one file, and so in that file's hash in the service worker.
  const [index, worker] = ['index.html', 'sw.js'].map((name) => join(web, name));
  const before = readFileSync(index, 'utf8');
  const after = before.replace('<html', '<html data-release="next"');
  writeFileSync(index, after);
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(hash(before), hash(after)));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);

  await context.setOffline(true);
  await page.reload();
  await expect(page.locator('main')).toHaveAttribute('data-moves', '1');
  await expect(page.locator('html')).not.toHaveAttribute('data-release');

  await page.close();
  // A tab that opens before the new version has taken over keeps the old one.
  const next = await context.newPage();
  await expect(async () => {
    await next.goto('about:blank');
    await next.waitForTimeout(500);
    await next.goto(`${address}#/tunnel`);
    expect(await next.locator('html').getAttribute('data-release')).toBe('next');
  }).toPass({ timeout: 90_000 });
  await expect(next.locator('main')).toHaveAttribute('data-moves', '1');
  expect((await storedFiles(next)).filter((name) => name === 'index.html')).toHaveLength(1);
});

slowTest('a copy at the root of a host leaves the offline cache of a copy in a folder alone', async () => {
  const copy = folder();
  cpSync(DIST, copy, { recursive: true });
  cpSync(join(DIST, 'web'), join(copy, 'web/beta'), { recursive: true });
  const { browser, address, stop } = await startApp(join(copy, 'cli/underhall.cjs'), BROWSER_FLAGS);
  onTestFinished(stop);
  const context = await browser.newContext();
  const page = await context.newPage();
  const copies = [`${address}beta/`, address];
  for (const each of copies) {
    await page.goto(each);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  }
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
  await context.setOffline(true);
  for (const each of copies) {
    await page.goto(`${each}#/tunnel?blue=2&orange=1`);
    await expect(page.locator('main')).toHaveAttribute('data-moves', '0');
  }
});
