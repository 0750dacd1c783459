import { readFileSync } from 'node:fs';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../../test/support/fake-browser.js';
import { parseBackup } from '../../../core/storage/backup.js';

const starter = { 'a.ts': 'starter a', 'b.ts': 'starter b' };
const assignment = { name: 'toy', files: ['a.ts', 'b.ts'], starter };
const MINUTE = 60_000;
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}`, 'utf8'));

/** A tab hears nothing from the others until it writes or loads, as if all their changes were made at one moment. */
const openTab = (which = assignment) =>
  inNewTab(async () => {
    const { openWork } = await import('./work.js');
    const storage = { ...(await import('../../storage/work.js')), ...(await import('../../storage/work-scores.js')) };
    const work = await openWork(which);
    await storage.flushWork();
    const texts = (file = 'a.ts') => storage.versionsOf({ assignment: which.name, file }).map(({ text }) => text);
    return { ...storage, work, texts };
  });
const filesAfterReload = async () => (await openTab()).work.files.value;
const wait = (time) => vi.setSystemTime(Date.now() + time);
const historyAt = (time, file) =>
  JSON.stringify({ version: 1, assignment: 'toy', file, versions: [{ id: 'zzzzzz', time, text: 'theirs' }] });
const refuse = () => {
  throw new Error('The storage is full.');
};
const breakDatabase = () => vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse);
const breakLocal = () => vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(refuse);

beforeEach(() => {
  fakeBrowser();
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a key is in localStorage at once, as one entry, and leaves it when the database has it', async () => {
  const { work } = await openTab();
  expect(work.files.value).toEqual(starter);
  for (const text of ['o', 'on', 'one']) work.edit('a.ts', text);
  expect(Object.keys(localStorage)).toHaveLength(1);
  const reloaded = await openTab();
  expect(reloaded.work.files.value).toEqual({ ...starter, 'a.ts': 'one' });
  expect(Object.keys(localStorage)).toEqual([]);
  expect((await openTab()).texts()).toEqual(['one']);
});

test('time and a large deletion each begin a version, even if the clock goes back', async () => {
  const { work, texts } = await openTab();
  work.edit('a.ts', 'first');
  wait(3 * MINUTE);
  work.edit('a.ts', 'x'.repeat(300));
  wait(-60 * MINUTE);
  work.edit('a.ts', 'y'.repeat(300));
  expect(texts()).toEqual(['y'.repeat(300), 'x'.repeat(300), 'first']);
});

test('two tabs keep their changes to different files, and both texts of one file', async () => {
  const [one, two] = [await openTab(), await openTab()];
  one.work.edit('a.ts', 'a by one');
  one.work.edit('b.ts', 'b by one');
  wait(5);
  two.work.edit('a.ts', 'a by two');
  await Promise.all([one.flushWork(), two.flushWork()]);
  expect(one.lastDiverged.value?.file).toBe('a.ts');
  const later = await openTab();
  expect(later.work.files.value).toEqual({ 'a.ts': 'a by two', 'b.ts': 'b by one' });
  expect(later.texts()).toEqual(['a by two', 'a by one']);
});

test('typing that goes on in another tab is no divergence', async () => {
  const one = await openTab();
  one.work.edit('a.ts', 'one');
  (await openTab()).work.edit('a.ts', 'one two');
  await one.loadWork();
  one.work.edit('a.ts', 'one two three');
  expect(one.texts()).toEqual(['one two three', 'one two', 'one']);
  expect(one.lastDiverged.value).toBeUndefined();
});

test('what starting again or removing replaces outlasts days of typing', async () => {
  const { work, flushWork } = await openTab();
  work.edit('a.ts', 'mine');
  work.add('own.ts', 'own');
  work.add('gone.ts', 'gone');
  work.remove('gone.ts');
  work.replace({}, 'restart');
  expect(work.files.value).toEqual(starter);
  for (let hour = 0; hour < 60; hour++) {
    wait(60 * MINUTE);
    work.edit('a.ts', `hour ${hour}`);
  }
  await flushWork();
  const { texts } = await openTab();
  expect([texts().at(-1), texts('own.ts'), texts('gone.ts')]).toEqual(['mine', [null, 'own'], [null, 'gone']]);
  expect(texts()).toHaveLength(22);
});

test('a name that could not be stored or zipped is refused', async () => {
  const { work } = await openTab();
  for (const name of ['../up.ts', 'own.d.ts', 'A.ts']) expect(() => work.add(name)).toThrow(name);
  expect(work.files.value).toEqual(starter);
});

test.each([
  ['the database', breakDatabase],
  ['localStorage', breakLocal],
])('work is safe while only %s fails', async (_, breakIt) => {
  const tab = await openTab();
  breakIt();
  tab.work.edit('a.ts', 'kept');
  expect(await tab.flushWork()).toBe(true);
  expect(await filesAfterReload()).toMatchObject({ 'a.ts': 'kept' });
});

test('while all storage fails, the work is in the tab and its backup, and is stored when there is room', async () => {
  const tab = await openTab();
  const faults = [breakDatabase(), breakLocal()];
  tab.work.edit('a.ts', 'kept');
  expect(await tab.flushWork()).toBe(false);
  expect(tab.workUnsaved.value).toBe(true);
  expect((await tab.exportWork()).join()).toContain('kept');
  for (const fault of faults) fault.mockRestore();
  vi.advanceTimersByTime(3000);
  await vi.waitFor(() => expect(tab.workUnsaved.value).toBe(false), { timeout: 3000 });
  expect(await filesAfterReload()).toMatchObject({ 'a.ts': 'kept' });
});

test('typing while the database is unreadable erases nothing in it', async () => {
  const first = await openTab();
  first.work.edit('a.ts', 'a week of work');
  await first.flushWork();
  const fault = vi.spyOn(IDBFactory.prototype, 'open').mockImplementation(refuse);
  const blind = await openTab();
  expect(blind.workUnread.value).toBe(true);
  wait(5);
  blind.work.edit('a.ts', 'one key');
  fault.mockRestore();
  expect((await openTab()).texts()).toEqual(['one key', 'a week of work']);
});

test('a stored text that is damaged is not overwritten, and travels in backups', async () => {
  const { store } = await inNewTab(() => import('../../storage/database.js'));
  await store('readwrite', (objects) => objects.put('{"version":2}', 'work/toy/a.ts'));
  const tab = await openTab();
  tab.work.edit('a.ts', 'new');
  await tab.flushWork();
  expect(await (await openTab()).exportWork()).toEqual([expect.stringContaining('"new"'), '{"version":2}']);
});

test.each([
  ['later', MINUTE, ['there', 'here', 'shared']],
  ['earlier', -MINUTE, ['here', 'there', 'shared']],
])('an import of a file that diverged %s keeps both texts, and a second changes nothing', async (_, gap, texts) => {
  const there = await openTab();
  there.work.edit('a.ts', 'shared');
  const shared = await there.exportWork();
  wait(10 * MINUTE);
  there.work.edit('a.ts', 'there');
  there.work.edit('b.ts', 'only there');
  const backup = await there.exportWork();

  fakeBrowser();
  const here = await openTab();
  await here.importWork(shared);
  wait(-gap);
  here.work.edit('a.ts', 'here');
  expect(await here.importWork(backup)).toEqual({ changed: 2, inTwoPlaces: ['a.ts'], unreadable: 0 });
  const reloaded = await openTab();
  expect([reloaded.texts(), reloaded.texts('b.ts')]).toEqual([texts, ['only there']]);
  const merged = await reloaded.exportWork();
  expect(await reloaded.importWork([...backup, ...shared, '{'])).toEqual({
    changed: 0,
    inTwoPlaces: [],
    unreadable: 1,
  });
  expect(await reloaded.exportWork()).toEqual(merged);
});

test('an import that carries on from the work here is no divergence', async () => {
  const there = await openTab();
  there.work.edit('a.ts', 'one');
  const first = await there.exportWork();
  there.work.edit('a.ts', 'one two');
  const second = await there.exportWork();
  fakeBrowser();
  const here = await openTab();
  await here.importWork(first);
  expect(await here.importWork(second)).toMatchObject({ changed: 1, inTwoPlaces: [] });
  expect(here.texts()).toEqual(['one two', 'one']);
});

test('the files that one restart replaced are found together, after more typing and a reload', async () => {
  const { work } = await openTab();
  const mine = { 'a.ts': 'my a', 'b.ts': 'my b', 'own.ts': 'my own' };
  for (const [file, text] of Object.entries(mine)) work.edit(file, text);
  wait(MINUTE);
  const time = Date.now();
  work.replace({}, 'restart');
  for (let edits = 0; edits < 30; edits++) {
    wait(3 * MINUTE);
    work.edit('a.ts', `later ${edits}`);
  }
  expect((await openTab()).work.replacedAt(time)).toEqual(mine);
});

test('the files that one import replaced are found together', async () => {
  const { work, importWork } = await openTab();
  const mine = { 'a.ts': 'my a', 'b.ts': 'my b' };
  for (const [file, text] of Object.entries(mine)) work.edit(file, text);
  wait(MINUTE);
  await importWork(assignment.files.map((file) => historyAt(Date.now(), file)));
  expect(work.replacedAt(Date.now())).toEqual(mine);
});

test('a backup with an impossible time is refused, because nothing that is typed could ever be later', async () => {
  const { work, importWork } = await openTab();
  const { unreadable } = await importWork([historyAt(1e300, 'a.ts')]);
  work.edit('a.ts', 'typed');
  expect([work.files.value['a.ts'], unreadable]).toEqual(['typed', 1]);
});

test("a visit changes neither the student's files nor the score", async () => {
  const { work, workScores, exportWork } = await openTab();
  work.edit('a.ts', 'mine');
  work.keepScore(work.files.value, { score: 1, outOf: 9 });
  const before = await exportWork();
  work.beginVisit({ from: 'ada.zip', files: { 'a.ts': 'hers', 'own.ts': 'own' } });
  work.edit('a.ts', 'hers, mended');
  work.add('more.ts');
  work.remove('own.ts');
  const visited = work.files.value;
  expect(visited).toEqual({ ...starter, 'a.ts': 'hers, mended', 'more.ts': '' });
  work.keepScore(visited, { score: 9, outOf: 9 });
  work.endVisit();
  // A check of the visited files may end after the visit has.
  work.keepScore(visited, { score: 9, outOf: 9 });
  expect(work.files.value).toEqual({ ...starter, 'a.ts': 'mine' });
  expect(await exportWork()).toEqual(before);
  expect([workScores.value, (await openTab()).workScores.value]).toEqual(
    Array(2).fill({ toy: { score: 1, outOf: 9 } }),
  );
});

test('browser-1-work and backup-1-work still open', async () => {
  const tunnel = { name: 'tunnel', files: [], starter: {} };
  const { database, local } = fixture('browser-1-work.json');
  const { store } = await inNewTab(() => import('../../storage/database.js'));
  await store('readwrite', (objects) => Object.entries(database).map(([key, text]) => objects.put(text, key)));
  Object.assign(localStorage, local);
  const stored = await openTab(tunnel);
  expect(stored.work.files.value).toEqual({ 'notes.ts': '// third, still pending\n' });
  expect(stored.texts('notes.ts')).toEqual(['// third, still pending\n', '// second: é 🦇\n', null, '// first\n']);
  expect(stored.workScores.value).toEqual({ tunnel: { score: 3, outOf: 40 } });

  fakeBrowser();
  const imported = await openTab(tunnel);
  await imported.importWork(fixture('backup-1-work.json').work);
  expect(imported.work.files.value).toEqual({ 'notes.ts': '// second: é 🦇\n' });
});

test('backup-1-work-restart opens whole, with the files that one restart replaced', async () => {
  const { work, importWork, exportWork } = await openTab({ name: 'tunnel', files: [], starter: {} });
  const backup = parseBackup(readFileSync('test/fixtures/backup-1-work-restart.json', 'utf8'));
  expect(await importWork(backup.work)).toEqual({ changed: 2, inTwoPlaces: [], unreadable: 0 });
  expect(work.files.value).toEqual({ 'mine-tunnel.ts': '// My second try.\n' });
  expect(work.replacedAt(1798717516404)).toEqual({
    'mine-tunnel.ts': '// My tunnel.\n',
    'notes.ts': '// My notes: é 🦇\n',
  });
  expect(await exportWork()).toEqual(backup.work);
});
