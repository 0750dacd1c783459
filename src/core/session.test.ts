import { expect, test } from 'vitest';
import { accept, refuse } from './game.js';
import { MAX_ENTRIES } from './save.js';
import { Session } from './session.js';

const COUNTING = { name: 'counting', rulesVersion: 1, open: () => counting() };

function counting(moves = /^\d$/) {
  const made = [];
  return {
    history: 'full-undo',
    kind: COUNTING,
    setup: {},
    play: (move) => (moves.test(move) ? accept([made.push(move)]) : refuse('no', 'No.')),
    takeBack: () => made.pop(),
    observe: () => ({ status: 'playing', moves: made.length, digits: made.join('') }),
    legalMoves: () => [],
  };
}

function played(...entries) {
  const session = new Session(counting());
  for (const entry of entries) session.replay(entry);
  return session;
}

const HEADER = '{"underhall":1,"game":"counting","rules":1,"setup":{}}';

test.each([
  [['1', '2', 'undo'], '1'],
  [['1', '2', 'undo', 'undo', 'redo'], '1'],
  [['1', '2', 'undo', '3', 'redo'], '13'],
  [['1', '2', 'undo', 'x', 'redo'], '12'],
  [['1', '2', 'restart'], ''],
  [['1', '2', 'restart', 'redo', 'redo'], '12'],
])('%j leads to "%s"', (entries, position) => {
  expect(played(...entries).observe().digits).toBe(position);
});

test('with nothing to undo or redo, that is refused', () => {
  expect(played().undo().code).toBe('nothing-to-undo');
  expect(played('1').redo().code).toBe('nothing-to-redo');
});

test('a save is a header and a line for each accepted entry, told to the journal as it happens', () => {
  const session = played();
  const lines = [];
  session.journal = { append: (line) => lines.push(line) };
  for (const entry of ['1', 'x', 'hint 2', 'undo', 'undo', 'redo', 'restart']) session.replay(entry);
  expect(lines).toEqual(['1', 'hint 2', 'undo', 'redo', 'restart']);
  expect(session.save()).toBe(`${HEADER}\n${lines.join('\n')}\n`);
});

test('a torn last line is dropped, and Windows line ends are read', () => {
  expect(Session.open(COUNTING, `${HEADER}\n1\n2\nund`).observe().digits).toBe('12');
  expect(Session.open(COUNTING, `\ufeff${HEADER}\r\n1\r\n`).observe().digits).toBe('1');
});

test.each([
  ['shopping list\n', /not an Underhall save/],
  [HEADER.slice(0, 30), /line 1: the save is damaged/],
  [`${HEADER}\n1\nx\n2\n`, /line 3: the save is damaged/],
  ['{"underhall":2}\n', /later release/],
  [HEADER.replace('"rules":1', '"rules":2'), /later release/],
  [HEADER.replace('counting', 'caves'), /a Caves save, not Counting/],
  [`${HEADER}\n${'1\n'.repeat(MAX_ENTRIES + 1)}`, /200,000/],
])('bad save %#', (text, message) => {
  expect(() => Session.open(COUNTING, text)).toThrow(message);
});

test('a game stops at the limit, so that its save can always be reopened', () => {
  const session = Session.open(COUNTING, `${HEADER}\n${'1\nundo\n'.repeat(MAX_ENTRIES / 2)}`);
  expect(session.play('1').code).toBe('too-many-moves');
});

test('a save is played by the rules that it was made with, and keeps their number', () => {
  // The second rules count every move double.
  const SUMS = { name: 'sums', rulesVersion: 2, open: (setup, version = 2) => sums(setup.total, version) };
  function sums(total, version) {
    return {
      history: 'no-undo',
      kind: SUMS,
      setup: { total },
      play: (move) => accept([(total += version * Number(move))]),
      observe: () => total,
      snapshot: () => ({ total }),
    };
  }
  const old = Session.open(SUMS, '{"underhall":1,"game":"sums","rules":1,"setup":{"total":0}}\n3\n');
  old.play('4');
  expect(Session.open(SUMS, old.save()).observe()).toBe(7);
  old.compact();
  expect(Session.open(SUMS, `${old.save()}1\n`).observe()).toBe(8);
  expect(Session.open(SUMS, `${new Session(SUMS.open({ total: 0 })).save()}3\n`).observe()).toBe(6);
});

test.each(['go east', 'undo', 'hint', 'hint me', ' padded ', 'two\nlines', '"quoted"', '"', ''])(
  'the move %j, and a hint that names it, reopen as they were',
  (move) => {
    const ANYTHING = {
      ...COUNTING,
      open: () => ({ ...counting(/^/), kind: ANYTHING }),
    };
    const session = new Session(ANYTHING.open());
    session.noteHint(move);
    session.play(move);
    const reopened = Session.open(ANYTHING, session.save());
    expect(reopened.moves).toEqual([move]);
    expect(reopened.entries).toEqual(session.entries);
  },
);

test('with limited undo, the game says how far back undo goes, and there is no restart', () => {
  const game = { ...counting(), history: 'limited-undo', canTakeBack: () => !game.observe().digits.endsWith('6') };
  const session = new Session(game);
  for (const move of '162') session.play(move);
  expect(session.restart().code).toBe('no-undo');
  expect([session.undo().ok, session.undo().code]).toEqual([true, 'nothing-to-undo']);
  expect(session.observe().digits).toBe('16');
});

test('a game that declares no undo gets none, whatever methods it has', () => {
  const session = new Session({ ...counting(), history: 'no-undo', snapshot: () => ({}) });
  session.play('1');
  for (const entry of ['undo', 'redo', 'restart', 'hint']) expect(session.replay(entry).code).toBe('no-undo');
  expect(session.entries).toEqual(['1']);
});

test('a game that declares no history is refused', () => {
  expect(() => new Session({ ...counting(), history: undefined })).toThrow('declares its history');
});

test('a save remembers which moves are joined to the move before them', () => {
  const first = played('1');
  first.playJoined('2');
  const session = Session.open(COUNTING, first.save());
  session.undo();
  expect(session.isRedoJoined).toBe(true);
  session.undo();
  expect(session.isRedoJoined).toBe(false);
  for (const entry of ['redo', '3', 'undo']) session.replay(entry);
  expect(session.isRedoJoined).toBe(false);
});
