import { expect, part, test } from '../support/browser.js';

test('a win that could not be scored gets its stars at the next visit', async ({ visit }) => {
  const block = () => {
    if (location.protocol === 'about:' || sessionStorage.getItem('unblocked')) return;
    window.Worker = class extends EventTarget {
      postMessage() {}
      terminate() {}
    };
  };
  const { page, keys, shows, says } = await visit('#/tunnel?level=1', { before: block });
  await keys('W N E S');
  await shows('won');
  await page.evaluate(() => {
    sessionStorage.setItem('unblocked', '1');
    location.hash = '#/tunnel/levels';
  });
  await says('1 of 48 stars');
  await page.reload();
  await says('3 of 48 stars');
});

test('a reload keeps the chosen member, even one who has not moved', async ({ visit }) => {
  const { page, keys, button } = await visit('#/caves?board=AO.x-.M..');
  await keys('m');
  await page.reload();
  await expect(button('Miner')).toHaveAttribute('aria-pressed', 'true');
});

test("the solution is the true board's, after a loss too", async ({ visit }) => {
  const level = await visit('#/caves?level=17');
  await level.menu('Watch the solution');
  await level.says('in 14 moves. It gives the hidden teleports away.');
  const lost = await level.newTab('#/caves?board=A.x-O..');
  await lost.keys('S');
  await lost.menu('Watch the solution');
  await lost.says('in 2 moves');
});

test('after a hint, a level can be tried afresh for three stars', async ({ visit }) => {
  const { page, keys, click, shows, says } = await visit('#/tunnel?level=1');
  await click('Hint', 'Show move');
  await expect(page.locator(part('pointer'))).toBeVisible();
  await keys('W N E S');
  await says('1 hint');
  await click('Try afresh');
  await shows('playing', 0);
  await keys('W N E S');
  await says('3 stars of 3');
});
