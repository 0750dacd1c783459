import { readFileSync, writeFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { serve } from '../../scripts/app.mjs';
import { expect, slowTest, test } from '../support/browser.js';
import { file } from '../support/command.js';

async function served(name) {
  const text = readFileSync(`examples/${name}`, 'utf8');
  const path = file(name, text);
  const { server, address } = await serve(undefined, ['--mod', path]);
  onTestFinished(() => server.kill());
  return { address, save: (from, to) => writeFileSync(path, text.replace(from, to)) };
}

test('a mod has its boards, pictures, par, hints, editor and stars, and sets no record', async ({ visit }) => {
  const { address } = await served('glacier.ts');
  const tab = await visit('#/caves', { address });
  await tab.says('Par 5');
  await expect(tab.button(/Gritter/)).toContainText('🧂');
  await tab.keys('h');
  await tab.says('the Gritter grits the ice');
  await tab.keys('g W');
  await tab.says('sacks: 0');
  await tab.keys('a S S E S');
  await tab.says('2 stars');
  expect(await tab.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('stars');

  await tab.open('#/caves/editor?board=A.x');
  await tab.keys('E E ~');
  await tab.says('Winnable. Par 1');
});

test('saving the file reloads the page, a mistake has its line, and the game is kept', async ({ visit }) => {
  const { address, save } = await served('leaper.ts');
  const tab = await visit('#/caves?board=AO.Oxh', { address });
  await tab.keys('E');
  await tab.shows('playing', 1);
  save('extends Adventurer', 'extends extends');
  await tab.says('leaper.ts, line 5');
  save('const ahead', 'if (from.column === 2) from.no.such; const ahead');
  await tab.says('leaper.ts, line 11: TypeError');
  save("'Leaper'", "'Frog'");
  await tab.shows('playing', 1);
  await tab.keys('E');
  await tab.says('The Frog steps east to row 1, column 5 and takes the treasure!');
});

slowTest('a private field is undone and solved for, and a variable outside the class is refused', async ({ visit }) => {
  const { address, save } = await served('glacier.ts');
  const tab = await visit('#/caves', { address });
  await tab.says('Par 5');
  save(/sacks = 1;.*this.sacks--;/s, (text) => text.replaceAll('sacks', '#sacks'));
  await expect(tab.button(/Gritter/)).not.toContainText('sacks');
  await tab.says('Par 5');
  await tab.keys('g W u W a S S E S');
  await tab.shows('won', 5);
  save(/const ice(.*)this.sacks--/s, 'let used = 0; const ice$1used++');
  await tab.says('glacier.ts, line 24: the variable used is outside the members');
});

test('a link only names a mod', async ({ visit }) => {
  const tab = await visit('#/caves?mod=leaper&board=AO.Ox');
  await tab.says('needs the mod "leaper"');
});

slowTest("a change to the mod's boards shows at once", async ({ visit }) => {
  const { address, save } = await served('glacier.ts');
  const tab = await visit('#/caves', { address });
  await tab.keys('S');
  await tab.shows('playing', 1);
  save('; Black ice', '; Thin ice');
  await tab.says('Thin ice');
  await tab.shows('playing', 0);
});
