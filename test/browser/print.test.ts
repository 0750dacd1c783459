import { expect, test } from '../support/browser.js';

/** Runs in every frame, and hands what would be printed to the page. */
function catchPrinting() {
  window.print = () => {
    top.printed = document.body.innerHTML;
  };
}

test('printing tells no more than the player knows, unless he pays with a hint', async ({ visit }) => {
  const { page, keys, click, menu, says } = await visit('#/caves?board=Ah.hx', { before: catchPrinting });
  const printed = () => page.evaluate('window.printed ?? ""');
  await keys('E');
  await menu('Print');
  await click('The puzzle alone');
  await expect.poll(printed).toContain('row by row: A*..$');
  expect(await printed()).not.toMatch(/Answers|Par \d/);
  await menu('Print');
  await click('With its answer (counts as a hint)');
  await expect.poll(printed).toMatch(/row by row: A\*\.\*\$.*Answers.*Par 4.*A EEEE/s);
  await keys('E E E');
  await says('1 hint');
});

test('leaving a printed puzzle frees its screen and its worksheet', async ({ visit }) => {
  const { page, click, menu, says } = await visit('#/caves?board=Ah.hx', { before: catchPrinting });
  await menu('Print');
  await click('The puzzle alone');
  await expect.poll(() => page.evaluate('window.printed ?? ""')).toContain('row by row');
  await page.evaluate(() => {
    window.watched = ['main', 'iframe'].map((tag) => new WeakRef(document.querySelector(tag)));
    location.hash = '#/';
  });
  await says('Knights');
  await page.mouse.click(1, 1);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate('watched.flatMap((element) => element.deref()?.tagName ?? [])');
    })
    .toEqual([]);
});

test('nothing is printed if the player leaves before the code for printing arrives', async ({ visit }) => {
  const { page, click, menu, says } = await visit('#/caves?board=Ah.hx', { before: catchPrinting });
  await menu('Print');
  await says('The puzzle alone');
  const held = [];
  await page.route('**/assets/print*.js', (route) => held.push(route));
  await click('The puzzle alone');
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await page.evaluate(() => (location.hash = '#/'));
  await says('Knights');
  const addresses = held.map((route) => route.request().url());
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await Promise.allSettled(held.map((route) => route.continue()));
  await page.evaluate(
    `Promise.all(${JSON.stringify(addresses)}.map((address) => import(address))).then(() => new Promise((done) => setTimeout(done, 200)))`,
  );
  expect(await page.locator('iframe').count()).toBe(0);
});
