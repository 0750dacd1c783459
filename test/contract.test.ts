// What every game promises to Session and to the front ends, tried on random play.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXPEDITION, Expedition } from '../src/expedition/index.js';
import { CAVES, CavesGame } from '../src/games/caves/index.js';
import { STANDARD } from '../src/games/caves/rules/ruleset.js';
import { Campaign, CSVGameData, KNIGHTS, KnightsGame } from '../src/games/knights/index.js';
import { MineTunnel, TUNNEL } from '../src/games/tunnel/index.js';
import { Dice, Session } from '../src/index.js';
import { wander } from './support/campaign.js';

const ids = Array.from({ length: 16 }, (_, index) => index + 1);
const CAMPAIGNS = ['a', 'b', 'c'].map((seed) => {
  const game = new Campaign(CSVGameData.parse(), { seed });
  const moments = [game.snapshot()];
  wander(game, seed, () => moments.push(game.snapshot()));
  return moments;
});
const GAMES = [
  {
    name: 'caves',
    kind: CAVES,
    start: (seed) => CavesGame.random({ seed, preset: 'classic', size: { rows: 5, columns: 5 } }),
    moves: STANDARD.moves,
  },
  {
    name: 'tunnel',
    kind: TUNNEL,
    start: (seed) => MineTunnel.random({ seed }),
    moves: ['left', 'right', 'enter', 'leave'],
  },
  {
    name: 'classic knights',
    kind: KNIGHTS,
    start: (seed) => new KnightsGame(CSVGameData.parse(), { seed }),
    moves: [...ids.flatMap((id) => [`set active ${id}`, `remove ${id}`]), ...Array(8).fill(['quest', 'y', 'n']).flat()],
  },
  {
    name: 'the campaign',
    kind: KNIGHTS,
    start: campaignUnderWay,
    moves: [
      ...[0, 1, 2, 3, 4, 7, 12, 13].flatMap((number) =>
        ['set active', 'remove', 'take', 'road', 'attack', 'flee'].map((verb) => `${verb} ${number}`),
      ),
      ...Array(4).fill(['quest', 'take 1', 'road 1', 'fight', 'y']).flat(),
      ...['rest', 'flee all', 'n', 'take 01'],
    ],
  },
  {
    name: 'the expedition',
    kind: EXPEDITION,
    start: (seed) => Expedition.start({ seed }),
    moves: [
      ...[1, 2, 3, 4, 5, 6, 7].flatMap((id) => Array(3).fill(`take ${id}`)),
      ...STANDARD.moves,
      ...['detour', 'left', 'right', 'enter', 'leave', 'follow 1234', 'follow 2143', 'follow 11', 'fight'],
      ...['give 1 1', 'pass', 'teach 1 1'],
    ],
  },
];

/** A short script would never reach the lord, so it starts from a moment of a campaign that was played at random. */
function campaignUnderWay(seed) {
  const dice = Dice.fromSeed(seed);
  return Campaign.open(dice.pick(dice.pick(CAMPAIGNS)));
}

const scripts = (moves) =>
  fc.array(fc.constantFrom(...moves, 'undo', 'undo', 'redo', 'nonsense'), { minLength: 30, maxLength: 150 });
const withoutMarks = (view) => JSON.stringify(view).replaceAll('*', '.');

describe.each(GAMES)('$name', ({ kind, start, moves }) => {
  const always = (check) =>
    fc.assert(
      fc.property(fc.string(), scripts(moves), (seed, script) => check(new Session(start(seed)), script, seed)),
      { numRuns: 40 },
    );

  test('a refused move changes nothing and says why', () =>
    always((session, script, seed) => {
      const twin = new Session(start(seed));
      for (const entry of script) {
        const outcome = session.replay(entry);
        if (outcome.ok) expect(twin.replay(entry)).toEqual(outcome);
        else
          expect(outcome).toEqual({
            ok: false,
            code: expect.stringMatching(/^[a-z-]+$/),
            message: expect.stringMatching(/\w/),
          });
        expect(session.observe()).toEqual(twin.observe());
      }
      expect(session.save()).toBe(twin.save());
    }));

  test('the legal moves are the accepted ones', () =>
    always((session, script) => {
      for (const move of script.filter((entry) => moves.includes(entry))) {
        const legal = session.game.legalMoves().includes(move);
        expect(session.play(move).ok).toBe(legal);
      }
    }));

  test('a save reopens to the same game, which goes on the same way', () =>
    always((session, script) => {
      const half = script.length >> 1;
      for (const entry of script.slice(0, half)) session.replay(entry);
      const fromHistory = Session.open(kind, session.save());
      session.compact();
      const fromSnapshot = Session.open(kind, session.save());
      for (const entry of script.slice(half)) {
        const outcome = session.replay(entry);
        expect(fromHistory.replay(entry)).toEqual(outcome);
        expect(fromSnapshot.replay(entry)).toEqual(outcome);
      }
      expect(fromHistory.observe()).toEqual(session.observe());
      expect(fromSnapshot.observe()).toEqual(session.observe());
    }));

  test('an observation is plain data, and later play leaves it alone', () =>
    always((session, script) => {
      const view = session.observe();
      const copy = JSON.parse(JSON.stringify(view));
      for (const entry of script) session.replay(entry);
      expect(view).toStrictEqual(copy);
    }));

  if (start('').history === 'no-undo') return;

  test.each([
    ['is saved at once', () => {}],
    ['is followed by a move of the session', (session) => session.play(session.game.legalMoves()[0])],
  ])("a move that replaces one of the session's own, and %s, makes the save fail", (_, goOn) => {
    const session = new Session(start('oak'));
    const [first, other] = session.game.legalMoves();
    session.play(first);
    session.game.takeBack();
    expect(session.game.play(other).ok).toBe(true);
    goOn(session);
    expect(() => session.save()).toThrow('moves that its Session did not make');
  });

  test('a move that is tried outside the session and taken back does not spoil the save', () => {
    const session = new Session(start('oak'));
    const [first, other] = session.game.legalMoves();
    session.game.play(first);
    session.game.takeBack();
    session.play(other);
    expect(Session.open(kind, session.save()).moves).toEqual([other]);
  });

  // The Expedition's undo stops at a roll, and has tests of its own.
  if (start('').history !== 'full-undo') return;

  test('undo restores everything but the marks, and redo the rest', () =>
    always((session, script) => {
      for (const move of script) {
        const before = session.observe();
        if (!session.play(move).ok) continue;
        const after = session.observe();
        session.undo();
        expect(withoutMarks(session.observe())).toBe(withoutMarks(before));
        session.redo();
        expect(session.observe()).toEqual(after);
      }
    }));
});

test('nothing that Caves shows tells an unmarked teleport from an open cave', () => {
  fc.assert(
    fc.property(fc.string(), scripts(STANDARD.moves), (seed, script) => {
      const { setup } = CavesGame.random({ seed });
      const real = new Session(new CavesGame(setup));
      const bare = new Session(new CavesGame({ ...setup, board: setup.board.map((row) => row.replaceAll('?', '.')) }));
      for (const entry of script) {
        expect(real.observe()).toEqual(bare.observe());
        expect(real.game.legalMoves()).toEqual(bare.game.legalMoves());
        const outcome = real.replay(entry);
        if (outcome.events?.some(({ type }) => type === 'marked')) return;
        expect(outcome).toEqual(bare.replay(entry));
      }
    }),
  );
});
