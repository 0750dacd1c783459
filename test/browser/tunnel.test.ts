import { expect, PHONE, test } from '../support/browser.js';

const SMALL = '#/tunnel?blue=2&orange=1';

test('won by keys pressed faster than the miners can walk', async ({ visit }) => {
  const { keys, shows, says } = await visit('#/tunnel?blue=4&orange=3', { reducedMotion: 'no-preference' });
  await keys('W N E S W N E S W N E S');
  await shows('won', 12);
  await says('Par 12, 0 moves wasted');
});

test('won by buttons, with a hint and an undo', async ({ visit }) => {
  const { click, shows, says } = await visit(SMALL);
  await click('Enter');
  await says('Walk left or right first.');
  await click('Right', 'Undo', 'Hint');
  await says('Walk left, to bring the orange miner');
  await click('Left', 'Enter', 'Right', 'Leave');
  await shows('won', 4);
  await says('1 hint');
});

test('won by tapping the scene', async ({ visit }) => {
  const { page, shows } = await visit(SMALL, PHONE);
  await page.touchscreen.tap(20, 200);
  await page.locator('.at-mouth').tap();
  await page.touchscreen.tap(348, 200);
  await page.locator('.miner.crew-O').tap();
  await shows('won', 4);
});

test('each crew has a shape of its own', async ({ visit }) => {
  const { page } = await visit('#/tunnel?start=BOGP&goal=PGOB&cave=2');
  const shapes = await page
    .locator('.miner .badge')
    .evaluateAll((badges) => badges.map((badge) => getComputedStyle(badge).clipPath));
  expect(new Set(shapes).size).toBe(4);
});
