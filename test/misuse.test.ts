// The library as a program might misuse it: each call gives the right answer or an `InputError`.
import { describe, expect, test } from 'vitest';
import * as caves from '../src/games/caves/index.js';
import * as knights from '../src/games/knights/index.js';
import { MinePuzzleCLI, MineTunnel, solveTunnel, TUNNEL_LEVELS } from '../src/games/tunnel/index.js';
import { Dice, InputError, Session } from '../src/index.js';

const { Board, CAVES, CavesGame, makeBoard, parseBoards, solveBoard, solveView } = caves;
const { bestParties, Campaign, CombatEngine, ConsoleView, CSVGameData, describeEvent, describeReport } = knights;
const { estimateOdds, Fortune, forecast, GameController, KNIGHTS, Knight, KnightsGame, Mob } = knights;

const ROW = 'Wenna,35,14,1,D8,0';
const ROWS = ['A.', '.$'];
const records = CSVGameData.parse().records;
const [[wenna], [rat], [luck]] = [records.knights, records.monsters, records.fortunes];
const data = () => new CSVGameData(records);
const dice = () => Dice.fromSeed('oak');
const knight = () => new Knight(1, wenna);
const board = () => new Board(ROWS);
const tunnel = () => new MineTunnel({ start: 'BBO', goal: 'OBB' });
const battle = (options) => new CombatEngine([knight()], [new Mob(rat)], dice(), options);
const played = (game, ...moves) => {
  for (const move of moves) expect(game.play(move).ok).toBe(true);
  return game;
};
const inCamp = () => played(new Campaign(data()), 'set active 1');
/** The party holds its fortunes, and has won a battle. */
function onQuest() {
  const few = new CSVGameData({ ...records, knights: records.knights.slice(0, 5), monsters: [{ ...rat, maxHp: 1 }] });
  return played(new KnightsGame(few), 'set active 1', 'set active 2', 'quest');
}

test.each([
  [() => dice().between(1, Number.NaN), /whole numbers/],
  [() => dice().between(6), /whole numbers/],
  [() => dice().between(6, 1), /lesser first/],
  [() => dice().between(0, 0.5), /whole numbers/],
  [() => dice().between(1, Number.POSITIVE_INFINITY), /whole numbers/],
  [() => dice().pick([]), /at least one/],
  [() => dice().pick(new Set([1])), /array/],
  [() => new Dice([0, 0, 0, 0]), /not all zero/],
  [() => new Dice('seed'), /fromSeed/],
  [() => Object.assign(dice(), { state: [1, 2, 3] }), /four/],
  [() => Dice.fromSeed(7), /seed must be text/],

  [() => new Session(board()), /takes a game/],
  [() => new Session(played(tunnel(), 'left')).save(), /did not make/],
  [() => Session.open(new Session(tunnel()).save()), /takes a kind/],
  [() => Session.open(CAVES, Buffer.from('{}')), /text of a save/],

  [() => Board.parse('A.$', 'oak'), /options/],
  [() => Board.random({}), /seed/],
  [() => CavesGame.random('oak'), /seed/],
  [() => board().caveAt(0.5, 0), /whole numbers/],
  [() => board().member('A').move('east'), /direction/],
  [() => board().member('A').placeAt({ row: 0, column: 1 }), /Cave/],
  [() => makeBoard(board()), /rows, comments/],
  [() => solveBoard(ROWS, 1000), /budget/],
  [() => solveBoard(ROWS, { ms: 1000 }), /budget/],
  [() => solveBoard(ROWS, { steps: Number.NaN }), /budget/],

  [() => MineTunnel.random({ seed: 'oak', preset: 'hard' }), /preset/],
  [() => MineTunnel.random({ preset: 'deep' }), /seed/],
  [() => solveTunnel(tunnel()), /observe/],
  [() => solveTunnel(TUNNEL_LEVELS[0]), /observe/],
  [() => solveTunnel({ ...tunnel().observe(), queue: 'OOB' }), /observe/],
  [() => solveTunnel(tunnel().observe(), { expired: Date.now() }), /budget/],

  [() => CSVGameData.parse(ROW), /roster, data/],
  [() => CSVGameData.parse(Buffer.from(ROW)), /roster, data/],
  [() => CSVGameData.parse({ name: 'r.csv', content: ROW }), /roster, data/],
  [() => CSVGameData.parse({ roster: Buffer.from(ROW) }), /roster, data/],
  [() => CSVGameData.parse({ roster: ROW, gameData: 'MOB,Rat,1,1,1,D4\n' }), /roster, data/],
  [() => data().setActive(1), /one of data.knights/],
  [() => data().setActive(data().knights[0]), /one of data.knights/],
  [() => data().removeActive(wenna), /one of data.knights/],
  [() => new Mob({ ...rat, damageDie: 'd8' }), /damageDie/],
  [() => new Mob({ ...rat, maxHp: '9' }), /number/],
  [() => new Mob({ ...rat, maxHp: -1 }), /above 0/],
  [() => new Mob(rat).addDamage(Number.NaN), /number/],
  [() => new Fortune(new Fortune(luck).observe()), /maxHp/],
  [() => knight().addXp(0.5), /XP/],
  [() => knight().addXp(-1), /XP/],
  [() => new CombatEngine([knight()], [rat], dice()), /Mobs/],
  [() => new CombatEngine([knight()], Array(2).fill(new Mob(rat)), dice()), /once/],
  [() => battle({ sureHit: 21 }), /sureHit/],
  [() => battle().fight(() => new Mob(rat)), /standing monsters/],
  [() => new KnightsGame(data(), 'oak'), /options/],
  [() => new Campaign(data(), 3), /options/],
  [() => new Campaign(new CSVGameData({ ...records, knights: [{ ...wenna, armor: 0.5 }] })), /armor/],
  [() => KNIGHTS.open(inCamp().setup, 2), /later release/],
  [() => new GameController(inCamp(), { show() {} }), /Session/],
  [() => new GameController(new Session(inCamp()), console.log), /show/],
  [() => new ConsoleView({ write() {} }), /function/],
  [() => describeEvent({ type: 'help' }, inCamp().observe()), /No event/],
  [() => describeEvent({ ok: true, events: [] }, inCamp().observe()), /events/],
  [() => describeReport({ type: 'set-out' }, inCamp().observe()), /No report/],
  [() => describeReport({ type: 'help' }, inCamp()), /observe/],
  [() => forecast(inCamp().observe(), [new Fortune(luck).observe()]), /maxHp/],
  [() => estimateOdds({ ...records, party: [1, 2] }), /record/],
  [() => estimateOdds({ ...records, party: [wenna] }, 1000), /options/],
  [() => estimateOdds({ ...records, party: [{ ...wenna, hp: Number.NaN }] }), /whole numbers/],
  [() => estimateOdds({ ...records, party: [{ ...wenna, hitModifier: 1e7 }] }), /million/],
  [() => estimateOdds({ party: [wenna], monsters: [luck] }), /monster/],
  [() => bestParties(records, 3), /options/],
  [() => bestParties({ ...records, knights: onQuest().observe().knights }), /fortune/],
])('%s is refused', (misuse, message) => {
  expect(misuse).toThrow(InputError);
  expect(misuse).toThrow(message);
});

test.each([
  () => new Board('A.$'),
  () => CavesGame.random(),
  () => parseBoards(ROWS),
  () => new MinePuzzleCLI(tunnel(), { write() {} }),
  () => new MinePuzzleCLI(new Session(tunnel()), console.log).execute('1'),
  () => solveView(new CavesGame({ board: ROWS })),
])('%s fails at once, with no check of its own', async (misuse) => {
  await expect(async () => misuse()).rejects.toThrow(TypeError);
});

describe('where the meaning is plain, the answer is right', () => {
  const odds = (matchup) => estimateOdds(matchup, { battles: 2000 });

  test('bestParties takes a GameData, or its knights, even with fortunes in hand', () => {
    const few = { ...records, knights: records.knights.slice(0, 5) };
    const held = new CSVGameData(few);
    held.knights[0].activeFortune = new Fortune({ ...luck, armor: 9 });
    const right = bestParties(few, { top: 1 });
    expect(bestParties(held, { top: 1 })).toEqual(right);
    expect(bestParties({ ...held }, { top: 1 })).toEqual(right);
  });

  test('estimateOdds takes records and Knights as it takes views', () => {
    const right = odds({ ...records, party: [knight().observe()] });
    expect(right.win).toBeGreaterThan(0.3);
    expect(odds({ ...records, party: [wenna] })).toEqual(right);
    expect(odds({ ...data(), party: [knight()] })).toEqual(right);
  });

  test('a knight who holds a fortune draws no second one', () => {
    const { party } = onQuest().nextBattle();
    expect(odds({ ...records, party })).toEqual(odds({ monsters: records.monsters, party }));
  });

  test('a session round a game of Knights saves it from where it stands', () => {
    for (const game of [onQuest(), inCamp()]) {
      expect(Session.open(KNIGHTS, new Session(game).save()).observe()).toEqual(game.observe());
    }
  });

  test('games may follow one another on one GameData, but not take turns', () => {
    const shared = data();
    const first = played(new KnightsGame(shared), 'set active 1');
    expect(played(new KnightsGame(shared), 'set active 2').observe().party).toEqual([1, 2]);
    expect(() => first.play('quest')).toThrow(/Another game/);
  });

  test('a record without XP, an id as a number, and a null among the items', () => {
    expect(new Knight(1, rat).xp).toBe(0);
    expect(data().findKnight(2).id).toBe(2);
    expect(dice().pick([null])).toBeNull();
  });
});
