import { expect, test } from '../support/browser.js';

const NOT_LOADED = "A part of Underhall didn't load";

test('without its late code, Caves plays on, says what is missing, and keeps the game', async ({ visit }) => {
  const { page, context, keys, menu, drop, shows, says } = await visit('#/caves?board=A..x&seed=1');
  await context.setOffline(true);
  await keys('E');
  await shows('playing', 1);
  await says(NOT_LOADED);
  await menu('Saved games');
  await expect(page.getByRole('dialog')).toContainText(NOT_LOADED);
  await keys('Escape');
  await drop({ 'board.txt': 'A$' });
  await says(`This file can't be opened${NOT_LOADED}`);
  await context.setOffline(false);
  await page.reload();
  await shows('playing', 1);
  await menu('Saved games');
  await says('Export all');
});

test('the Expedition takes keys while the code of its floor is on the way', async ({ visit }) => {
  const { page, keys, shows } = await visit('#/expedition?seed=7');
  const held = [];
  await page.route('**/assets/*.js', (route) => held.push(route));
  await keys('1 2 3 4');
  await shows('floor', 4);
  await expect(page.locator('.stage')).toHaveCount(0);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await Promise.allSettled(held.map((route) => route.continue()));
  await expect(page.locator('.stage')).toBeVisible();
});

test("a level's par needs no worker thread", async ({ visit }) => {
  const { page, says } = await visit('#/caves?level=3');
  await says(/Par \d/);
  expect(page.workers()).toEqual([]);
});
