import { expect, PHONE, part, slowTest, test } from '../support/browser.js';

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
  await click('Right', 'Undo', 'Hint', 'Show move');
  await says('Walk left, to bring the orange miner');
  await click('Left', 'Enter', 'Right', 'Leave');
  await shows('won', 4);
  await says('1 hint');
});

test('won by tapping the scene', async ({ visit }) => {
  const { page, shows } = await visit(SMALL, PHONE);
  await page.touchscreen.tap(20, 200);
  await page.locator(`${part('actor')}[data-tap=enter]`).tap();
  await page.touchscreen.tap(348, 200);
  await page.locator(`${part('inCave')} ${part('figure')}`).tap();
  await shows('won', 4);
});

slowTest('a tap on an empty place in the cave sends another miner in', async ({ visit }) => {
  const { page, keys } = await visit('#/tunnel?start=BOGP&goal=PGOB&cave=2');
  await keys('W N');
  const { x, y, width, height } = await page.locator('[data-vacancy]').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.locator(part('inCave'))).toHaveCount(2);
});

test('each crew has a shape of its own', async ({ visit }) => {
  const { page } = await visit('#/tunnel?start=BOGP&goal=PGOB&cave=2');
  const shapes = await page
    .locator(`${part('actor')} ${part('badge')} path:first-child`)
    .evaluateAll((badges) => badges.map((badge) => badge.getAttribute('d')));
  expect(new Set(shapes).size).toBe(4);
});

slowTest('a tap on the hint arrow makes the hinted move, and one on the goal makes none', async ({ visit }) => {
  const { page, button, shows } = await visit(SMALL, PHONE);
  for (const x of [20, 100]) await page.locator(part('crewOrder')).tap({ position: { x, y: 15 } });
  await shows('playing', 0);
  for (const moves of [1, 2, 3, 4]) {
    await button('Hint').press('Enter');
    await page.locator(part('pointer')).or(button('Show move')).waitFor();
    if (await button('Show move').isVisible()) await button('Show move').press('Enter');
    await page.locator(part('pointer')).tap();
    await shows(moves < 4 ? 'playing' : 'won', moves);
  }
});

slowTest('each half of the scene is a side', async ({ visit }) => {
  const { page, shows } = await visit('#/tunnel?blue=4&orange=3', PHONE);
  for (const [index, x] of [120, 240, 120].entries()) {
    await page.touchscreen.tap(x, 340);
    await shows('playing', index + 1);
  }
});

test('the goal ticks who is right, and the cave shows its free places', async ({ visit }) => {
  const { page, keys } = await visit('#/tunnel?start=BOGP&goal=GOBP&cave=3');
  await expect(page.locator('[data-vacancy]')).toHaveCount(3);
  await keys('E N N');
  await expect(page.locator('[data-vacancy]')).toHaveCount(1);
  await expect(page.getByRole('img', { name: 'Goal' })).toHaveAccessibleName(/already right: 4$/);
  await expect(page.locator(part('tick'))).toHaveCount(1);
});

test('on a phone the view follows twelve miners, and signs point to what it leaves out', async ({ visit }) => {
  const { page, keys, says } = await visit('#/tunnel?start=BOGPBOGPBOGP&goal=OOOPPPGGGBBB&cave=3', PHONE);
  await says('12 miners, cave of 3');
  await keys('W');
  await expect(page.locator(part('cage'))).toBeInViewport();
  await expect(page.locator(part('signposts'))).toHaveText('Coal');
  await keys('E');
  await expect(page.locator(part('signposts'))).toHaveText('Lift');
  for (const miner of await page.locator(part('actor')).all()) await expect(miner).toBeInViewport({ ratio: 0.99 });
});

test('the new-game form offers a random classic', async ({ visit }) => {
  const { page, click } = await visit(SMALL);
  await click('New');
  await page.getByLabel('Random crews').check();
  await page.getByLabel('Seed').fill('oak');
  await click('Start');
  await expect(page).toHaveURL(/#\/tunnel\?seed=oak$/);
  await click('New');
  await expect(page.getByLabel('Random crews')).toBeChecked();
});

test('a review shows the better line, which can be tried', async ({ visit }) => {
  const { page, keys, click, shows, says } = await visit('#/tunnel?start=BBO&goal=OBB');
  await keys('E W N E S');
  await click('Review');
  await says('The better line: left, enter, right, leave.');
  await expect(page.locator(`${part('nextMoves')} li`)).toHaveCount(4);
  await click('Try it from here');
  await shows('playing', 0);
  await keys('W');
  await expect(page.locator(`${part('nextMoves')} li`)).toHaveCount(3);
});

slowTest('a replay pauses when its tab is hidden', async ({ visit }) => {
  const { page, menu, button } = await visit('#/tunnel?blue=4&orange=3');
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await menu('Watch the solution');
  await expect(button(/^Play$/)).toBeVisible();
  await expect(page.getByRole('slider')).toHaveValue('1');
});
