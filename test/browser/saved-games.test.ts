import { readFileSync } from 'node:fs';
import { makeBackup } from '../../src/core/storage/backup.js';
import { expect, part, slowTest, test } from '../support/browser.js';
import { file, json } from '../support/command.js';

const TUNNEL = '#/tunnel?blue=4&orange=3';

const tunnelSave = (setup, moves) =>
  `${[JSON.stringify({ underhall: 1, game: 'tunnel', rules: 1, setup: { cave: 1, ...setup } }), ...moves].join('\n')}\n`;
const underWay = (...moves) => tunnelSave({ start: 'BBBBOOO', goal: 'OOOBBBB' }, moves);
const won = (title) => tunnelSave({ title, start: 'BO', goal: 'OB' }, ['left', 'enter', 'right', 'leave']);
const backup = (saves, more = {}) => ({ 'backup.json': makeBackup({ records: {}, saves, ...more }) });

test('an older backup or save changes nothing, and a later one replaces the game on screen', async ({ visit }) => {
  const { page, keys, menu, click, upload, downloaded, shows, says, stored } = await visit(TUNNEL);
  const dialog = page.getByRole('dialog');
  await keys('W');
  await menu('Saved games');
  const old = await downloaded(() => click('Export all'));
  await click('Close');
  await keys('N');
  await menu('Saved games');
  await upload({ 'old.json': old });
  await expect(dialog).toContainText('0 new games. 1 game was here already.');
  const { id } = JSON.parse(JSON.parse(old).saves[0].split('\n')[0]);
  const copy = (...moves) => JSON.parse(old).saves[0].replace(/\n.*/s, `\n${moves.join('\n')}\n`);
  expect(id).toBeDefined();
  await upload({ 'old.save': copy('left') });
  await says('You have played on since that save');
  await shows('playing', 2);

  await menu('Saved games');
  await upload(backup([copy('left', 'enter', 'right')]));
  await expect(dialog).toContainText('1 game moved on to a later save.');
  await shows('playing', 3);
  await click('Close');
  await keys('S');
  await stored('4 moves');
  await menu('Saved games');
  await expect(page.locator(part('listRow'))).toHaveCount(1);
  await upload({ 'branch.save': copy('right') });
  await shows('playing', 1);
  await menu('Saved games');
  await expect(page.locator(part('listRow'))).toHaveCount(2);
});

slowTest("imported games push none of the player's newer ones out", async ({ visit }) => {
  const { page, keys, menu, upload, says, open, stored } = await visit('#/tunnel?level=1');
  await keys('W N E S');
  await stored('won in 4 moves');
  await menu('Saved games');
  await upload(backup(Array.from({ length: 35 }, (_, index) => won(`Old ${index}`))));
  await says('35 new games');
  await open(TUNNEL);
  await menu('Saved games');
  await expect(page.locator(part('listRow'))).toHaveCount(30);
  await expect(page.locator(part('listRow')).first()).toContainText('Level 1');
});

test('home follows an import and a deletion, and the focus stays in the list', async ({ visit }) => {
  const { page, click, upload } = await visit('#/');
  const poster = page.locator(part('poster'), { hasText: 'Tunnel' });
  await click('Saved games');
  await upload(backup([underWay('left'), won('Done')]));
  await expect(poster).toContainText('Continue');
  await click(/^Delete Tunnel: 4 blue/, 'Delete for good');
  await expect(poster).toContainText('Play');
  await expect(page.locator(part('open'))).toBeFocused();
  await click(/^Delete Tunnel/, 'Delete for good');
  await expect(page.getByRole('dialog').getByRole('status')).toBeFocused();
});

slowTest('the game on screen stays deleted', async ({ visit }) => {
  const { page, keys, menu, click, shows } = await visit(TUNNEL);
  await keys('W N');
  await menu('Saved games');
  await click(/^Delete Tunnel/, 'Delete for good');
  await shows('playing', 0);
  await click('Close');
  await keys('E');
  await menu('Saved games');
  await expect(page.locator(part('listRow'))).toHaveText([/1 move/]);
  await expect(page.locator(part('notice'))).toHaveCount(0);
});

test("an import says so when a game's code can't be fetched", async ({ visit }) => {
  const { page, context, click, upload } = await visit('#/');
  await click('Saved games');
  await context.setOffline(true);
  await upload({ 'game.save': underWay('left') });
  await expect(page.getByRole('alert')).toContainText("game.save: Tunnel didn't load.");
  await upload(backup([underWay('left')]));
  await expect(page.getByRole('alert')).toContainText("backup.json, game 1: Tunnel didn't load.");
});

slowTest('a won daily reopens at its result, however many games came after', async ({ visit }) => {
  const { page, click, upload, says, open, shows, button, menu } = await visit('#/');
  const daily = tunnelSave({ daily: '2026-01-05', start: 'BO', goal: 'OB' }, ['left', 'enter', 'right', 'leave']);
  const records = { 'tunnel daily 2026-01-05': { stars: 3, moves: 4 } };
  await click('Saved games');
  await upload(backup([...Array.from({ length: 31 }, (_, index) => won(`Later ${index}`)), daily], { records }));
  await says('32 new games');
  await open(TUNNEL);
  await open('#/tunnel?daily=2026-01-05');
  await shows('won', 4);
  await expect(button('Share')).toBeVisible();

  await menu('Saved games');
  await page
    .locator(part('listRow'))
    .last()
    .getByRole('button', { name: /^Delete/ })
    .click();
  await click('Delete for good');
  await says('You have won this daily: 4 moves');
});

test("an import keeps every board of the editor's drafts, however many are kept already", async ({ visit }) => {
  const { page, click, upload, says } = await visit('#/');
  const sketch = (title) => ({ rows: ['A$'], title });
  const draft = (name, earlier) =>
    JSON.stringify({
      version: 1,
      now: sketch(name),
      earlier: Array.from({ length: earlier }, (_, n) => sketch(name + n)),
    });
  await click('Saved games');
  await upload(backup([], { drafts: [draft('mine', 30), draft('theirs', 2)] }));
  await says('Its boards are in the Caves editor');
  expect(await page.evaluate(() => JSON.parse(localStorage['underhall/editor']).earlier.length)).toBe(33);
});

slowTest('home follows a win in another tab, and the turn of the day', async ({ visit }) => {
  const { page, newTab, open } = await visit();
  await page.clock.install({ time: new Date(2026, 11, 25, 23, 50) });
  await open('#/');
  const daily = page.getByRole('link', { name: /^Tunnel daily/ });
  await expect(daily).toHaveAccessibleName('Tunnel daily');
  const other = await newTab('#/tunnel?daily=2026-12-25');
  const [{ plan }] = json(['tunnel', '--daily', '2026-12-25'], ['solution']).slice(-1);
  await other.keys(plan.map((move) => ({ left: 'W', right: 'E', enter: 'N', leave: 'S' })[move]).join(' '));
  await expect(daily).toHaveAccessibleName(/\d stars? of 3/);
  await page.clock.fastForward('20:00');
  await expect(daily).toHaveAccessibleName('Tunnel daily');
});

slowTest('deleting an imported game keeps its win and its XP', async ({ visit }) => {
  const { page, click, upload, says, open, downloaded } = await visit('#/');
  const old = Object.entries(JSON.parse(readFileSync('test/fixtures/data-folder-1.json', 'utf8')));
  const saves = old.map(([, text]) => text).filter((text) => /"seed":"elm"|\nrestart/.test(text));
  await click('Saved games');
  await upload(backup(saves));
  await says('2 new games');
  await click(/^Delete Caves/, 'Delete for good', /^Delete Knights/, 'Delete for good');
  await expect(page.getByRole('dialog')).toContainText('No games yet.');
  const exported = file('backup.json', await downloaded(() => click('Export all')));
  expect(json(['review', exported])).toMatchObject([{ puzzle: 'Lane 24', result: 'won' }]);
  await open('#/knights?rules=classic');
  await says('Cerys Quickblade 2 XP');
});
