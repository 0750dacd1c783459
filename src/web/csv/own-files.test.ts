import { beforeEach, expect, test } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../test/support/fake-browser.js';

const roster = (name = 'class.csv') => new File(['Kay,30,14,1,D8\n'], name);
const data = () => new File(['MOB,Newt,9,0,2,D4\nFORTUNE,Omen,5,1,1,-\n'], 'beasts.csv');

let readOwnFiles, titleOfFiles, usable;
beforeEach(async () => {
  fakeBrowser();
  ({ readOwnFiles, titleOfFiles, usable } = await inNewTab(() => import('./own-files.js')));
});

test('two files are told apart by their contents, in either order', async () => {
  const { files, problems } = await readOwnFiles([data(), roster()]);
  expect([files.roster.name, files.data.name, problems]).toEqual(['class.csv', 'beasts.csv', []]);
  expect(titleOfFiles(files)).toBe('class.csv and beasts.csv');
  expect(titleOfFiles({})).toBeUndefined();
});

test('a bad file is named with its line, and the good file is still used', async () => {
  const { files, problems } = await readOwnFiles([roster(), new File(['Bors,many,1,1,D4\n'], 'bad.csv')]);
  expect(files.roster.name).toBe('class.csv');
  expect(problems).toEqual(['bad.csv is not used.', expect.stringContaining('bad.csv, line 1, column 2')]);
});

test('of two rosters, the first is used', async () => {
  const { files, problems } = await readOwnFiles([roster('a.csv'), roster('b.csv')]);
  expect(files.roster.name).toBe('a.csv');
  expect(problems).toEqual(['b.csv is not used.', expect.stringContaining('a.csv and b.csv are of one kind')]);
});

test("a save's files are used again only if they can be read", () => {
  const good = { roster: { name: 'a.csv', content: 'Kay,30,14,1,D8\n' } };
  expect(usable(good)).toBe(good);
  expect(usable({ roster: { name: 'a.csv', content: 'Kay,many,14,1,D8\n' } })).toEqual({});
});
