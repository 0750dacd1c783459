import { IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../test/support/fake-browser.js';

const openTab = () => inNewTab(() => import('./saves.js'));
const game = (revision, text, more = {}) => ({
  summary: { version: 1, id: 'one', revision, updated: 1, tail: '', ...more },
  text,
});
const refuse = () => {
  throw new Error('The storage is full.');
};
const breakDatabase = () => vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse);

async function storedTexts() {
  const tab = await openTab();
  const { summaries } = await tab.listSaves();
  return Promise.all(summaries.map(async ({ id }) => (await tab.readSave(id)).text));
}

beforeEach(() => void fakeBrowser());
afterEach(() => vi.restoreAllMocks());

test('a move is in localStorage at once, and leaves it when the database has it', async () => {
  const tab = await openTab();
  tab.writeSave(game('a', 'north'));
  expect(Object.keys(localStorage)).toEqual(['underhall/pending/one']);
  expect(await tab.flush()).toBe(true);
  expect(Object.keys(localStorage)).toEqual([]);
  expect(await storedTexts()).toEqual(['north']);
});

test('quick moves end as one game with all of them', async () => {
  const tab = await openTab();
  tab.writeSave(game('a', 'north'));
  await tab.flush();
  tab.writeSave(game('b', 'north east'), 'a');
  tab.writeSave(game('c', 'north east south'), 'b');
  await tab.flush();
  expect(await storedTexts()).toEqual(['north east south']);
});

test('a write that the database refused is listed, and a later tab finishes it', async () => {
  const broken = breakDatabase();
  const tab = await openTab();
  tab.writeSave(game('a', 'north'));
  expect(await tab.flush()).toBe(true);
  expect(Object.keys(localStorage)).toHaveLength(1);
  expect(await storedTexts()).toEqual(['north']);
  broken.mockRestore();
  await (await openTab()).flush();
  expect(Object.keys(localStorage)).toEqual([]);
  expect(await storedTexts()).toEqual(['north']);
});

test('when both stores refuse a move, the tab keeps it and reports that it is not safe', async () => {
  breakDatabase();
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(refuse);
  const tab = await openTab();
  tab.writeSave(game('a', 'north'));
  expect(await tab.flush()).toBe(false);
  expect((await tab.readSave('one')).text).toBe('north');
  expect(await storedTexts()).toEqual([]);
});

test.for([
  ['is in the database', true],
  ['is still pending', false],
])("a tab gets its own copy if another tab's move %s", async ([, flushed]) => {
  const [first, second] = [await openTab(), await openTab()];
  first.writeSave(game('a', 'north'));
  await first.flush();
  first.writeSave(game('b', 'north east'), 'a');
  if (flushed) await first.flush();
  second.writeSave(game('c', 'north west'), 'a');
  await second.flush();
  await first.flush();
  expect((await storedTexts()).sort()).toEqual(['north east', 'north west']);
  expect((await first.readSave('one')).text).toBe('north east');
  expect((await second.readSave(second.lastCopy.value.id)).text).toBe('north west');
});

test('a deleted game stays deleted, although its write was pending', async () => {
  const tab = await openTab();
  tab.writeSave(game('a', 'north'));
  expect(await tab.removeSave('one')).toBe(true);
  await tab.flush();
  expect(await storedTexts()).toEqual([]);
});

test('the list has the latest game first, and passes over a damaged pending write', async () => {
  localStorage.setItem('underhall/pending/torn', '{"summary":');
  const tab = await openTab();
  tab.writeSave(game('a', 'older'));
  tab.writeSave(game('b', 'newer', { id: 'two', updated: 2 }));
  await tab.flush();
  expect(await storedTexts()).toEqual(['newer', 'older']);
});

test('a game that cannot be read is not deleted, because its wins could not be stored first', async () => {
  const tab = await openTab();
  const { discard } = await import('./open.js');
  const saved = game('a', 'north');
  const web = { keepEarnings: vi.fn(async () => true) };
  tab.writeSave(saved);
  await tab.flush();

  const broken = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(refuse);
  expect(await discard(web, saved.summary)).toBe(false);
  broken.mockRestore();
  expect(await storedTexts()).toEqual(['north']);

  expect(await discard(web, saved.summary)).toBe(true);
  expect(web.keepEarnings).toHaveBeenCalledWith('north');
  expect(await storedTexts()).toEqual([]);
});

test('a modded game is kept for marking even if its mod is not loaded, and a damaged game is not', async () => {
  const { keepWinsIn, readWins } = await inNewTab(() => import('./wins.js'));
  const { CAVES } = await import('../../games/caves/index.js');
  const save = (setup) => `${JSON.stringify({ underhall: 1, game: 'caves', rules: 1, setup })}\nAE\n`;
  const modded = save({ board: ['A$'], mod: 'leaper' });
  for (const text of [modded, save({ board: ['$A'] }), 'junk']) expect(await keepWinsIn(CAVES, text)).toBe(true);
  expect((await readWins()).wins).toEqual([modded]);
});
