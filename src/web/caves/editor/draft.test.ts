import { expect, test } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../../test/support/fake-browser.js';

const at = (row, column) => ({ row, column });
const newDraft = async () => new (await inNewTab(() => import('./draft.js'))).Draft();

async function draftOf(...rows) {
  fakeBrowser();
  const draft = await newDraft();
  draft.open({ rows, title: '' });
  return draft;
}

test('a stroke paints its caves, ignores those off the board, and is undone in one step', async () => {
  const draft = await draftOf('...', '...');
  draft.paint([at(0, 0), at(1, 2), at(5, 5)], '#');
  expect(draft.now.rows).toEqual(['#..', '..#']);
  draft.undo();
  expect(draft.now.rows).toEqual(['...', '...']);
  draft.redo();
  expect([draft.now.rows, draft.canRedo]).toEqual([['#..', '..#'], false]);
});

test('a member moves instead of doubling, and a third twin moves the nearer of the two', async () => {
  const draft = await draftOf('A....', '1...1');
  draft.paint([at(0, 1), at(0, 2)], 'A');
  draft.paint([at(1, 3)], '1');
  expect(draft.now.rows).toEqual(['..A..', '1..1.']);
});

test('a size that is passed through while typing loses nothing, and one undo takes back the whole run', async () => {
  const draft = await draftOf('A.', '.#');
  const run = Symbol();
  draft.resize({ rows: 1, columns: 1 }, run);
  draft.resize({ rows: 3, columns: 3 }, run);
  expect(draft.now.rows).toEqual(['A..', '.#.', '...']);
  draft.undo();
  expect(draft.now.rows).toEqual(['A.', '.#']);
});

test('a change after an undo leaves nothing to redo', async () => {
  const draft = await draftOf('..');
  draft.paint([at(0, 0)], '#');
  draft.undo();
  draft.change({ title: 'Mine' });
  expect(draft.canRedo).toBe(false);
});

test('opening a board keeps a drawn board among the earlier ones, but not an empty one', async () => {
  const draft = await draftOf('..');
  expect(draft.open({ rows: ['A#'], title: 'First' })).toBe(false);
  expect(draft.open({ rows: ['#A'], title: 'Second' })).toBe(true);
  expect(draft.earlier).toEqual([{ rows: ['A#'], title: 'First' }]);
});

test('the board and its history outlast a reload', async () => {
  (await draftOf('A#')).clear();
  const reloaded = await newDraft();
  expect(reloaded.now.rows).toEqual(['..']);
  reloaded.undo();
  expect(reloaded.now.rows).toEqual(['A#']);
});
