import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, slowTest, test } from '../support/browser.js';
import { file, folder, json } from '../support/command.js';

const ROSTER = 'Name;HP;Armour;Hit;Die\n<b>Kay</b>;500;0;20;d8\nSégurant;400;0;20;d6\n';
const DATA = 'MOB,Newt,9,0,20,D4\nFORTUNE,Omen,5,1,1,-\n';

test('a quest from uploaded files, and the roster downloaded with its XP', async ({ visit }) => {
  const { page, menu, upload, click, says, shows, stored, downloaded } = await visit('#/knights?seed=1');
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
  await stored('2 XP, on a quest');
  await page.reload();
  await shows('quest');
  await says('<b>Kay</b> fells Newt');
  await click('Turn home');
  await shows('camp');
  expect(await downloaded(() => menu('Download the roster'))).toBe(
    '\ufeffName;HP;Armour;Hit;Die;XP\n<b>Kay</b>;500;0;20;d8;2\nSégurant;400;0;20;d6;0\n',
  );
});

test('files can be dropped on the page', async ({ visit }) => {
  const { drop, shows, says } = await visit('#/knights?seed=1');
  await shows('camp');
  await drop({ 'dropped.csv': DATA });
  await says('dropped.csv, 1 monster, 1 fortune');
});

test('the roster is searched and sorted, and the party is charted', async ({ visit }) => {
  const { page, click } = await visit('#/knights?seed=1');
  const names = page.locator('[class*=_roster_] [class*=_name_]');
  await page.getByLabel('Sort by').selectOption('Armor');
  await expect(names.first()).toHaveText('Isaura Brightshield');
  await page.getByLabel('Search').fill('THE O');
  await expect(names).toHaveText(['Leofric the Old', 'Dunstan the Ox']);
  await click('Dunstan');
  await expect(page.locator('[class*=_chart_] li')).toHaveCount(16);
  await expect(page.locator('[class*=_chart_] li').last()).toContainText('100%');
});

test('a seed gives the quest that it gives in the terminal', async ({ visit }) => {
  const { click, keys, page } = await visit('#/knights?seed=7');
  await click('Aldith', 'Bram');
  await keys('Space Space Space');
  const { message } = json(['knights', '--seed', '7'], ['set active 1', 'set active 2', 'quest']).at(-1);
  await expect(page.locator('[class*=_ribbon_]')).toBeVisible();
  expect((await page.locator('[class*=_log_] p').allTextContents()).join(' ')).toBe(
    message.slice(message.indexOf('The party meets')),
  );
});

async function startWith({ menu, upload, says, click, page }, files, rules = 'Classic quests') {
  await menu('load CSV files');
  await upload(files);
  await says(`${Object.keys(files).at(-1)}, `);
  await page.getByText(rules, { exact: true }).click();
  await click('Start');
  await expect(page.locator('dialog')).toBeHidden();
}

slowTest('a reload shows a defeat again, until the player has gone back to camp', async ({ visit }) => {
  const tab = await visit('#/knights?seed=1');
  const { page, click, keys, says, stored } = tab;
  await startWith(tab, { 'weak.csv': 'Page,1,0,-50,D4\n', 'beasts.csv': DATA });
  await click('Page');
  await keys('Space Space Space');
  await says('Newt strikes down Page');
  await stored('0 XP');
  await page.reload();
  await expect(page.locator('[class*=_ribbon_]')).toHaveText('defeat');
  await says('Newt strikes down Page');
  await click('Back to camp');
  await page.reload();
  await says('Pick up to four knights');
});

test('y and n wait for the question', async ({ visit }) => {
  const tab = await visit('#/knights?seed=1');
  const { click, keys, says, shows } = tab;
  await startWith(tab, { 'mine.csv': ROSTER, 'beasts.csv': DATA });
  await click('Kay', 'Set out');
  await keys('y n');
  await says('The battle is not over');
  await click('To battle');
  await says('1 XP, on a quest');
  await keys('n');
  await shows('camp');
});

slowTest('a file that cannot be read replaces nothing, and a chosen one can be removed', async ({ visit }) => {
  const { page, menu, upload, says, click } = await visit('#/knights?seed=1');
  await menu('load CSV files');
  await upload({ 'mine.csv': Buffer.from(ROSTER, 'latin1') });
  await says('"CSV UTF-8"');
  await says('Roster: built in');
  await upload({ 'mine.csv': ROSTER });
  await upload({ 'beasts.csv': DATA.replaceAll(',', '|') });
  await expect(page.getByRole('alert')).toContainText('beasts.csv is not used');
  await says('Roster: mine.csv, 2 knights');
  await click('Remove mine.csv');
  await says('Roster: built in');
});

test("a new campaign keeps the player's files, whole, after a reload", async ({ visit }) => {
  const tab = await visit('#/knights?seed=1');
  const { page, click, says } = tab;
  const roster = Array.from({ length: 30 }, (_, n) => `Pupil ${n},30,14,1,D8\n`).join('');
  await startWith(tab, { 'class.csv': roster, 'beasts.csv': DATA }, 'Campaign');
  await page.reload();
  await click('Fair difficulty');
  await says('Roster: class.csv, 30 knights');
  await says('Game data: beasts.csv, 1 monster');
  await page.getByText('Grim').click();
  await click('Start');
  await says('Grim difficulty');
  await expect(page.locator('[class*=_roster_] [class*=_name_]').first()).toContainText('Pupil');
});

slowTest('two files of one name each stay with their own game', async ({ visit }) => {
  const tab = await visit('#/knights?seed=1');
  const { page, menu, says, upload, click } = tab;
  await startWith(tab, { 'class.csv': ROSTER });
  await menu('load CSV files');
  await upload({ 'class.csv': 'Lynet,28,15,1,D10,0\n' });
  await says('class.csv, 1 knight');
  await click('Start');
  await says('Lynet');
  await page.goBack();
  await says('Ségurant');
  await menu('load CSV files');
  await says('Roster: class.csv, 2 knights');
});

slowTest("the campaign's link keeps the player's files until they are removed", async ({ visit }) => {
  const tab = await visit('#/knights?seed=1');
  const { page, menu, says, click } = tab;
  const campaignFromHome = async () => {
    await page.evaluate(() => location.assign('#/'));
    await page.reload();
    await page.evaluate(() => location.assign('#/knights?rules=campaign'));
  };
  await startWith(tab, { 'class.csv': ROSTER, 'beasts.csv': DATA });
  await campaignFromHome();
  await says('Fair difficulty');
  await expect(page.locator('[class*=_roster_] [class*=_name_]')).toHaveCount(2);
  await menu('load CSV files');
  await click('Remove class.csv');
  await page.getByText('Classic quests', { exact: true }).click();
  await click('Start');
  await says('Aldith');
  await campaignFromHome();
  await expect(page.locator('[class*=_roster_] [class*=_name_]')).toHaveCount(12);
  await menu('load CSV files');
  await says('Game data: beasts.csv');
});

test.for([
  ['its own', 'Kay,30,14,1,D8,0\n', 'Roster: class.csv, 3 knights'],
  ['not its own', 'Wenna,30,14,1,D8,0\n', 'Roster: own roster, 1 knight'],
])(
  'a save that carries no files, when those that an earlier release kept are %s',
  async ([, roster, offer], { visit }) => {
    const { page, menu, says, upload } = await visit('#/knights?seed=1');
    const path = join(folder(), 'old.save');
    json(['knights', file('class.csv', roster), '--data', file('beasts.csv', DATA), '--save', path]);
    const save = JSON.parse(readFileSync(path, 'utf8'));
    await menu('Saved games');
    await upload({ 'old.save': `${JSON.stringify({ ...save, setup: { ...save.setup, files: undefined } })}\n` });
    await says('class.csv and beasts.csv');
    await page.evaluate(
      (files) =>
        new Promise((resolve) => {
          indexedDB.open('underhall').onsuccess = ({ target }) => {
            target.result.transaction('shelf', 'readwrite').objectStore('shelf').put(files, 'knights-files').onsuccess =
              resolve;
          };
        }).then(() => undefined),
      JSON.parse(readFileSync('test/fixtures/browser-knights-files-1.json', 'utf8')),
    );
    await menu('load CSV files');
    await says(offer);
  },
);

test.for([
  ['rules=classic', 'Space', 'Pick a knight first.'],
  ['rules=classic', 'y', 'Pick your knights, then set out.'],
  ['rules=campaign', 'y', 'Pick your knights, then set out.'],
])('with %s, the key %s is answered in terms of the screen', async ([query, key, answer], { visit }) => {
  const { keys, says, shows } = await visit(`#/knights?${query}`);
  await shows('camp');
  await keys(key);
  await says(answer);
});
