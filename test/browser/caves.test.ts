import { expect, PHONE, part, slowTest, test } from '../support/browser.js';

// A#.$
// .M.O
// ...F
const DIG = '#/caves?board=Ar.x-.M.O-...F&seed=1';

test('won by mouse, with a result and a review', async ({ visit }) => {
  const { page, cave, shows, says, click } = await visit(DIG);
  for (const [row, column, moves] of [
    [2, 3, 0],
    [2, 2, 1],
    [1, 1, 1],
    [0, 1, 2],
    [1, 1, 3],
    [0, 0, 3],
  ]) {
    await page.mouse.click(...(await cave(row, column, 4)));
    await shows('playing', moves);
  }
  await page.mouse.click(...(await cave(0, 3, 4)));
  await shows('won', 6);
  await says('Par 5, 1 move wasted');
  await expect(page.getByRole('img', { name: '2 stars of 3' })).toBeVisible();
  await click('Review');
  await says('Move 1: Filler west wasted 1 move. Better: Miner');
  await click('Step on');
  await says('Move 2: Miner north wasted nothing.');
});

test('won by keyboard, which the game keeps after a click on its controls', async ({ visit }) => {
  const { keys, shows, click, page } = await visit(DIG);
  await keys('Space N');
  await click('Undo', 'Redo');
  await keys('S Space Space E E E');
  await shows('won', 5);
  await expect(page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
});

test('won by touch: taps, on-screen arrows and a swipe', async ({ visit }) => {
  const { page, context, cave, button, shows } = await visit(DIG, PHONE);
  await page.touchscreen.tap(...(await cave(1, 1, 4)));
  await button('North').tap();
  const touch = await context.newCDPSession(page);
  const [x, y] = await cave(0, 2, 4);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y + 80 }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await shows('playing', 2);
  await page.touchscreen.tap(...(await cave(0, 0, 4)));
  await page.touchscreen.tap(...(await cave(0, 3, 4)));
  await shows('won', 5);
});

test('a held key stops at a pit, and a fresh press steps in', async ({ visit }) => {
  const { page, keys, shows, click } = await visit('#/caves?board=A..Ox');
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  await shows('playing', 2);
  await keys('E');
  await shows('lost', 3);
  await click('Take it back');
  await shows('playing', 2);
});

test('a tapped walk goes round pits, and stops at a surprise', async ({ visit }) => {
  const { page, cave, shows, says } = await visit('#/caves?board=AO..x-..h..');
  await page.mouse.click(...(await cave(0, 4, 5)));
  await says('finds a hidden teleport');
  await page.waitForTimeout(400);
  await shows('playing', 3);
});

test('the page is the same wherever a teleport hides', async ({ visit }) => {
  const drawn = async (board) => (await visit(`#/caves?board=${board}`)).main.innerHTML();
  expect(await drawn('Ah.x-.M.h')).toBe(await drawn('A..x-hM..'));
});

test('a hint gives the idea, then draws the move and chooses its member; the solution plays on a copy', async ({
  visit,
}) => {
  const { page, keys, says, menu, shows, button, click } = await visit(DIG);
  await keys('h');
  await says('Ask again');
  await expect(page.locator(part('hinted'))).toHaveCount(0);
  await click('Show move');
  await says('The Miner should head north to open the rock at row 1, column 2');
  await expect(page.locator(part('hinted'))).toHaveCount(1);
  await expect(button('Miner')).toHaveAttribute('aria-pressed', 'true');
  await menu('Watch the solution');
  await expect(page.locator(part('legTag')).first()).toHaveText('1M');
  await says('takes the treasure');
  await keys('Escape');
  await shows('playing', 0);
});

test('a screen reader hears each outcome, and the surroundings on request', async ({ visit }) => {
  const { page, keys } = await visit(DIG);
  const status = page.locator('main [role=status]');
  await keys('m N');
  await expect(status).toHaveText('The Miner steps north to row 1, column 2 and clears the rock.');
  await keys('l');
  await expect(status).toContainText('North: the edge. South: open cave. East: open cave. West: Adventurer.');
});

test('being told that no safe win is left is a setting', async ({ visit }) => {
  const { page, keys, menu, main, says } = await visit('#/caves?board=Arx-.MO');
  await keys('m E');
  await expect(main).not.toContainText('No safe win');
  await menu('Settings');
  await page.getByLabel('no safe win').check();
  await keys('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await keys('u E');
  await says('No safe win is left.');
});

test('a large board scrolls with the chosen member', async ({ visit }) => {
  const { page, keys, click } = await visit('#/caves?size=40x40&seed=7', PHONE);
  for (const member of ['m', 'f', 'a']) {
    await keys(member);
    await expect(page.locator(`${part('chosen')} ${part('token')}`)).toBeInViewport({ ratio: 0.9 });
  }
  await keys('f');
  const { x, y } = await page.locator('.stage').boundingBox();
  await expect
    .poll(() => page.locator('.stage').evaluate((stage) => stage.scrollTop + stage.scrollLeft))
    .toBeGreaterThan(50);
  expect((await page.locator(part('rows')).boundingBox()).x).toBeCloseTo(x, 0);
  expect((await page.locator(part('columns')).boundingBox()).y).toBeCloseTo(y, 0);
  await click('Show the whole board');
  await expect(page.locator(part('board'))).toBeInViewport({ ratio: 0.99 });
});

test('the new-game form makes the game of the same flags', async ({ visit }) => {
  const { page, click, says } = await visit(DIG);
  await click('New');
  await page.getByText('Hard', { exact: true }).click();
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('5');
  await page.getByLabel('Seed').fill('oak');
  await page.getByLabel('Charted').check();
  await click('Start');
  await says('Hard 5x10, charted, seed oak');
  expect(page.url()).toMatch(/#\/caves\?preset=hard&size=5x10&charted=1&seed=oak$/);
});

slowTest('the second half of a double tap presses nothing that the first put under it', async ({ visit }) => {
  const { page, keys, button, shows } = await visit('#/caves?board=A.-..-.x', PHONE);
  await keys('E');
  await button('South').dblclick();
  await shows('won', 3);
  await keys('u');
  await page.waitForTimeout(500);
  await button('South').dblclick();
  await expect(page.locator(part('result'))).toContainText('Par 3');
  await expect(page.locator(part('replayControls'))).toHaveCount(0);
});
