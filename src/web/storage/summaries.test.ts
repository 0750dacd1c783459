import { beforeEach, expect, test } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../test/support/fake-browser.js';

let underWay, unwantedGames;
beforeEach(async () => {
  fakeBrowser();
  ({ underWay, unwantedGames } = await inNewTab(() => import('./summaries.js')));
});

const game = (id, more = {}) => ({ id, link: '#/caves?level=1', finished: false, ...more });
const board = (id, fingerprint, more = {}) => game(id, { set: { fingerprint, goesOn: true }, ...more });
const finished = (name, length, more = {}) =>
  Array.from({ length }, (_, index) => game(`${name} ${index + 1}`, { finished: true, ...more }));
const ids = (summaries) => summaries.map(({ id }) => id);

test('unfinished games are under way, and finished ones are not', () => {
  expect(ids(underWay([...finished('won', 2), game('begun')]))).toEqual(['begun']);
});

test('a won board is under way if it is the latest of its set and another board follows', () => {
  const summaries = [
    board('second of red', 'red', { finished: true }),
    board('first of red', 'red', { finished: true }),
    game('last of blue', { finished: true, set: { fingerprint: 'blue', goesOn: false } }),
    board('first of blue', 'blue', { finished: true }),
  ];
  expect(ids(underWay(summaries))).toEqual(['second of red']);
});

test('thirty finished games are kept, thirty dailies besides, and every unfinished game', () => {
  const dailies = finished('daily', 31, { link: '#/caves?daily=2026-03-04' });
  const summaries = [...finished('level', 32), ...dailies, game('begun')];
  expect(ids(unwantedGames(summaries, undefined))).toEqual(['daily 31', 'level 31', 'level 32']);
});

test('the game that is being opened is never unwanted', () => {
  const summaries = finished('level', 32);
  expect(ids(unwantedGames(summaries, summaries[31]))).toEqual(['level 31']);
});

test('a board with no moves is unwanted only when another board of its set is opened', () => {
  const open = board('open', 'red', { untouched: true });
  const others = [
    board('seen', 'red', { untouched: true }),
    board('played', 'red'),
    game('fresh', { untouched: true }),
  ];
  const summaries = [open, ...others, board('of another set', 'blue', { untouched: true })];
  expect(ids(unwantedGames(summaries, open))).toEqual(['seen']);
  expect(unwantedGames(summaries, undefined)).toEqual([]);
});
