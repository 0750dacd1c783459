// Whatever is done to a file or a link, the only outcomes are a right reading or a clear error.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CAVES, CavesGame, makeBoard, parseBoards } from '../src/games/caves/index.js';
import { CSVGameData, KNIGHTS, KnightsGame } from '../src/games/knights/index.js';
import { MineTunnel, TUNNEL } from '../src/games/tunnel/index.js';
import { InputError, Session } from '../src/index.js';
import { STRESS } from './support/sample.js';

const SLIPS = [...'",;\t\n\r #-+.09DdAM$?{}[]:=&%\\\0\x1b\u00a0é', '', '', 'null', '99999', '1e9'];

/** The text with a few characters put in, taken out or changed. */
const mutants = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(2), fc.constantFrom(...SLIPS)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text));

async function holds(text, read, check, numRuns = STRESS ? 1500 : 500) {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(mutants(text), async (mutant) => {
      let reading;
      try {
        reading = await read(mutant);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        for (const problem of error.problems) expect(problem).toMatch(/^\P{Cc}{10,400}$/u);
        outcomes.add('error');
        return;
      }
      outcomes.add('reading');
      await check(reading, mutant);
    }),
    { numRuns },
  );
  expect(outcomes.size).toBe(2);
}

test('rosters: an untouched row is read as it was, and no row is dropped in silence', async () => {
  const rows = ['Wenna,35,14,1,D8,0', 'Talan,40,16,-2,D6,120', 'Iris,9,11,3,D20,5', 'Odo,77,10,0,D4,31'];
  await holds(
    `${rows.join('\n')}\n`,
    (roster) => CSVGameData.parse({ roster }).records.knights.map((knight) => Object.values(knight).join()),
    (read, mutant) => {
      const lines = mutant.split(/[\r\n]/);
      for (const row of rows.filter((each) => lines.includes(each))) expect(read).toContain(row);
      expect(read.length).toBeGreaterThanOrEqual(lines.filter((line) => /^[^#]*,\d+,.*D\d/.test(line)).length);
    },
  );
});

test('game data: an untouched row is read as it was', async () => {
  const rows = ['MOB,Eel,18,9,-1,D4', 'MOB,Hag,60,14,2,D8', 'FORTUNE,Luck,0,1,2,D6', 'FORTUNE,Cramp,-5,-1,0,D12'];
  await holds(
    `${rows.join('\n')}\n`,
    (data) => CSVGameData.parse({ data }).records,
    ({ monsters, fortunes }, mutant) => {
      const read = [
        ...monsters.map((row) => `MOB,${Object.values(row)}`),
        ...fortunes.map((row) => `FORTUNE,${Object.values(row)}`),
      ];
      for (const row of rows.filter((each) => mutant.split(/[\r\n]/).includes(each))) expect(read).toContain(row);
    },
  );
});

test('boards: every cave is kept, and the board can be played and written back', async () => {
  await holds('; Mine\nA.#?\nM*O.\nF..$\n', parseBoards, (boards, mutant) => {
    const signs = mutant
      .split(/[\r\n]/)
      .filter((line) => !line.trim().startsWith(';'))
      .join('')
      .replace(/\s/g, '')
      .replaceAll('0', 'O');
    expect(boards.flatMap(({ rows }) => rows).join('')).toBe(signs.toUpperCase());
    expect(parseBoards(boards.map(makeBoard).join('\n'))).toEqual(boards);
    expect(new CavesGame({ board: boards[0].rows }).observe().status).toBe('playing');
  });
});

const smallData = () =>
  CSVGameData.parse({ roster: 'Kay,300,14,9,D8,0\nOdo,30,14,1,D8,0', data: 'MOB,Eel,9,9,0,D4\nFORTUNE,Luck,1,1,1,-' });

test.each([
  [CAVES, new CavesGame({ board: ['A?.#', 'M?F$'], seed: '1' }), ['AE', 'ME', 'undo', 'hint FN', 'redo'], []],
  [TUNNEL, new MineTunnel({ start: 'BBO', goal: 'OBB', cave: 2 }), ['left', 'enter', 'restart', 'redo'], []],
  [KNIGHTS, new KnightsGame(smallData(), { seed: '1' }), ['set active 1', 'quest'], ['y', 'n', 'set active 2']],
])('saves of $0.name: one that opens plays on, and reopens the same', async (kind, game, early, late) => {
  const session = new Session(game);
  for (const entry of early) session.replay(entry);
  session.compact();
  for (const entry of late) session.replay(entry);
  await holds(
    session.save(),
    (text) => Session.open(kind, text),
    (opened) => {
      for (let turn = 0; turn < 3; turn++) {
        const move = opened.game.legalMoves().at(-1);
        if (move) expect(opened.play(move).ok).toBe(true);
      }
      opened.compact();
      expect(Session.open(kind, opened.save()).observe()).toEqual(opened.observe());
    },
  );
});

test.each([
  ['caves', 'preset=hard&size=5x6&charted=1&seed=oak', (setup) => new CavesGame(setup)],
  ['caves', 'board=Ar.h-MtO.-F..x&title=Mine&seed=1', (setup) => new CavesGame(setup)],
  ['caves', 'board=Asp1-Mgb1-F..x&charted=1&seed=1', (setup) => new CavesGame(setup)],
  ['caves', 'preset=deep&grade=3&seed=oak', (setup) => new CavesGame(setup)],
  ['tunnel', 'start=BOG&goal=GOB&cave=2', (setup) => new MineTunnel(setup)],
  ['tunnel', 'blue=4&orange=3', (setup) => new MineTunnel(setup)],
])("links to %s (%s): the game's own link leads back to it", async (name, link, start) => {
  // The router reads the address as it loads.
  for (const [global, value] of Object.entries({
    location: { hash: '' },
    history: {},
    addEventListener: () => undefined,
  }))
    vi.stubGlobal(global, value);
  const { Query } = await import('../src/web/ui/query.js');
  const { linkOf, setupOfLink } = await (name === 'caves'
    ? import('../src/web/caves/board/link.js')
    : import('../src/web/tunnel/link.js'));
  const open = async (text) => start(await setupOfLink(new Query(new URLSearchParams(text))));
  await holds(
    link,
    open,
    async (game) => {
      const again = await open(linkOf(game.setup).split('?')[1]);
      expect(again.observe()).toEqual(game.observe());
      expect(again.setup.board).toEqual(game.setup.board);
    },
    500,
  );
});
