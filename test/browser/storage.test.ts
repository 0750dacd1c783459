import { readFileSync } from 'node:fs';
import { expect, slowTest, test } from '../support/browser.js';
import { file, folder, json, run } from '../support/command.js';
import { quickSample } from '../support/sample.js';

const TUNNEL = '#/tunnel?blue=4&orange=3';

test('a reload, or a closed tab, goes on where the player was', async ({ visit }) => {
  const first = await visit('#/caves?board=Ah..x');
  await first.keys('E E');
  await first.stored('2 moves');
  await first.keys('u');
  await first.stored('1 move');
  await first.page.reload();
  await first.shows('playing', 1);
  await first.keys('r');
  await first.stored('2 moves');
  await first.page.close();
  const second = await first.newTab('#/');
  await second.page.getByRole('link', { name: 'Continue caves' }).click();
  await second.shows('playing', 2);
});

test('a new game or an opened link destroys no unfinished one', async ({ visit }) => {
  const { keys, open, stored, shows, menu, click } = await visit(TUNNEL);
  await keys('W N');
  await stored('2 moves');
  await open('#/tunnel?blue=2&orange=2');
  await keys('E');
  await stored('1 move');
  await open(TUNNEL);
  await shows('playing', 2);
  await menu('Saved games');
  await click(/^Tunnel: 2 blue/);
  await shows('playing', 1);
});

test('two tabs on one game each keep their own', async ({ visit }) => {
  const first = await visit(TUNNEL);
  await first.keys('W');
  await first.stored('1 move');
  const second = await first.newTab(TUNNEL);
  await second.keys('N E S');
  await second.stored('4 moves');
  await first.keys('E');
  await first.says('this tab now has its own copy');
  await first.stored('2 moves');
  for (const [tab, moves] of [
    [first, 2],
    [second, 4],
  ]) {
    await tab.page.reload();
    await tab.shows('playing', moves);
  }
});

test('a save goes to the terminal and comes back', async ({ visit }) => {
  const { keys, menu, downloaded, upload, shows, page } = await visit(TUNNEL);
  await keys('W N');
  const path = file('game.save', await downloaded(() => menu('Download this game')));
  expect(json(['tunnel', '--save', path], ['right']).at(-1)).toMatchObject({ moves: 3, cave: 'O' });
  await menu('Saved games');
  await upload({ 'bad.save': `${readFileSync(path, 'utf8')}dance\n` });
  await expect(page.getByRole('alert')).toContainText('bad.save, line 5: the save is damaged');
  await upload({ 'game.save': readFileSync(path, 'utf8') });
  await shows('playing', 3);
});

test.for([
  [
    'forbidden',
    "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError'); } })",
  ],
  ['full', "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }"],
])('with storage %s the game plays on, and says that it cannot save', async ([, fault], { visit }) => {
  const before = `${fault}; Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); }`;
  const { keys, says, shows } = await visit('#/tunnel?blue=1&orange=1', { before });
  await keys('W');
  await says("can't be saved");
  await keys('N E S');
  await shows('won', 4);
});

test('offline, every game opens and hints still come', async ({ visit }) => {
  const { page, context, open, keys, says, shows } = await visit('#/', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await open('#/knights');
  await shows('camp');
  await open(TUNNEL);
  await keys('h');
  await says('trip through the cave');
  await open('#/caves?preset=deep&daily');
  await says('Deep daily');
});

slowTest('an update of the offline copy waits, and the game goes on', async ({ visit }) => {
  const { page, keys, shows } = await visit(TUNNEL, { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await keys('W');
  const state = await page.evaluate(async () => {
    window.undisturbed = true;
    const registration = await navigator.serviceWorker.register('./sw.js?next-release');
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === 'installing') await new Promise((resolve) => setTimeout(resolve, 50));
    await new Promise((resolve) => setTimeout(resolve, 300));
    return worker.state;
  });
  await keys('N');
  await shows('playing', 2);
  expect(state).toBe('installed');
  expect(await page.evaluate('undisturbed')).toBe(true);
});

test.for(
  quickSample(
    [
      ['#/caves?preset=brutal', 'preset must be easy, classic, hard or deep'],
      ['#/caves?size=99x99', 'from 4x4 to 40x40'],
      ['#/caves?board=A.-.', 'this row has 1 cave'],
      ['#/tunnel?blue=seven', 'must be a whole number'],
      ['#/tunnel?start=BO', 'both a start and a goal'],
      ['#/%E0%A4%A', 'There is nothing at'],
    ],
    3,
  ),
)('%s gets its cause and a way on', async ([link, cause], { visit }) => {
  const { page } = await visit(link);
  await expect(page.getByRole('alert')).toContainText(cause);
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page.getByRole('heading', { name: 'Underhall' })).toBeVisible();
});

function storeFixture(page, name) {
  return page.evaluate(
    async ({ shelf, local }) => {
      Object.assign(localStorage, local);
      const database = await new Promise(
        (resolve) => (indexedDB.open('underhall').onsuccess = ({ target }) => resolve(target.result)),
      );
      const transaction = database.transaction('shelf', 'readwrite');
      for (const [key, value] of Object.entries(shelf)) transaction.objectStore('shelf').put(value, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    JSON.parse(readFileSync(`test/fixtures/${name}`, 'utf8')),
  );
}

slowTest('a stored descent, an unscored win and a backup with a draft still open', async ({ visit }) => {
  const { page, open, shows, says, menu, upload } = await visit('#/tunnel/levels');
  await storeFixture(page, 'browser-1-expedition.json');
  await open('#/expedition');
  await shows('floor', 98);
  await open('#/tunnel/levels');
  await says('3 of 48 stars');
  await open('#/caves/editor');
  await menu('Saved games');
  await upload({ 'backup.json': readFileSync('test/fixtures/backup-1-draft.json', 'utf8') });
  await says('Its boards are in the Caves editor');
  await says('Winnable. Par 2.');
});

test('what the first release stored in a browser still opens', async ({ visit }) => {
  const { page, open, shows, says } = await visit('#/tunnel/levels');
  await storeFixture(page, 'browser-1.json');
  await open('#/tunnel');
  await shows('playing', 3);
  await open('#/tunnel/levels');
  await says('3 of 48 stars');
  await open('#/caves/editor');
  await says('Winnable. Par 1.');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

/** The fixture's player won 33 boards of a set, and 1 XP for each of four knights. */
slowTest('wins and XP that were kept only in saves outlast those saves', async ({ visit }) => {
  const { page, open, click, menu, says, shows, keys, stored, downloaded } = await visit('#/tunnel/levels');
  await storeFixture(page, 'browser-1-set-and-xp.json');
  await open('#/knights?seed=yew');
  await says('Aldith the Steady 1 XP');
  await click('Aldith', 'Bram', 'Cerys', 'Dunstan', 'Set out');
  await stored('8 XP, on a quest');
  await open('#/knights?seed=oak');
  await says('Aldith the Steady 2 XP');
  for (const board of ['Ax-..', 'Ax.-...', 'Ax..-....']) {
    await open(`#/caves?board=${board}&title=Later`);
    await keys('E');
    await shows('won');
  }
  await menu('Saved games');
  const backup = file('backup.json', await downloaded(() => click('Export all')));
  const saves = JSON.parse(readFileSync(backup, 'utf8')).saves.join();
  expect([4, 33].map((lane) => saves.includes(`"title":"Lane ${lane}","board"`))).toEqual([false, true]);
  const lanes = json(['review', backup]).filter(({ puzzle }) => puzzle.startsWith('Lane'));
  expect(lanes.map(({ result, stars }) => `${result} ${stars}`)).toEqual([
    ...Array(2).fill('recorded 3'),
    ...Array(31).fill('won 3'),
  ]);
  const home = folder();
  run(['import', backup], { home });
  expect(json(['knights', 'check'], [], { home })[0].knights[0].xp).toBe(2);
});
