import { cavesDefinition } from '../../src/games/caves/definition.js';
import { tunnelDefinition } from '../../src/games/tunnel/definition.js';
import { chooseTunnel } from '../../src/games/tunnel/rules/choice.js';
import { expect, part, slowTest, test } from '../support/browser.js';
import { file, folder, json, run } from '../support/command.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const TUNNEL_KEYS = { left: 'W', right: 'E', enter: 'N', leave: 'S' };
const keysToWin = (definition, game) =>
  definition.solver
    .solveSetup(game.setup, {})
    .plan.map((move) => TUNNEL_KEYS[move] ?? `${move[0].toLowerCase()} ${move[1]}`)
    .join(' ');

test.for([cavesDefinition, tunnelDefinition])(
  'a new player of $kind.name starts at level 1, goes on, and sees his stars',
  async (definition, { visit }) => {
    const { page, keys, says, click, menu, open, stored } = await visit('#/');
    await page.getByRole('link', { name: new RegExp(`^Play.* ${definition.kind.name}$`) }).click();
    await says(definition.levels[0].guidance);
    await keys(keysToWin(definition, definition.level(1)));
    await says('0 moves wasted');
    await stored(`won in ${definition.levels[0].par} moves`);
    await click('Next level');
    await says('Level 2');
    await menu('Levels and records');
    await page.reload();
    await expect(page.getByRole('link', { name: /^1 .* best \d+ 3 stars of 3/ })).toBeVisible();
    await says('1 won of 1 played');
    await open(`#/${definition.kind.name}`);
    await says('Level 2');
  },
);

test("the daily is that of the player's own date, and its result can be pasted", async ({ visit }) => {
  const { page, open, keys, says, click } = await visit('#/', { timezoneId: 'Pacific/Auckland', ...CLIPBOARD });
  await page.clock.setFixedTime('2027-03-01T12:00:00Z');
  await open('#/tunnel?daily');
  await says('Daily 2027-03-02');
  await keys(keysToWin(tunnelDefinition, { setup: chooseTunnel({ daily: '2027-03-02' }) }));
  await click('Share');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Underhall Tunnel 2027-03-02 ★★★/);
  await open('#/tunnel/levels');
  await says('Daily streak 1');
  await open('#/');
  await says('Streak: Tunnel 1 day');
  await expect(page.getByRole('link', { name: 'Tunnel daily 3 stars of 3' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'daily' })).toHaveText([/^Caves/, /^Tunnel/, /^Expedition/]);
});

test('home has five doors, and only the first level of Caves is bright for a newcomer', async ({ visit }) => {
  const { page, says } = await visit('#/');
  const names = ['Caves', 'Tunnel', 'Knights', 'Expedition', 'Workshop'];
  await expect(page.locator(`${part('poster')} h2`)).toHaveText(names);
  await expect(page.locator('.primary')).toHaveText(['Play level 1 caves']);
  await page.getByRole('link', { name: 'Random' }).click();
  await says('Classic 10x10');
});

test('home and the levels page show how far the player has come, and no hidden teleport', async ({ visit }) => {
  const before = () => {
    const bests = { 'caves level 1': { stars: 3, moves: 4 }, 'caves level 2': { stars: 2, moves: 9 } };
    if (location.host) localStorage['underhall/records'] ??= JSON.stringify({ underhallRecords: 1, bests });
  };
  const { page, says } = await visit('#/', { before });
  await says('Level 3, Solid Ground');
  await expect(page.getByRole('img', { name: '5 of 96 stars' })).toBeVisible();
  await page.getByRole('link', { name: 'Levels' }).click();
  await expect(page.locator('[aria-current=step]')).toContainText('Solid Ground');
  const teleportsOf = (name) => page.getByRole('link', { name }).locator('[data-kind=teleport]');
  await expect(teleportsOf('Strange Light').first()).toBeAttached();
  await page.getByRole('button', { name: 'Side passage' }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: 'False Floor' }).locator('[data-kind=treasure]')).toBeAttached();
  await expect(teleportsOf('False Floor')).toHaveCount(0);
});

test("the Expedition's door shows the rung and the fallen lords, and opens the next rung", async ({ visit }) => {
  const before = () => {
    const won = { stars: 1, moves: 200, score: 900 };
    const bests = { 'expedition lord 3': won, 'expedition fallen The Dragon Queen': won };
    if (location.host) localStorage['underhall/records'] ??= JSON.stringify({ underhallRecords: 1, bests });
  };
  const { page, says } = await visit('#/', { before });
  await expect(page.getByRole('img', { name: 'Rung 3 of 10 won. Lords fallen: The Dragon Queen' })).toBeVisible();
  await page.getByRole('link', { name: 'Play expedition' }).click();
  await says(/Rung 4/i);
});

test('home fits a small phone either way up, with stars and games under way', async ({ visit }) => {
  const before = () => {
    const bests = { 'caves level 1': { stars: 3, moves: 4 }, 'tunnel level 1': { stars: 3, moves: 4 } };
    if (!location.host) return;
    localStorage['underhall/records'] ??= JSON.stringify({ underhallRecords: 1, bests });
    localStorage['underhall/told-erasable'] = '1';
  };
  const { page, open, keys, stored, button } = await visit('#/tunnel?start=BOGPBO&goal=OOPGBB&cave=3', { before });
  await keys('W');
  await stored('1 move');
  await open('#/');
  await expect(page.getByRole('link', { name: 'Continue tunnel' })).toBeVisible();
  await expect(page.locator(part('meter'))).toHaveCount(2);
  for (const [width, height] of [
    [360, 560],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(button('Credits')).toBeInViewport({ ratio: 0.99 });
  }
});

test('a notice covers nothing, and leaves the controls on the screen', async ({ visit }) => {
  const { page, main, menu, button } = await visit('#/tunnel?level=1', {
    viewport: { width: 360, height: 640 },
    ...CLIPBOARD,
  });
  await menu('Copy a link');
  const notice = await page.locator(part('notice')).boundingBox();
  expect((await main.boundingBox()).y).toBeGreaterThanOrEqual(notice.y + notice.height);
  await expect(button('Undo')).toBeInViewport({ ratio: 1 });
});

test('records and saves go to the terminal and come back, in one file', async ({ visit }) => {
  const first = await visit('#/tunnel?level=1');
  await first.keys('W N E S');
  await first.says('0 moves wasted');
  await first.menu('Saved games');
  const [home, path] = [folder(), file('all.json', await first.downloaded(() => first.click('Export all')))];
  expect(run(['import', path], { home }).stdout).toContain('1 new game');
  expect(json(['tunnel', 'levels'], [], { home })[0].best).toEqual({ stars: 3, moves: 4 });
  run(['export', path], { home });

  const second = await visit('#/tunnel/levels');
  await second.menu('Saved games');
  await second.page.locator('input[type=file]').setInputFiles(path);
  await second.says('won in 4 moves');
  await second.says('3 of 48 stars');
});

test('the Tunnel setup tells its par as it is typed', async ({ visit }) => {
  const { page, click, says, shows } = await visit('#/tunnel/levels');
  await click('New');
  await says('Winnable. Par 12.');
  await page.getByText('Your own').click();
  await page.getByRole('textbox', { name: 'Start' }).fill('bobo');
  await says('must have the same miners');
  await page.getByRole('textbox', { name: 'Goal' }).fill('OOBB');
  await says('No safe win exists');
  await page.getByLabel('The cave holds').selectOption('2');
  await says('Winnable. Par');
  await click('Start');
  await shows('playing', 0);
});

slowTest('the editor, from an empty page to a board played and shared', async ({ visit }) => {
  const { page, cave, click, says, keys, shows, newTab, downloaded } = await visit('#/caves/editor', CLIPBOARD);
  const paint = async (brush, from, to = from) => {
    await click(new RegExp(`^${brush}$`));
    await page.mouse.move(...(await cave(...from, 6)));
    await page.mouse.down();
    await page.mouse.move(...(await cave(...to, 6)), { steps: 12 });
    await page.mouse.up();
  };
  await says('This board has no Adventurer');
  await paint('Adventurer', [0, 0]);
  await paint('Treasure', [0, 2]);
  await says('Winnable. Par 2.');
  await paint('Rock', [0, 1], [5, 1]);
  await says('No safe win exists');
  await page.reload();
  await click('Undo');
  await says('Winnable. Par 2.');
  await click('Redo');
  await keys('S S m');
  await says('Winnable. Par 5.');

  await click('Size, files');
  await page.getByLabel('Title').fill('My wall');
  await page.getByRole('combobox', { name: 'Rows' }).selectOption('2');
  expect(await downloaded(() => click('Export'))).toBe('; My wall\nA#$...\nM#....\n');
  await click('Close', 'Share');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await click('Play');
  await says('My wall');
  await keys('m E N S a E E');
  await shows('won', 5);
  await (await newTab(link.slice(link.indexOf('#')))).says('My wall');
});

test('the editor imports a board file, and names the line of a bad one', async ({ visit }) => {
  const { click, upload, says } = await visit('#/caves/editor');
  await click('Size, files');
  await upload({ 'bad.txt': 'A..\n.x.\n..$' });
  await says('bad.txt, line 2, column 2');
  await upload({ 'good.txt': '; Lent\nA?$' });
  await says('Lent');
  await says('Par 2');
});

test('a player who leaves the moment he wins still gets his stars', async ({ visit }) => {
  const { keys, says, menu } = await visit('#/tunnel?level=1');
  await keys('W N E S Enter');
  await says('Level 2');
  await menu('Levels and records');
  await says('3 of 48 stars');
});
