// Random clicks and keys. `npm run stress` runs the same at full size.
import { Dice } from '../../src/index.js';
import { expect, slowTest } from '../support/browser.js';
import { SEED, STRESS } from '../support/sample.js';

/** In one round, each route gets this many visits. */
const [VISITS, ACTIONS_PER_VISIT] = STRESS ? [10, 30] : [1, 8];
const MOST_ROUNDS = 8;
/** One screen that was left behind would keep hundreds of nodes, dozens of listeners, or dozens of instances. */
const LIMITS = { nodes: 300, jsEventListeners: 40, instances: 50 * VISITS, bytes: 150_000 * VISITS };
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

/**
 * Collects the garbage and measures the data that is left. It leaves out code, which V8 compiles and drops at any time.
 * `instances` counts the functions and the objects of classes. V8 keeps some plain objects and arrays with its code.
 */
async function heapOf(tools) {
  let text = '';
  const keep = ({ chunk }) => (text += chunk);
  tools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await tools.send('HeapProfiler.takeHeapSnapshot');
  tools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes, strings } = JSON.parse(text);
  const heap = { instances: 0, bytes: 0 };
  // The numbers for each node begin with its type, name, id and size.
  for (let at = 0; at < nodes.length; at += snapshot.meta.node_fields.length) {
    const [type, name] = [snapshot.meta.node_types[0][nodes[at]], strings[nodes[at + 1]]];
    if (/object$|closure|array|string/.test(type)) heap.bytes += nodes[at + 3];
    if (type === 'closure' || (type === 'object' && name !== 'Object' && name !== 'Array')) heap.instances++;
  }
  return heap;
}

slowTest('random clicks and keys bring no error, no hang, and no growth in memory', async ({ visit }) => {
  const { page, context, keys, main, says } = await visit('#/', { viewport: { width: 800, height: 700 } });
  const dice = Dice.fromSeed(SEED);
  const tools = await context.newCDPSession(page);
  /** Memory is always measured on the same screen, so that only what the other screens left behind can differ. */
  async function memory() {
    await page.evaluate(() => (location.hash = '#/tunnel?level=1'));
    await expect(main).toHaveAttribute('data-status');
    await says('Par');
    return { ...(await heapOf(tools)), ...(await tools.send('Memory.getDOMCounters')) };
  }
  async function wander() {
    for (let action = 0; action < VISITS * ROUTES.length * ACTIONS_PER_VISIT; action++) {
      // Changing only the hash keeps the page, and so whatever it may be leaking.
      if (action % ACTIONS_PER_VISIT === 0)
        await page.evaluate((hash) => (location.hash = hash), ROUTES[(action / ACTIONS_PER_VISIT) % ROUTES.length]);
      if (dice.between(0, 1)) await keys(dice.pick(KEYS));
      else
        await page.mouse.click(
          ...(await page.evaluate(aim, [dice.between(0, 999), dice.between(0, 99) / 100, dice.between(0, 99) / 100])),
        );
    }
    await expect(main).toBeVisible();
  }
  page.on('filechooser', () => undefined);

  // Every round visits every route, so a leak grows in every round. A part that is opened for the first time loads its
  // code and pictures only once. So the test goes on until one round shows no growth.
  await wander();
  const warm = await memory();
  let [last, growths] = [warm, []];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    await wander();
    const now = await memory();
    growths = Object.entries(LIMITS).flatMap(([unit, limit]) =>
      now[unit] - last[unit] < limit ? [] : `${now[unit] - last[unit]} ${unit}`,
    );
    last = now;
    if (growths.length === 0) break;
  }
  expect(growths).toEqual([]);
  // Loading code adds almost no nodes or listeners, so their limits hold for all the rounds together.
  for (const unit of ['nodes', 'jsEventListeners']) expect(last[unit] - warm[unit], unit).toBeLessThan(LIMITS[unit]);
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
