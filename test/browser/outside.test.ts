// What comes from outside the app: dropped files, chat programs, the printer, and the browser's own settings.
import { readdirSync, readFileSync } from 'node:fs';
import { Expedition } from '../../src/expedition/index.js';
import { Session } from '../../src/index.js';
import { expect, part, test } from '../support/browser.js';
import { quickSample } from '../support/sample.js';

const BOARD = { 'lane.txt': '; Lane 1, 2 and 3\nA..$\n' };
const ROSTER = [1, 2, 3, 4, 5, 6].map((number) => `Kay ${number},30,12,1,D8\n`).join('');
const PAGES = ['#/', '#/caves?level=1', '#/tunnel?level=1', '#/knights?seed=1', '#/expedition?seed=oak', '#/nowhere'];

test.for(quickSample(PAGES, 3, 2))(
  'a board, a roster and a save that are dropped on %s all open',
  async (route, { visit }) => {
    const { open, drop, says, shows, main } = await visit(route);
    await drop(BOARD);
    await expect(main).toContainText('Lane 1, 2 and 3');
    await shows('playing', 0);
    await open(route);
    await drop({ 'mine.txt': ROSTER });
    await says(route.includes('expedition') ? /New descent.*mine\.txt/ : 'mine.txt, 6 knights');
    await open(route);
    await drop({ 'game.save': new Session(Expedition.start({ seed: 'dropped' })).save() });
    await says('seed dropped');
  },
);

test('a board that is dropped on the editor is edited, even before it has a treasure', async ({ visit }) => {
  const { drop, says, shows } = await visit('#/caves/editor');
  await drop({ 'start.txt': '; Only a start\nA..\n' });
  await says('Only a start');
  await shows('editing');
  await drop({ 'bad.txt': 'A.%$\n' });
  await says('bad.txt, line 1');
});

test('a dropped backup is imported, and any other file is refused with the game left on screen', async ({ visit }) => {
  const { drop, says, shows, keys, downloaded, menu, click } = await visit('#/caves?board=A..x');
  await drop({ 'backup.json': await downloaded(() => menu('Saved games').then(() => click('Export all'))) });
  await says('Imported');
  const tunnel = await visit('#/tunnel?blue=2&orange=1');
  await tunnel.drop({ 'letter.txt': 'Dear Kay' });
  await tunnel.says('letter.txt is not a saved game');
  await tunnel.drop({ 'torn.save': '{"underhall":1,"ga' });
  await tunnel.says('the save is damaged');
  await tunnel.keys('Escape W');
  await tunnel.shows('playing', 1);
  await keys('Escape E');
  await shows('playing', 1);
});

test.for(
  quickSample(
    [
      ['caves', 'oak.', 'oak%2E'],
      ['tunnel', 'oak-', 'oak%2D'],
      ['knights', '*oak*', '%2Aoak%2A'],
      ['expedition', '_oak_', '%5Foak%5F'],
    ],
    4,
  ),
)(
  'a link to %s keeps the seed %s whole, and its older spelling opens the same game',
  async ([game, seed, escaped], { visit }) => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page, menu, says, open } = await visit(`#/${game}?seed=${seed}`, { permissions });
    await menu(/^Copy (a )?link/);
    await says('Link copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link.split('seed=')[1]).toBe(escaped);
    expect(page.url()).toBe(link);
    await open(new URL(link).hash);
    await expect(page.locator(`${part('heading')} p`)).toContainText(seed);
  },
);

test('audio that the browser has suspended plays again at the next move', async ({ visit }) => {
  function watchAudio() {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.audio = this.context;
      window.stateAtLastSound = this.context.state;
      start.call(this);
    };
  }
  const { page, keys } = await visit('#/caves?board=A..x', { before: watchAudio });
  const hearsAMove = () =>
    expect(async () => {
      await keys('E W');
      expect(await page.evaluate('window.stateAtLastSound')).toBe('running');
    }).toPass({ timeout: 20_000 });
  await hearsAMove();
  await page.waitForTimeout(500);
  await page.evaluate('audio.suspend().then(() => delete window.stateAtLastSound)');
  await hearsAMove();
});

test('the dark theme is printed light, and dark-mode tools are told to keep off', async ({ visit }) => {
  const { page } = await visit('#/caves?level=1', { colorScheme: 'dark' });
  await expect(page.locator('meta[name=darkreader-lock]')).toBeAttached();
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(239, 231, 214)');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(51, 39, 26)');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light only');
});

test('the built styles use nothing that the oldest supported browsers would drop', () => {
  const sheets = readdirSync('dist/web/assets').filter((name) => name.endsWith('.css'));
  const styles = sheets.map((name) => readFileSync(`dist/web/assets/${name}`, 'utf8')).join('');
  expect(styles.match(/[a-z-]+:(un)?safe |light-dark\(|subgrid|@starting-style|@scope/g)).toBeNull();
});
