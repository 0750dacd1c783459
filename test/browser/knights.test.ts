import { expect, test } from '../support/browser.js';
import { json } from '../support/command.js';

const ROSTER = 'Name;HP;Armour;Hit;Die\n<b>Kay</b>;500;0;20;d8\nSégurant;400;0;20;d6\n';
const DATA = 'MOB,Newt,9,0,20,D4\nFORTUNE,Omen,5,1,1,-\n';

test('a quest from uploaded files, and the roster downloaded with its XP', async ({ visit }) => {
  const { page, menu, upload, click, says, shows, downloaded } = await visit('#/knights?seed=1');
  await menu('load CSV files');
  await upload({ 'mine.csv': `${ROSTER}Bors;many;1;1;d4\n` });
  await expect(page.getByRole('alert')).toContainText('mine.csv, line 4, column 2: the health must be a whole number');
  await upload({ 'beasts.csv': DATA, 'mine.csv': ROSTER });
  await says('mine.csv, 2 knights');
  await click('Start', '<b>Kay</b>');
  await says('100% to win');
  await click('Set out');
  await says('+5 health');
  await click('To battle');
  await says('<b>Kay</b> fells Newt');
  await click('Go on');
  await says('2 XP, on a quest');
  await page.reload();
  await shows('quest');
  await click('Turn home');
  await shows('camp');
  expect(await downloaded(() => menu('Download the roster'))).toBe(
    '\ufeff<b>Kay</b>,500,0,20,D8,2\nSégurant,400,0,20,D6,0\n',
  );
});

test('files can be dropped on the page', async ({ visit }) => {
  const { page, main, says } = await visit('#/knights?seed=1');
  await page.waitForTimeout(300);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.csv'));
    return transfer;
  }, DATA);
  await main.dispatchEvent('drop', { dataTransfer });
  await says('dropped.csv, 1 monster, 1 fortune');
});

test('the roster is searched and sorted, and the party is charted', async ({ visit }) => {
  const { page, click } = await visit('#/knights?seed=1');
  const names = page.locator('.roster .name');
  await page.getByLabel('Sort by').selectOption('Armor');
  await expect(names.first()).toHaveText('Isaura Brightshield');
  await page.getByLabel('Search').fill('THE O');
  await expect(names).toHaveText(['Leofric the Old', 'Dunstan the Ox']);
  await click('Dunstan');
  await expect(page.locator('.chart li')).toHaveCount(16);
  await expect(page.locator('.chart li').last()).toContainText('100%');
});

test('a seed gives the quest that it gives in the terminal', async ({ visit }) => {
  const { click, keys, page } = await visit('#/knights?seed=7');
  await click('Aldith', 'Bram');
  await keys('Space Space Space');
  const { message } = json(['knights', '--seed', '7'], ['set active 1', 'set active 2', 'quest']).at(-1);
  await expect(page.locator('.ending')).toBeVisible();
  expect((await page.locator('.log p').allTextContents()).join(' ')).toBe(
    message.slice(message.indexOf('The party meets')),
  );
});
