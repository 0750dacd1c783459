import { CAVES_LEVELS } from '../../src/games/caves/levels.js';
import { assignment as caves } from '../../src/workshop/assignments/caves/index.js';
import { assignment as knights } from '../../src/workshop/assignments/knights/index.js';
import { assignment as tunnel } from '../../src/workshop/assignments/tunnel/index.js';
import { violations } from '../support/axe.js';
import { expect, part, slowTest, test } from '../support/browser.js';
import { student } from '../support/student.js';
import { edited } from '../support/workshop.js';

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const ENTER = 'enterCave(): boolean {';
const tunnelThat = (code) => edited(tunnel.model, ['mine-tunnel.ts', ENTER, `${ENTER} ${code}`])['mine-tunnel.ts'];

/** Opens an assignment, and makes these files the work. */
async function writing(visit, assignment, files, options = {}) {
  const tab = student(await visit(`#/workshop/${assignment.name}`, { ...LAPTOP, ...options }));
  const game = tab.page.getByRole('region', { name: 'Your game' });
  await expect(game).toContainText(`Your game waits for ${assignment.files[0]}`);
  await tab.drop(files);
  await tab.click('Make it my work', 'Dismiss');
  return {
    ...tab,
    game,
    scene: tab.page.getByRole('region', { name: 'The mistake' }),
    made: (moves) => expect(game.locator('[data-moves]')).toHaveAttribute('data-moves', String(moves)),
  };
}

test('a mistake is shown as a scene and in the game, and a throw loses nothing', async ({ visit }) => {
  const files = { ...tunnel.starter, 'mine-tunnel.ts': tunnelThat('this.#moves++; console.log("<b>in</b>");') };
  const { game, scene, made, play, click, keys, write, editor } = await writing(visit, tunnel, files);
  await expect(scene.getByRole('figure', { name: 'Yours' })).toContainText('Moves: 3.');
  await expect(scene.getByRole('img').first()).toHaveAccessibleName(/Cave: "O"\. Moves: 2\./);
  await scene.getByRole('slider').press('ArrowLeft');
  await expect(scene).toContainText('2 of 3');
  await expect(scene).not.toContainText('Moves:');

  await play();
  await keys('W N');
  await made(3);
  await expect(game.getByRole('log')).toContainText('<b>in</b>');
  await editor.press('ArrowRight');
  await write('mine-tunnel.ts', tunnelThat('throw new Error("Oops");'));
  await game.getByRole('button', { name: 'Go to mine-tunnel.ts' }).click();
  await expect(editor).toBeFocused();
  await made(3);
  await write('mine-tunnel.ts', tunnel.model['mine-tunnel.ts']);
  await made(2);
  await click('Undo');
  await made(1);
});

slowTest('one endless built-in call stops only the worker, and the game goes on', async ({ visit }) => {
  const stall = 'if (this.#queue === "BBOO" && this.#moves === 2) for (;;) Array(2 ** 32 - 1).indexOf(1);';
  const { page, game, made, play, keys, write } = await writing(visit, tunnel, tunnel.model);
  await play();
  await keys('W');
  await made(1);
  await write('mine-tunnel.ts', tunnelThat(stall));
  await game.getByRole('button', { name: 'Right' }).click();
  await expect(game.getByRole('log')).toContainText('did not answer');
  await made(1);
  await write('mine-tunnel.ts', tunnel.model['mine-tunnel.ts']);
  // The checker is stuck in the same call. When its watchdog has stopped it, the mended code is checked and played.
  await expect(game.getByRole('log')).not.toContainText('did not answer');
  await game.getByRole('button', { name: 'Enter' }).click();
  await made(2);

  await game.getByText('Your menu').click();
  await page.getByLabel('Command').fill('5');
  await keys('Enter');
  await expect(game).toContainText('Your code has ended the game.');
});

slowTest('Caves is played by taps and keys, offline too, with its mistakes on show', async ({ visit }) => {
  const files = edited(caves.model, ['character.ts', 'this.#location.setOccupied(false);', '']);
  const options = { serviceWorkers: 'allow' };
  const { page, context, game, scene, made, click, keys } = await writing(visit, caves, files, options);
  await expect(scene).toContainText('says it is occupied');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForLoadState('networkidle');
  await context.setOffline(true);
  await page.reload();
  await page.getByRole('tab', { name: /^character.ts/ }).click();
  await expect(scene).toContainText('says it is occupied');

  await click('Play your game');
  await game.getByLabel('Kind of game').selectOption('Level 1');
  await made(0);
  await game.getByRole('application').focus();
  await keys('N S');
  await made(1);
  await expect(game.getByRole('status')).toHaveClass(/refusal/);
  await click('Restart');
  await made(0);
  const { x, y, width, height } = await game.locator(part('board')).boundingBox();
  const [{ board }] = CAVES_LEVELS;
  const row = board.findIndex((signs) => signs.includes('$'));
  const column = board[row].indexOf('$');
  await page.mouse.click(x + ((column + 0.5) * width) / board[0].length, y + ((row + 0.5) * height) / board.length);
  await expect(game).toContainText('Won, with your own classes');
});

slowTest('one game of Knights is shown through our scene and through his view', async ({ visit }) => {
  const { page, game, click, keys, shows, downloaded } = await writing(visit, knights, knights.model);
  await click('Play your game', 'Aldith', 'Save');
  expect(await downloaded(() => click('Download saved-knights.csv'))).toContain('Aldith the Steady,38');
  await click('Quest', 'To battle');
  await expect(game.getByRole('list', { name: 'Knights' })).toContainText('Aldith');
  await click('Skip', 'Back to camp');
  await expect(game.getByRole('button', { name: 'Bram' })).toHaveAttribute('aria-pressed', 'false');
  await game.getByText('Your ConsoleView').click();
  await expect(game.getByRole('log', { name: 'Console' })).toContainText(/> quest.*Aldith the Steady attacks/s);
  await page.getByLabel('Command').fill('set active bram');
  await keys('Enter');
  await game.getByText('Our scene').click();
  await expect(game.getByRole('button', { name: 'Bram' })).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await shows('passed');
  await expect(game.getByRole('button', { name: 'Bram' })).toHaveAttribute('aria-pressed', 'true');
});

slowTest('the game waits for the first file that does not pass, and a loss gets a plaque', async ({ visit }) => {
  const broken = edited(caves.model, ['cave.ts', 'return this.#row;', 'return 99;'])['cave.ts'];
  const { game, checks, write, click, keys } = await writing(visit, caves, { ...caves.starter, 'cave.ts': broken });
  await expect(checks).toContainText('99');
  await expect(game).toContainText('Your game waits for cave.ts');
  for (const [name, text] of Object.entries(caves.model)) await write(name, text);
  await write('extra.ts', caves.starter['extra.ts'].replace("'A..#..'", "'AO.#..'"));
  await click('Play your game');
  await expect(game).toContainText('My first board');
  await game.getByRole('application').focus();
  await keys('E');
  await expect(game).toContainText('You have lost');
});

const MISTAKES = {
  caves: [caves, ['adventurer.ts', 'to.isOccupied() || ', ''], []],
  tunnel: [tunnel, ['mine-tunnel.ts', ENTER, `${ENTER} this.#moves++;`], ['Larger']],
  knights: [knights, ['combat-engine.ts', 'addXP(1)', 'addXP(2)'], ['Aldith', 'Quest', 'To battle', 'Skip']],
};

slowTest.for([
  ['caves', 'dark', 360, 560],
  ['tunnel', 'light', 768, 1024],
  ['knights', 'light', 1366, 768],
  ['knights', 'dark', 360, 560],
])(
  'axe finds nothing in the scene or the game of %s, %s, at %i×%i',
  async ([name, colorScheme, ...size], { visit }) => {
    const [assignment, mistake, buttons] = MISTAKES[name];
    const options = { colorScheme, viewport: { width: size[0], height: size[1] } };
    const { page, scene, click, tap, file } = await writing(
      visit,
      assignment,
      edited(assignment.model, mistake),
      options,
    );
    await tap(file(mistake[0]));
    await expect(scene).toBeVisible();
    for (const button of ['Play your game', ...buttons]) {
      await click(button);
      expect(await violations(page), button).toEqual([]);
    }
  },
);
