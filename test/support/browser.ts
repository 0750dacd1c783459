import { readFileSync } from 'node:fs';
import { expect as baseExpect } from '@playwright/test';
import { test as base } from 'vitest';
import { startApp } from '../../scripts/app.mjs';
import { THOROUGH } from './sample.js';

/** This is only a guard against hangs, so it leaves room for a busy machine. */
const PATIENCE_MS = 90_000;

export const expect = baseExpect.configure({ timeout: PATIENCE_MS });
/** The selector of a class in a component's own styles, whose name the build has changed. */
export const part = (name) => `[class*="_${name}_"]`;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Chromium keeps only the last --disable-features, so this list repeats those of Playwright's that bear on the tests. */
const UNWANTED_FEATURES = [
  // Each profile would start two more processes: one for the address bar's menus, and a spare.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Playwright's, which keep navigation predictable and the browser from calling home.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'PaintHolding,ThirdPartyStoragePartitioning,TcpPortRandomizationWin,LensOverlay,MediaRouter,OptimizationHints',
  'NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,msForceBrowserSignIn',
];

/** With no toolbar to draw and no graphics card to imitate. */
export const BROWSER_FLAGS = [
  '--kiosk',
  '--disable-gpu',
  '--disable-software-rasterizer',
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

/** No test looks at pixels, so few are drawn. Storing the offline copy is slow, so only the tests of it ask for one. */
const LIGHT = { deviceScaleFactor: 0.25, reducedMotion: 'reduce', serviceWorkers: 'block' };

/** Runs in the page. How long until a click on the control can't pass for the second half of a double tap. */
function doubleTapWait(control) {
  control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = control.getBoundingClientRect();
  const last = window.lastClick;
  const near = last && Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) < 40;
  return near ? last.timeStamp + 420 - performance.now() : 0;
}

const ARROWS = { N: 'ArrowUp', S: 'ArrowDown', E: 'ArrowRight', W: 'ArrowLeft' };

/** A tab, with the things that a player does in it. */
function player(page, address) {
  const main = page.locator('main');
  const button = (name) => page.getByRole('button', { name }).filter({ visible: true }).last();
  async function tap(control) {
    const wait = await control.evaluate(doubleTapWait);
    if (wait > 0) await page.waitForTimeout(wait);
    await control.click();
  }
  async function click(...names) {
    for (const name of names) await tap(button(name));
  }
  const upload = (files) =>
    page
      .locator('input[type=file]')
      .setInputFiles(
        Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })),
      );
  return {
    page,
    main,
    button,
    async open(route) {
      // A change of hash alone would keep the page.
      if (page.url() !== 'about:blank') await page.goto('about:blank');
      await page.goto(`${address}${route}`);
      await main.waitFor();
    },
    /** Keys apart by spaces; N, S, E and W are the arrows. */
    async keys(keys) {
      for (const key of keys.split(' ')) await page.keyboard.press(ARROWS[key] ?? key);
    },
    tap,
    click,
    menu: (name) => click('Menu', name),
    async shows(status, moves?) {
      await expect(main).toHaveAttribute('data-status', status);
      if (moves !== undefined) await expect(main).toHaveAttribute('data-moves', String(moves));
    },
    says: (text) => expect(page.locator('body')).toContainText(text),
    /** The middle of a cave, counted from 0, on a board of so many columns. */
    async cave(row, column, columns) {
      const { x, y, width } = await page.locator(part('board')).boundingBox();
      return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * width) / columns];
    },
    upload,
    /** Drops files on the page. It fails if the browser would be left to open them in the app's place. */
    async drop(files) {
      const leftToBrowser = await main.evaluate((target, entries) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
        const options = { dataTransfer, bubbles: true, cancelable: true };
        return ['dragover', 'drop'].filter((type) => target.dispatchEvent(new DragEvent(type, options)));
      }, Object.entries(files));
      expect(leftToBrowser).toEqual([]);
    },
    async downloaded(act) {
      const [download] = await Promise.all([page.waitForEvent('download'), act()]);
      return readFileSync(await download.path(), 'utf8');
    },
    /** Waits until the writes that have been asked for are in storage. */
    stored: (progress) =>
      expect
        .poll(() =>
          page.evaluate(
            () =>
              new Promise((resolve) => {
                indexedDB.open('underhall').onsuccess = ({ target }) => {
                  target.result.transaction('shelf').objectStore('shelf').getAll().onsuccess = (all) =>
                    resolve(all.target.result.map((card) => card.progress));
                };
              }),
          ),
        )
        .toContain(progress),
  };
}

/**
 * Gives each test `visit`, which opens a fresh browser profile, at a route or else blank. Any page error or call to
 * another address fails the test.
 */
export const test = base.extend({
  app: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const app = await startApp(undefined, BROWSER_FLAGS);
      await use(app);
      await app.stop();
    },
    { scope: 'worker' },
  ],
  visit: async ({ app }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (route, { before, address = app.address, ...options } = {}) => {
      const context = await app.browser.newContext({ ...LIGHT, ...options });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'request',
        (request) =>
          /^http/.test(request.url()) &&
          !request.url().startsWith(new URL('/', address).href) &&
          faults.push(request.url()),
      );
      await context.addInitScript(() =>
        addEventListener('click', ({ x, y, timeStamp }) => (window.lastClick = { x, y, timeStamp }), true),
      );
      if (before) await context.addInitScript(before);
      const newTab = async (to) => {
        const tab = { ...player(await context.newPage(), address), context, newTab };
        if (to !== undefined) await tab.open(to);
        return tab;
      };
      return newTab(route);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** For a test that only CI and the stress have time for. */
export const slowTest = test.runIf(THOROUGH);
