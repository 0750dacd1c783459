import { readFileSync } from 'node:fs';
import { expect, part, slowTest } from '../support/browser.js';

const TUNNEL = '#/tunnel?blue=4&orange=3';
const TWENTY_MOVES = Array(10).fill('W E').join(' ');

const HUNG = 'IDBFactory.prototype.open = () => ({})';
const FORBIDDEN =
  "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } })";
const FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }";
const NO_LOCAL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }";

/** Keeps every other transaction waiting, until `window.released` is set. */
const holdDatabase = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('underhall').onsuccess = ({ target }) => {
          const shelf = target.result.transaction('shelf', 'readwrite').objectStore('shelf');
          const spin = () => {
            resolve(undefined);
            if (!window.released) shelf.get('nothing').onsuccess = spin;
          };
          shelf.get('nothing').onsuccess = spin;
        };
      }),
  );

const pendingKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('pending')));

slowTest('twenty moves in one task survive an instant reload', async ({ visit }) => {
  const { page, shows, stored } = await visit(TUNNEL);
  const reloaded = page.waitForEvent('load');
  await page.evaluate(() => {
    for (let move = 0; move < 20; move++)
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: move % 2 ? 'ArrowRight' : 'ArrowLeft', bubbles: true }),
      );
    location.reload();
  });
  await reloaded;
  await shows('playing', 20);
  await stored('20 moves');
  await expect.poll(() => pendingKeys(page)).toEqual([]);
});

slowTest('a reload during a slow write loses nothing, and makes no copy', async ({ visit }) => {
  const { page, keys, shows, stored, newTab, menu } = await visit(TUNNEL);
  await keys('W');
  await stored('1 move');
  const other = await newTab('#/tunnel/levels');
  await holdDatabase(other.page);
  await keys('E W E');
  await page.reload();
  await shows('playing', 4);
  await keys('W');
  await other.page.evaluate('window.released = true');
  await stored('5 moves');
  await menu('Saved games');
  await expect(page.locator(part('listRow'))).toHaveCount(1);
  await expect(page.locator(part('notice'))).toHaveCount(0);
});

slowTest('two tabs keep their own games while the database is held up', async ({ visit }) => {
  const first = await visit(TUNNEL);
  await first.keys('W');
  await first.stored('1 move');
  const second = await first.newTab(TUNNEL);
  await holdDatabase(second.page);
  await second.keys('N E S');
  await first.keys('E');
  await first.says('this tab now has its own copy');
  await second.page.evaluate('window.released = true');
  await first.stored('2 moves');
  await first.stored('4 moves');
});

slowTest.for([
  ['hung', HUNG],
  ['forbidden', FORBIDDEN],
  ['full', FULL],
])('with IndexedDB %s, moves and records outlast a reload', async ([, before], { visit }) => {
  const { page, keys, shows, says, menu, click } = await visit('#/tunnel?level=1', { before });
  await keys('W N E S');
  await page.getByRole('img', { name: '3 stars of 3' }).waitFor();
  await page.evaluate((hash) => (location.hash = hash), TUNNEL);
  await shows('playing', 0);
  await keys(TWENTY_MOVES);
  await page.reload();
  await shows('playing', 20);
  await menu('Saved games');
  await says('main storage is full or forbidden');
  await click('Close');
  await menu('Levels and records');
  await says('3 of 48 stars');
});

slowTest.for([
  ['forbidden', FORBIDDEN, /The backup has 1 game/],
  ['full', FULL, /^$/],
])('with all storage %s, Saved games says so and exports what is in memory', async ([, fault, warning], { visit }) => {
  const { page, keys, menu, click, downloaded } = await visit(TUNNEL, { before: `${fault}; ${NO_LOCAL}` });
  await menu('Saved games');
  await expect(page.getByRole('dialog')).toContainText("New moves can't be saved");
  await click('Close');
  await keys('W N');
  await menu('Saved games');
  const { saves } = JSON.parse(await downloaded(() => click('Export all')));
  expect(saves).toEqual([expect.stringMatching(/\nleft\nenter\n$/)]);
  await expect(page.getByRole('alert')).toHaveText(warning);
});

slowTest('with only localStorage full, the game is stored without a warning', async ({ visit }) => {
  const { page, keys, stored } = await visit(TUNNEL, { before: NO_LOCAL });
  await keys(TWENTY_MOVES);
  await stored('20 moves');
  await expect(page.locator(part('notice'))).toHaveCount(0);
});

slowTest('the warning that a game is unsaved goes when a slow write gets through', async ({ visit }) => {
  const { page, keys, says, stored } = await visit(TUNNEL, { before: NO_LOCAL });
  await holdDatabase(page);
  await keys('W N');
  await says("can't be saved");
  await page.evaluate('window.released = true');
  await stored('2 moves');
  await expect(page.locator(part('notice'))).toHaveCount(0);
});

slowTest('persistence is asked for between games, and a refusal is told once', async ({ visit }) => {
  const before =
    'if (navigator.storage) navigator.storage.persist = async () => { window.asked = true; return false; }';
  const { page, keys, stored, says, click, downloaded } = await visit(TUNNEL, { before });
  await keys('W');
  await stored('1 move');
  expect(await page.evaluate('window.asked')).toBeUndefined();
  await page.getByRole('link', { name: 'All games' }).click();
  await says('may erase your games');
  expect(await page.evaluate('window.asked')).toBe(true);
  expect(JSON.parse(await downloaded(() => click('Back up'))).saves).toHaveLength(1);
  await page.reload();
  await click('Saved games');
  await says('may erase your games');
  await expect(page.locator(part('notice'))).toHaveCount(0);
});

slowTest('a stored log, records copy and earlier boards still open', async ({ visit }) => {
  const { page, open, shows, says, click } = await visit('#/');
  const { local } = JSON.parse(readFileSync('test/fixtures/browser-1-pending.json', 'utf8'));
  await page.evaluate((local) => void Object.assign(localStorage, local), local);
  await open('#/tunnel');
  await shows('playing', 2);
  await open('#/tunnel/levels');
  await says('3 of 48 stars');
  await open('#/caves/editor');
  await click('Size, files');
  await says('First, 1×2');
});

slowTest('with IndexedDB hung, a game from CSV files still leads to a new one', async ({ visit }) => {
  const { menu, upload, click, says } = await visit('#/knights?seed=1', { before: HUNG });
  await menu('load CSV files');
  await upload({ 'mine.csv': 'Kay,30,12,1,D8\n' });
  await says('mine.csv, 1 knight');
  await click('Start');
  await says('Kay');
  await menu('load CSV files');
  await says('mine.csv, 1 knight');
});
