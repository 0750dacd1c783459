import { set } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../test/support/fake-browser.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';

const rosterOf = (content) => ({ roster: { name: 'class.csv', content } });
const KAY = rosterOf('Kay,30,14,1,D8,0\n');
const namesIn = (files) => CSVGameData.parse(files).knights.map(({ name }) => name);
/** An earlier release saved a game's title and its records, but not its files. */
const olderGame = (files) => ({ setup: { title: 'class.csv' }, data: { records: CSVGameData.parse(files).records } });

let filesOfGame, latestFiles, store;
beforeEach(async () => {
  fakeBrowser();
  ({ filesOfGame, latestFiles } = await inNewTab(() => import('./earlier-files.js')));
  ({ store } = await import('../storage/database.js'));
});

test('there are no own files without a saved game, or in a game with the built-in knights', async () => {
  expect(await latestFiles()).toEqual({});
  expect(await filesOfGame({ setup: {}, data: CSVGameData.parse() })).toEqual({});
});

test("a classic game's roster carries the XP that was won, and a campaign's does not", async () => {
  const { records } = CSVGameData.parse(rosterOf('Kay,30,14,1,D8,7\n'));
  const xpWith = async (rules) => {
    const files = await filesOfGame({ setup: { rules, files: KAY }, data: { records } });
    return CSVGameData.parse(files).knights[0].xp;
  };
  expect([await xpWith(undefined), await xpWith('campaign')]).toEqual([7, 0]);
});

test('an older game gets the stored files if they hold all of its knights', async () => {
  await set('knights-files', rosterOf('Kay,30,14,1,D8,0\nLynet,28,15,1,D10,0\n'), store);
  expect(namesIn(await filesOfGame(olderGame(KAY)))).toEqual(['Kay', 'Lynet']);
});

test('an older game gets a roster of its own knights if the stored file only shares its name', async () => {
  await set('knights-files', rosterOf('Lynet,28,15,1,D10,0\n'), store);
  const files = await filesOfGame(olderGame(KAY));
  expect([files.roster.name, namesIn(files), files.data]).toEqual(['own roster', ['Kay'], undefined]);
});
