import { expect, part, test } from '../support/browser.js';
import { quickSample } from '../support/sample.js';

test("a review's first arrow is drawn over the member who starts it", async ({ visit }) => {
  const { page, keys, menu } = await visit('#/caves?board=A..x');
  await keys('E W');
  await menu('Review my moves');
  await expect(page.locator(part('legTag'))).toHaveText('1A');
  await page.addStyleTag({ content: `${part('board')} * { pointer-events: auto !important }` });
  const isOnTop = await page.locator(part('legTag')).evaluate((tag) => {
    const { x, y, width, height } = tag.getBoundingClientRect();
    const layers = document.elementsFromPoint(x + 2, y + height / 2);
    return layers.some((layer) => layer.closest('[data-facing]')) && layers[0] === tag && width > 0;
  });
  expect(isOnTop).toBe(true);
});

test.for(
  quickSample(
    [
      ['in play', 'E', 'playing'],
      ['after a loss', 'S', 'lost'],
    ],
    2,
  ),
)('a search for the solution shows %s, and can be cancelled', async ([, key, status], { visit }) => {
  // The workers never hear the question, so the search lasts until it is cancelled.
  const before = () => {
    Worker.prototype.postMessage = () => undefined;
  };
  const { page, keys, menu, click, shows, main } = await visit('#/caves?board=A.x-O..', { before });
  await keys(key);
  await shows(status);
  await menu('Watch the solution');
  await expect(page.locator('.message')).toHaveText('Thinking…');
  await click('Cancel');
  await expect(main).not.toContainText('Thinking');
});

test('a position with no legal move says so, after a reload too', async ({ visit }) => {
  const { page, keys, says, main, stored } = await visit('#/caves?board=ArMO-bbbx');
  await expect(main).not.toContainText('Nobody can move');
  await keys('m E');
  await says('Nobody can move. Undo, or restart.');
  await stored('1 move');
  await page.reload();
  await says('Nobody can move. Undo, or restart.');
});
