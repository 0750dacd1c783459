import { wayFor } from '../../src/expedition/floor/way.js';
import { cavesOf } from '../../src/expedition/rules/outlook.js';
import { expect, PHONE, part, slowTest, test } from '../support/browser.js';
import { carefulDescent, firstRules, visitFirstRules } from '../support/descent.js';

const ARROWS = { left: 'W', right: 'E', enter: 'N', leave: 'S' };

slowTest('a whole descent is played from the home page, through a reload, and its score is kept', async ({ visit }) => {
  const { page, open, keys, says, shows, click, button } = await visit('#/');
  await open('#/expedition?seed=ash&lord=1');
  await says('Take four knights, front first');
  const turns = carefulDescent({ seed: 'ash', lord: 1 });
  for (const [index, { move, after, fought }] of turns.entries()) {
    const [word, first, second] = move.split(' ');
    if (second) {
      await page
        .locator(part('option'))
        .nth(first - 1)
        .press('Enter');
      await page
        .locator(`${part('choice')} ${part('companion')}`)
        .nth(second - 1)
        .press('Enter');
    } else if (word === 'pass') await button('Leave the cards').press('Enter');
    else await keys(first ?? ARROWS[word] ?? (word === 'fight' ? 'Enter' : `${word[0].toLowerCase()} ${word[1]}`));
    if (await page.getByRole('dialog').isVisible()) await keys('Enter');
    if (fought) {
      await expect(page.locator('[class*=_ranks_]')).toBeVisible();
      await keys('Escape');
    }
    if (index === 60) await page.reload();
    if (fought || second || index === 60) await shows(after.status, after.moves);
  }
  await says('has fallen');
  await click('On to lord 2');
  await says(`lord 1: ${turns.at(-1).after.score.toLocaleString('en')}, won`);
});

test("pointing at a cave shows its price, and only the question's own button enters a lair", async ({ visit }) => {
  const turns = carefulDescent({ seed: 'oak', lord: 1 }, 5, firstRules);
  const muster = turns.slice(0, 4).map(({ move }) => move.at(-1));
  const { at } = turns[4].before.lairs.find(({ sign }) => sign === 'Y');
  const { length: steps } = wayFor(cavesOf(turns[4].before), 'A', at);
  const { page, keys, cave, shows, click, says } = await visitFirstRules(
    visit,
    { seed: 'oak', lord: 1 },
    { hasTouch: true },
  );
  await keys(muster.join(' '));
  await shows('floor', 4);
  const point = await cave(at.row, at.column, 7);
  await page.touchscreen.tap(...point);
  await expect(page.locator(part('price'))).toHaveText(`−${steps} oil`);
  await expect(page.locator(part('trail'))).toHaveCount(steps - 1);
  await expect(page.locator(part('pointed'))).toContainText('risk of a fall');
  await shows('floor', 4);
  await expect(page.getByRole('dialog')).toContainText(`${steps} steps`);
  await click('Not now', 'Walk to the 2 XP lair');
  await shows('floor', 4);
  await click('Enter the lair');
  await expect(page.locator('[class*=_ranks_]')).toBeVisible();
  await shows('floor', 4 + steps);
  await page.reload();
  await says('Victory in');
});

test('a drag on the floor is no step, and after a reload Undo takes back a whole walk', async ({ visit }) => {
  const { page, keys, cave, shows, click, button } = await visitFirstRules(visit, { seed: 'elm' }, PHONE);
  await keys('1 2 3 4');
  await shows('floor', 4);
  await expect(page.locator(`${part('mainView')} .stage`)).toHaveCSS('touch-action', 'manipulation');
  await page.mouse.move(...(await cave(3, 4, 7)));
  await page.mouse.down();
  await page.mouse.move(...(await cave(3, 1, 7)));
  await page.mouse.up();
  await shows('floor', 4);
  const [, , , , { before }] = carefulDescent({ seed: 'elm' }, 5, firstRules);
  const { length: steps } = wayFor(cavesOf(before), 'A', { row: 2, column: 6 });
  await page.touchscreen.tap(...(await cave(2, 6, 7)));
  await click(/^Walk$/);
  await shows('floor', 4 + steps);
  await click('Miner');
  await page.reload();
  await shows('floor', 4 + steps);
  await expect(button('Miner')).toHaveAttribute('aria-pressed', 'true');
  await click('Undo');
  await shows('floor', 4);
});

test('a held Enter or a tap that comes with the question does not answer it', async ({ visit }) => {
  const { page, keys, button, shows } = await visitFirstRules(visit, { seed: 'oak' });
  await keys('1 2 3 4');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button('Detour').focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByRole('dialog')).toContainText('every knight loses 4 health');
  await button('Take the detour').click({ force: true });
  await shows('floor', 4);
  await keys('Enter');
  await shows('tunnel', 5);
});

test('in a tunnel, a click swaps two knights, and the miner leads the way to that order', async ({ visit }) => {
  const { page, keys, click, says, shows } = await visitFirstRules(visit, { seed: 'oak' });
  await keys('5 6 1 4');
  await click('Detour', 'Take the detour');
  const costs = (await page.locator(part('orderForecast')).textContent()).match(/\d+/g).map(Number);
  await click('All orders');
  await expect(page.locator(`${part('priceList')} small`).last()).toHaveText(/^−\d+$/);
  await click(`1234 −${costs[0] + costs[1] + costs[2]}`);
  await page.getByRole('button', { name: 'Swap 2 and 1' }).click({ delay: 200 });
  await page.reload();
  await click('Follow the miner: 2 oil');
  await shows('floor', 6);
  await says('the order is now Perrin, Maud, Aldith and Joren');
});

test('L answers while the mouse rests on a cave, and ? gives the help', async ({ visit }) => {
  const { at } = carefulDescent({ seed: 'oak', lord: 1 }, 5)[4].before.lairs[0];
  const { page, keys, cave, shows, says } = await visit('#/expedition?seed=oak&lord=1');
  await keys('5 6 1 4');
  await shows('floor', 4);
  await page.mouse.move(...(await cave(at.row, at.column, 7)));
  await says('This lair gives');
  await keys('l');
  await expect(page.locator('.message')).not.toContainText('This lair gives');
  await keys('?');
  await expect(page.getByRole('dialog')).toContainText('How to play');
});

test('the next descent keeps the CSV files, also after a reload', async ({ visit }) => {
  const { page, menu, upload, click, says } = await visit('#/expedition?seed=oak');
  const dialog = page.getByRole('dialog');
  await menu('New descent');
  await upload({ 'mine.csv': [1, 2, 3, 4, 5, 6].map((number) => `Kay ${number},30,12,1,D8\n`).join('') });
  await says('mine.csv');
  await click('Start');
  await says('Kay 1');
  await menu('New descent');
  await expect(dialog).toContainText('mine.csv');
  await click('Remove mine.csv');
  await expect(dialog).toContainText('Your own CSV files');
  await page.reload();
  await menu('New descent');
  await expect(dialog.getByRole('button', { name: 'Remove mine.csv' })).toBeVisible();
});

test('all unknown traits are reported as soon as their file is chosen', async ({ visit }) => {
  const { page, menu, upload } = await visit('#/expedition?seed=oak');
  await menu('New descent');
  await upload({ 'mine.csv': 'Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,Sheild\nKay,30,12,1,D8,bwo\n' });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    /mine.csv, line 2: .* mean Shield\?mine.csv, line 3: .* mean Bow\?/,
  );
  await expect(page.getByRole('button', { name: 'Start' })).toBeDisabled();
});
