import { gradedSetup } from '../../src/games/caves/graded.js';
import { expect, PHONE, slowTest, test } from '../support/browser.js';

const EDITOR = '#/caves/editor';

const rowsOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('underhall/editor'))?.now.rows);
const draws = (page, rows) => expect.poll(() => rowsOf(page)).toEqual(rows);

test('an unfinished board is exported and imported again', async ({ visit }) => {
  const { page, keys, click, downloaded, upload } = await visit(`${EDITOR}?board=A.x`);
  await keys('#');
  await click('Size, files');
  const text = await downloaded(() => click('Export'));
  await click('Clear');
  await upload({ 'board.txt': text });
  await draws(page, ['#.$']);
});

slowTest('two tabs work on one draft', async ({ visit }) => {
  const first = await visit(`${EDITOR}?board=A..x`);
  const second = await first.newTab(EDITOR);
  await first.keys('E E #');
  await second.says('No safe win');
  await second.keys('E E E m');
  await draws(first.page, ['A#M$']);
});

slowTest('typing 15 into Rows crops nothing, and is one step to undo', async ({ visit }) => {
  const { page, click, keys } = await visit(`${EDITOR}?board=A.-.x`);
  await click('Size, files');
  await page.getByRole('combobox', { name: 'Rows' }).focus();
  await keys('1 5');
  await draws(page, ['A.', '.$', ...Array(13).fill('..')]);
  await click('Close', 'Undo');
  await draws(page, ['A.', '.$']);
});

test('Undo takes back a title, and leaves the stroke before it', async ({ visit }) => {
  const { page, click, keys, says } = await visit(`${EDITOR}?board=A.x`);
  await keys('E E #');
  await click('Size, files');
  await page.getByLabel('Title').pressSequentially('Wall');
  await click('Close', 'Undo');
  await says('Pick a brush');
  await draws(page, ['A#$']);
});

test('a quick drag leaves no gaps, even when it ends off the board', async ({ visit }) => {
  const { page, click, cave } = await visit(`${EDITOR}?board=A....x-......`);
  await click(/^Rock$/);
  await page.mouse.move(...(await cave(1, 5, 6)));
  await page.mouse.down();
  await page.mouse.move(0, (await cave(1, 0, 6))[1]);
  await page.mouse.up();
  await draws(page, ['A....$', '######']);
});

slowTest('a second finger or a cancelled touch leaves no paint', async ({ visit }) => {
  const { page, context, click, cave } = await visit(`${EDITOR}?board=A..x-....`, PHONE);
  const session = await context.newCDPSession(page);
  const touch = async (type, ...caves) => {
    const points = await Promise.all(caves.map(([row, column]) => cave(row, column, 4)));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  };
  await click(/^Rock$/);
  await touch('touchStart', [1, 0]);
  await touch('touchStart', [1, 0], [1, 2]);
  await touch('touchMove', [1, 1], [1, 3]);
  await touch('touchEnd');
  await touch('touchStart', [0, 1]);
  await touch('touchCancel');
  await touch('touchStart', [0, 2]);
  await touch('touchEnd');
  await draws(page, ['A.#$', '....']);
});

slowTest('Space paints after a brush is picked by keyboard', async ({ visit }) => {
  const { page, keys, button } = await visit(`${EDITOR}?board=A..x`);
  await button(/^Rock$/).focus();
  await keys('Enter E E Space');
  await button('Undo').focus();
  await keys('E Space');
  await draws(page, ['A##$']);
});

slowTest("a game's board opens in the editor after a warning, and the draft is kept", async ({ visit }) => {
  const { page, open, menu, click, says, keys } = await visit(`${EDITOR}?board=Ax&title=Mine`);
  await open('#/caves?board=Ah.x');
  await menu('Edit this board');
  await says('gives away any hidden teleports');
  await click('Show it all');
  await draws(page, ['A?.$']);
  await keys('E E E #');
  await page.reload();
  await click('Size, files', /^Mine/);
  await draws(page, ['A$']);
  await click('Size, files', /^Untitled/);
  await draws(page, ['A?#$']);
  await open(`${EDITOR}?board=A.-.`);
  await says('this row has 1 cave');
});

slowTest('a backup carries the draft, and replaces none', async ({ visit }) => {
  const first = await visit(`${EDITOR}?board=Ax&title=Carried`);
  await first.menu('Saved games');
  const backup = { 'backup.json': await first.downloaded(() => first.click('Export all')) };
  for (const [route, rows] of [
    [EDITOR, ['A$']],
    [`${EDITOR}?board=A.x`, ['A.$']],
  ]) {
    const { page, menu, upload, says, click } = await visit(route);
    await menu('Saved games');
    await upload(backup);
    await says('Its boards are in the Caves editor');
    await draws(page, rows);
    await click('Close', 'Size, files');
    await says('Carried');
  }
});

test('the deep terrain is painted, and a third twin moves the nearer one', async ({ visit }) => {
  const { page, keys, click, cave, says } = await visit(`${EDITOR}?board=A....x-......`);
  await keys('S S = E _ E | E @');
  await click('Twin');
  for (const column of [1, 4]) await page.mouse.click(...(await cave(0, column, 6)));
  await page.mouse.click(...(await cave(1, 5, 6)));
  await draws(page, ['A1...$', '=_|@.1']);
  await says('Par 5');
  await click('Play');
  await expect(page).toHaveURL(/board=A1...x-bpgs.1/);
});

test('a graded puzzle opens in the editor', async ({ visit }) => {
  const { page } = await visit(`${EDITOR}?preset=deep&grade=2&seed=oak`);
  await draws(page, gradedSetup('oak', 2).board);
});
