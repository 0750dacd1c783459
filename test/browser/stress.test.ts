// Random clicks and keys. `npm run stress` runs the same at full size.
import { Dice } from '../../src/index.js';
import { expect, slowTest } from '../support/browser.js';
import { SEED, STRESS } from '../support/sample.js';

const [ACTIONS, A_ROUTE] = STRESS ? [5000, 30] : [128, 8];
const ROUTES = [
  '#/caves?seed=1',
  '#/tunnel?preset=deep&seed=1',
  '#/knights?seed=1',
  '#/knights?rules=campaign&seed=1',
  '#/expedition?seed=1',
  '#/caves?preset=deep&grade=5&seed=1',
  '#/caves/editor',
  '#/',
];
const KEYS = [
  ...Array(4).fill(['N', 'S', 'E', 'W']).flat(),
  ...'amfurhlyn123?',
  'Space',
  'Space',
  'Tab',
  'Escape',
  'Escape',
];

/** The middle of a control on show, or any point of the stage. It keeps off links that leave the app. */
function aim([pick, across, down]) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const targets = [...scope.querySelectorAll('button, a[href^="#"], label:has([type=radio], [type=checkbox]), .stage')];
  const target = targets[pick % targets.length];
  target?.scrollIntoView({ block: 'nearest' });
  const { x = 0, y = 0, width = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
  return target?.matches('.stage') ? [x + across * width, y + down * height] : [x + width / 2, y + height / 2];
}

slowTest(`${ACTIONS} random clicks and keys: no error, no hang, and no growth in memory`, async ({ visit }) => {
  const { page, context, keys, main } = await visit('#/', { viewport: { width: 800, height: 700 } });
  const dice = Dice.fromSeed(SEED);
  const tools = await context.newCDPSession(page);
  /** Memory is always measured on the same screen, so that only what the other screens left behind can differ. */
  async function memory() {
    await page.evaluate(() => (location.hash = '#/tunnel?level=1'));
    await expect(main).toHaveAttribute('data-status');
    await page.waitForTimeout(1000);
    await tools.send('HeapProfiler.collectGarbage');
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    return { bytes: usedSize, ...(await tools.send('Memory.getDOMCounters')) };
  }
  async function wander() {
    for (let action = 0; action < ACTIONS / 2; action++) {
      // Changing only the hash keeps the page, and so whatever it may be leaking.
      if (action % A_ROUTE === 0)
        await page.evaluate((hash) => (location.hash = hash), ROUTES[(action / A_ROUTE) % ROUTES.length]);
      if (dice.between(0, 1)) await keys(dice.pick(KEYS));
      else
        await page.mouse.click(
          ...(await page.evaluate(aim, [dice.between(0, 999), dice.between(0, 99) / 100, dice.between(0, 99) / 100])),
        );
    }
    await expect(main).toBeVisible();
  }
  page.on('filechooser', () => undefined);

  // The first half visits every route, and so loads all the code.
  await wander();
  const warm = await memory();
  await wander();
  const end = await memory();
  // One screen that was left behind would keep hundreds of nodes, and dozens of listeners.
  expect(end.nodes - warm.nodes, 'growth in nodes').toBeLessThan(300);
  expect(end.jsEventListeners - warm.jsEventListeners, 'growth in listeners').toBeLessThan(40);
  expect(end.bytes - warm.bytes, 'growth in bytes').toBeLessThan(STRESS ? 5e6 : 1.5e6);
  // Three for a puzzle's coach, or two for the odds; any more were left behind by an earlier page.
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(3);
});

slowTest('a page that is left while its worker is busy leaves nothing in memory', async ({ visit }) => {
  // Workers that are sent nothing never answer.
  const before = () => {
    window.asked = [];
    Worker.prototype.postMessage = function () {
      if (!asked.some((worker) => worker.deref() === this)) asked.push(new WeakRef(this));
    };
  };
  const { page, keys, shows, says } = await visit('#/', { before });
  for (let round = 0; round < 3; round++) {
    await page.evaluate(() => (location.hash = '#/caves?seed=1'));
    await shows('playing');
    await keys('h');
    await page.evaluate(() => (location.hash = '#/'));
    await says('Knights');
  }
  // And once before the page has even been painted.
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('main[data-status]')) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
      location.hash = '#/';
    }).observe(document.body, { childList: true, subtree: true });
    location.hash = '#/caves?seed=1';
  });
  await expect.poll(() => page.evaluate('asked.length')).toBe(4);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate('asked.filter((worker) => worker.deref()).length');
    })
    .toBe(0);
});
