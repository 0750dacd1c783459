import { cavesDefinition } from '../../src/games/caves/definition.js';
import { deepDailySetup, gradedSetup } from '../../src/games/caves/graded.js';
import { levelSetup } from '../../src/games/caves/levels.js';
import { expect, part, slowTest, test } from '../support/browser.js';

// A@_1
// .===
// .|.$
// M1=F
const BOARD = '#/caves?board=Asp1-.bbb-.g.x-M1bF&charted=1&seed=1';
const CHRISTMAS = '2026-12-25T12:00:00';

const keysToWin = (setup) =>
  cavesDefinition.solver
    .solveSetup(setup, {})
    .plan.map(([letter, direction]) => `${letter.toLowerCase()} ${direction}`)
    .join(' ');
const LOOSE = `${part('slides')}:has(> ${part('tile')})`;

const placeOf = (spot) =>
  spot.evaluate(({ style }) => [1, 0].map((axis) => Number.parseFloat(style.translate.split(' ')[axis] ?? '0') / 100));

test('a boulder slides onto a plate, which opens the gate, and slides back on undo', async ({ visit }) => {
  const { page, keys, says } = await visit(BOARD);
  const boulder = await page.locator(LOOSE).elementHandle();
  const [gate, plate] = ['gate', 'plate'].map((kind) => page.locator(`${part('board')} [data-kind=${kind}]`));
  await expect(gate).not.toHaveAttribute('data-active');
  await keys('E l');
  await says('Open gate: row 3, column 2.');
  await expect(gate).toHaveAttribute('data-active');
  await expect(plate).toHaveAttribute('data-covered');
  expect(await placeOf(boulder)).toEqual([0, 2]);
  await keys('u');
  await expect(gate).not.toHaveAttribute('data-active');
  expect(await placeOf(boulder)).toEqual([0, 1]);
  expect(page.url()).toContain(BOARD);
});

test('a boulder sinks into a pit, and leaves the other where it was', async ({ visit }) => {
  const { page, keys } = await visit('#/caves?board=AsOx-.s..');
  const other = await page.locator(LOOSE).last().elementHandle();
  await keys('E');
  await expect(page.locator(LOOSE)).toHaveCount(1);
  await expect(page.locator(part('sinks'))).toHaveCount(1);
  expect(await placeOf(other)).toEqual([1, 1]);
});

test('a tap on a twin swaps two members', async ({ visit }) => {
  const { page, keys, cave, says } = await visit('#/caves?board=A1b1x-bbbMb');
  await keys('E m');
  await page.mouse.click(...(await cave(0, 3, 5)));
  await says('which brings the Adventurer to row 1, column 4');
  await expect(page.locator(part('landing'))).toHaveCount(2);
  await keys('a E');
  await says('Won in 3 moves');
});

test('the legend and How to play explain the terrain at hand, and no other', async ({ visit }) => {
  const { page, click } = await visit('#/caves?board=As.-..x');
  await click('The rules of Boulder');
  await expect(page.getByRole('dialog')).toContainText('Anyone pushes a boulder');
  await expect(page.getByRole('dialog')).not.toContainText('teleport');
});

test.for([
  ['a push', 'Asp.-.bbb-gxbb', 'E', 'E'],
  ['a jump', 'Arx-M.b-b1b-1bb', 'm E', 'S'],
])('the warning that no safe win is left comes after %s', async ([, board, harmless, harmful], { visit }) => {
  const before = () => location.host && localStorage.setItem('underhall/settings', '{"warnWhenLost":true}');
  const { keys, says, shows, main } = await visit(`#/caves?board=${board}`, { before });
  await keys(harmless);
  await shows('playing', 1);
  await expect(main).not.toContainText('No safe win');
  await keys(harmful);
  await says('No safe win is left.');
});

test('a review draws the better line, which stays for as long as it is followed', async ({ visit }) => {
  const { page, keys, click, shows } = await visit('#/caves?board=Ar.x-.M.O-...F&seed=1');
  const tags = page.locator(part('legTag'));
  await keys('f W m N S a E E E');
  await click('Review');
  await expect(tags.first()).toHaveText('1M');
  await expect(tags.last()).toHaveText(/A$/);
  await click('Try it from here');
  await shows('playing', 0);
  await keys('N');
  await shows('playing', 1);
  await expect(tags.last()).toHaveText(/A$/);
  await keys('f W');
  await expect(tags).toHaveCount(0);
});

slowTest('links name deep games, and older links keep their meaning', async ({ visit }) => {
  const { page, open, says } = await visit('#/');
  for (const [link, title, pinned = link] of [
    ['preset=deep&grade=3&seed=oak', 'Deep, grade 3, seed oak'],
    ['preset=deep&seed=oak', 'Deep, grade', `preset=deep&grade=${gradedSetup('oak').grade}&seed=oak`],
    ['preset=deep&daily=2026-12-21', 'Deep daily 2026-12-21, grade 1'],
    ['preset=deep&level=2', 'Deep level 2'],
    ['preset=hard&level=3', 'Level 3', 'level=3'],
    ['preset=none&daily=2026-12-21', 'Daily 2026-12-21', 'daily=2026-12-21'],
    ['preset=deep&grade=8', 'There is no grade 8'],
    ['grade=2', 'A grade goes with the deep preset'],
  ]) {
    await open(`#/caves?${link}`);
    await says(title);
    expect(page.url().split('?')[1]).toBe(pinned);
  }
});

test('the graded puzzles are fetched only when one is wanted', async ({ visit }) => {
  const { page, click, says } = await visit('#/caves?preset=deep&level=1');
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /graded/.test(name)));
  expect(await fetched()).toBe(false);
  await click('New');
  await page.getByRole('combobox', { name: 'Grade' }).selectOption('4');
  await page.getByLabel('Seed').fill('oak');
  await click('Start');
  await says('Deep, grade 4, seed oak');
  expect(await fetched()).toBe(true);
  await click('New');
  await page.getByText('Easy', { exact: true }).click();
  await click('Start');
  await says(/Easy \d+x\d+/);
});

test('level 8 leads to the deep course, and offers the side passage', async ({ visit }) => {
  const { page, open, keys, says, click, menu, stored } = await visit('#/caves?level=8');
  await keys(keysToWin(levelSetup(8)));
  await says('0 moves wasted');
  await expect(page.getByRole('link', { name: 'side passage' })).toHaveAttribute('href', '#/caves?level=9');
  await click('Next level');
  await says('Deep level 1');
  await keys(keysToWin(levelSetup(1, 'deep')));
  await says('0 moves wasted');
  await stored(`won in ${cavesDefinition.levels.find(({ series }) => series).par} moves`);
  await menu('Levels and records');
  await expect(page.getByRole('button', { name: 'The way down 6 of 96 stars', pressed: true })).toBeVisible();
  await expect(page.locator('[aria-current=step]')).toHaveAttribute('href', '#/caves?preset=deep&level=2');
  await open('#/caves');
  await says('Deep level 2');
  await open('#/caves?level=9');
  await menu('Levels and records');
  await expect(page.getByRole('button', { name: 'Side passage 0 of 48 stars', pressed: true })).toBeVisible();
});

slowTest('home leads to the deep daily, and the calendar tells its win from a plain one', async ({ visit }) => {
  const before = () => {
    const bests = { 'caves daily 2026-12-24': { stars: 2, moves: 9 } };
    if (location.host) localStorage['underhall/records'] ??= JSON.stringify({ underhallRecords: 1, bests });
  };
  const { page, keys, says, menu, click, open } = await visit('#/', { before });
  await page.clock.setFixedTime(CHRISTMAS);
  await page.getByRole('link', { name: 'Caves daily' }).click();
  await says('Deep daily 2026-12-25, grade 5');
  await keys(keysToWin(deepDailySetup('2026-12-25')));
  await says('0 moves wasted');
  await menu('Calendar');
  await says('Daily streak 2');
  const day = (name) => page.getByRole('link', { name, exact: true });
  await expect(day('25 December 2026. Deep daily won, 3 stars')).toBeVisible();
  await expect(day('26 December 2026')).toHaveCount(0);
  await click(/^Daily$/);
  await day('24 December 2026. Daily won, 2 stars').click();
  await says('You have won this daily');
  await menu('Calendar');
  await expect(page.getByRole('button', { name: /^Daily$/, pressed: true })).toBeVisible();
  await open('#/caves?preset=deep&daily=2026-12-24');
  await says('Deep daily 2026-12-24');
  await expect(page.locator('body')).not.toContainText('You have won this daily');
});

test('the calendar goes by keyboard, never past today, and keeps its month', async ({ visit }) => {
  const { page, keys, says, open } = await visit('#/');
  await page.clock.setFixedTime(CHRISTMAS);
  await open('#/tunnel/calendar');
  await page.locator('[aria-current=date]').focus();
  await keys('S E');
  await expect(page.locator(':focus')).toHaveAccessibleName('25 December 2026');
  await keys('PageUp W N');
  await expect(page.locator(':focus')).toHaveAccessibleName('24 October 2026');
  await keys('Enter');
  await says('Daily 2026-10-24');
  await page.goBack();
  await says('October 2026');
  await open('#/tunnel/calendar?month=2026-13');
  await says('a month such as');
});

slowTest('a plain step leaves the ground alone, and digging redraws only the rock that was dug', async ({ visit }) => {
  const { page, keys, shows } = await visit('#/caves?board=M.rr.r-A..O.x');
  const changes = await page.locator(`${part('board')} > ${part('terrain')}`).evaluateHandle((ground) => {
    const seen = [];
    new MutationObserver((records) => seen.push(...records)).observe(ground, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    return seen;
  });
  const apart = await page.locator('[data-kind=rock] path').last().elementHandle();
  await keys('m E');
  await shows('playing', 1);
  expect(await changes.evaluate((seen) => seen.length)).toBe(0);
  await keys('E');
  await expect(page.locator('[data-act=swings]')).toHaveCount(1);
  expect(await changes.evaluate((seen) => seen.length)).toBeGreaterThan(0);
  expect(await apart.evaluate((rock) => rock.isConnected)).toBe(true);
});

slowTest('a member teeters only while he faces a pit that would take him', async ({ visit }) => {
  const { page, keys } = await visit('#/caves?board=A.Ox-F.O.');
  await keys('f E a E');
  await expect(page.locator('[data-facing=E]')).toHaveCount(2);
  await expect(page.locator(':has(> [data-mood=teeters])')).toHaveClass(/chosen/);
  await keys('W');
  await expect(page.locator('[data-mood=teeters]')).toHaveCount(0);
});
