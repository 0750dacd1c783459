// Fingers, keys and clicks do what was meant.
import { expect, PHONE, part, test } from '../support/browser.js';
import { quickSample } from '../support/sample.js';

const LARGE = '#/caves?size=40x40&seed=7';

/** Drags a finger from each of `starts`, up and to the left. */
async function drag({ context, page }, starts, distance) {
  const browser = await context.newCDPSession(page);
  const touch = (type, touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingersAt = (gone) => starts.map(([x, y], id) => ({ id, x: x - gone, y: y - gone }));
  await touch('touchStart', fingersAt(0));
  for (let gone = 10; gone <= distance; gone += 10) await touch('touchMove', fingersAt(gone));
  await touch('touchEnd', []);
}

const scrolled = (page) => page.locator('.stage').evaluate((stage) => Math.min(stage.scrollLeft, stage.scrollTop));
const ONE_FINGER = [[200, 300]];
const TWO_FINGERS = [...ONE_FINGER, [260, 300]];

test.for(quickSample([[ONE_FINGER], [TWO_FINGERS]], 2))(
  'a drag from %j pans a large board, and is no step',
  async ([fingers], { visit }) => {
    const tab = await visit(LARGE, PHONE);
    await tab.button('Show the whole board').waitFor();
    await drag(tab, fingers, 180);
    await expect.poll(() => scrolled(tab.page)).toBeGreaterThan(80);
    await tab.shows('playing', 0);
    // A swipe from this corner would have been refused.
    await expect(tab.page.locator('.message')).toContainText('Tap a member');
  },
);

test('in the editor two fingers pan, and one does not', async ({ visit }) => {
  const tab = await visit('#/caves/editor', PHONE);
  await tab.click('Size, files');
  for (const name of ['Rows', 'Columns']) await tab.page.getByRole('combobox', { name }).selectOption('30');
  await tab.click('Close');
  await tab.button('Show the whole board').waitFor();
  await drag(tab, ONE_FINGER, 120);
  await drag(tab, TWO_FINGERS, 100);
  await expect.poll(() => scrolled(tab.page)).toBe(100);
});

test.for(
  quickSample(
    [
      [360, 740],
      [640, 360],
    ],
    2,
  ),
)('the zoom button is beside the board at %i×%i', async ([width, height], { visit }) => {
  const { page, button } = await visit(LARGE, { viewport: { width, height } });
  const zoom = await button('Show the whole board').boundingBox();
  const stage = await page.locator('.stage').boundingBox();
  expect(Math.max(zoom.x - stage.x - stage.width, zoom.y - stage.y - stage.height)).toBeGreaterThanOrEqual(0);
});

test('the usual undo and redo keys work in a game and in the editor, and so do other layouts', async ({ visit }) => {
  const { page, keys, shows, open, says } = await visit('#/caves?board=A....x');
  const type = (press) => page.locator('.stage').dispatchEvent('keydown', press);
  await keys('E E E Control+z Meta+z');
  await shows('playing', 1);
  await keys('Control+y Control+Shift+Z');
  await shows('playing', 3);
  await type({ key: 'г', code: 'KeyU' });
  await shows('playing', 2);

  await open('#/caves/editor');
  await keys('E E');
  await type({ key: '#', code: 'Digit3', ctrlKey: true, altKey: true });
  await says('Rock, row 1, column 2');
  await keys('Control+z');
  await says('Open cave, row 1, column 2');
});

test('a click outside closes a dialog, but a drag out of it does not', async ({ visit }) => {
  const { page, click } = await visit('#/');
  const dialog = page.getByRole('dialog');
  await click('Credits');
  await dialog.getByRole('heading', { name: 'Credits' }).hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(dialog).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(dialog).toBeHidden();
});

test('a replay takes the focus from the menu, and gives it to the board when done', async ({ visit }) => {
  const { page, keys, button } = await visit('#/caves?board=A....x');
  await button('Menu').press('Enter');
  await button('Watch the solution').press('Enter');
  await expect(button(/^(Play|Pause)$/)).toBeFocused();
  await keys('Escape');
  await expect(page.locator('.stage')).toBeFocused();
});

test('a preset brings its own size until the player has chosen one', async ({ visit }) => {
  const { page, click } = await visit('#/caves?seed=7');
  const rows = page.getByRole('combobox', { name: 'Rows' });
  const choose = (preset) => page.getByText(preset, { exact: true }).click();
  await click('New');
  await choose('Easy');
  await expect(rows).not.toHaveValue('10');
  await rows.selectOption('12');
  await choose('Hard');
  await expect(rows).toHaveValue('12');
  await click('Start');
  await expect(page.locator(part('heading'))).toContainText('Hard 12x');
  await click('New');
  await choose('Classic');
  await expect(rows).toHaveValue('12');
});
