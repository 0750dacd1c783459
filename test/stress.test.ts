// Random commands, boards and descents. `npm run stress` runs the same at full size.
import { queryObjects } from 'node:v8';
import { expect, test } from 'vitest';
import glacier from '../examples/glacier.js';
import leaper from '../examples/leaper.js';
import { CATALOG } from '../src/catalog.js';
import { CarefulPlayer } from '../src/expedition/careful/player.js';
import { ExpeditionController } from '../src/expedition/controller.js';
import { EXPEDITION, Expedition } from '../src/expedition/index.js';
import { CavesCLI } from '../src/games/caves/cli.js';
import { gradedSetup } from '../src/games/caves/graded.js';
import { CavesGame, parseBoards, solveBoard } from '../src/games/caves/index.js';
import { Campaign, ConsoleView, CSVGameData, GameController, KnightsGame } from '../src/games/knights/index.js';
import { MinePuzzleCLI, MineTunnel } from '../src/games/tunnel/index.js';
import { Dice, Session } from '../src/index.js';
import { quickSample, SEED, STRESS, THOROUGH } from './support/sample.js';

/** `SLOW_COMMANDS` is for the games in which a hint or a forecast takes a long search. */
const [COMMANDS, SLOW_COMMANDS, BOARDS, DESCENTS] = STRESS ? [100_000, 25_000, 10_000, 40] : [1000, 400, 100, 1];
const NONSENSE = /undefined|NaN|\[object|Infinity|[^\P{Cc}\n]/u;
const JUNK = [
  '',
  '   ',
  'help',
  'dance',
  '\0\x1b[2J',
  '__proto__',
  'constructor',
  '9'.repeat(400),
  'level 0',
  'a nsewx',
  'show',
  'take 0',
  'road 9',
  'flee',
];

/** Counting the objects also collects the garbage. Unlike the bytes, their number does not change as code is compiled. */
function memoryWith({ moves }) {
  return {
    objects: queryObjects(Object, { format: 'count' }),
    bytes: process.memoryUsage().heapUsed,
    moves: moves.length,
  };
}

function puzzle(CLI, game, write, others = ['new', 'new', 'level 9']) {
  let session = new Session(game);
  const cli = new CLI(session, { write, adopt: (next) => (session = next) });
  return {
    execute: (line) => cli.execute(line),
    session: () => session,
    rare: ['hint', 'review', 'restart', ...others],
    usual: ['undo', 'redo'],
  };
}

function knights(start, write) {
  let [controller, games] = [undefined, 0];
  const session = () => {
    if (!controller || controller.session.finished)
      controller = new GameController(new Session(start(String(games++))), new ConsoleView(write, { rolls: true }));
    return controller.session;
  };
  return {
    execute: (line) => controller.execute(line),
    session,
    rare: ['odds', 'save', 'undo', 'roads'],
    usual: ['ls', 'show 3', 'list active', 'y', 'quest', 'fight'],
  };
}

function expedition(write, data?, mod?) {
  let [session, controller, games] = [undefined, undefined, 0];
  return {
    execute: async (line) => write((await controller.run(line)).message),
    session() {
      if (!session || session.finished) {
        session = new Session(Expedition.start({ seed: `${SEED} ${games++}`, data }, mod));
        controller = new ExpeditionController(session);
      }
      return session;
    },
    rare: ['odds', 'odds 2143', 'next', 'traits', 'chronicle'],
    usual: ['undo', 'undo', 'redo', 'look', 'go x', 'go chest', 'go oil', 'go stair', 'm to 4 4'],
    mod,
  };
}

function modded(mod, board, write) {
  return { ...puzzle(CavesCLI, new CavesGame({ board }, mod), write, ['restart']), mod };
}

const GLACIER = { name: 'glacier', ...glacier };
const LEAPER = { name: 'leaper', ...leaper };
const PACK = {
  name: 'pack',
  traits: {
    knights: [
      { name: 'Wolf', rule: 'strikes twice in company', extraAttacks: ({ allies }) => Number(allies.length > 1) },
    ],
  },
};
const WOLVES = CSVGameData.parse({
  roster: [
    'Name,HP,Armor,Hit,Die,Trait',
    ...['Ash', 'Elm', 'Oak', 'Yew'].map((name) => `${name},30,12,1,D8,Wolf`),
  ].join('\n'),
});

async function playAtRandomWithoutGrowth(game, commands) {
  const dice = Dice.fromSeed(SEED);
  // A short run might never draw these.
  for (const line of game.rare) {
    await game.execute(dice.pick([...game.session().game.legalMoves(), ...game.usual]));
    await game.execute(line);
  }
  let warm;
  for (let command = 0; command < commands; command++) {
    const legal = game.session().game.legalMoves();
    const roll = dice.between(1, 200);
    await game.execute(
      dice.pick(roll === 1 ? game.rare : roll < 20 ? JUNK : roll < 50 || legal.length === 0 ? game.usual : legal),
    );
    if (command === commands / 2) warm = memoryWith(game.session());
  }
  const end = memoryWith(game.session());
  // A move that can be undone needs a few objects. The rest of the margin is for the size of the game in play.
  const forUndo = 5 * Math.max(0, end.moves - warm.moves);
  expect(end.objects - warm.objects - forUndo, 'growth in objects').toBeLessThan(700 + commands / 20);
  expect(end.bytes - warm.bytes, 'growth in bytes').toBeLessThan(Math.min(5e6, 1e6 + 150 * commands));
}

test.each(
  quickSample(
    [
      ['objects', (session) => ({ view: session.observe(), legal: session.game.legalMoves() })],
      ['bytes', (session) => JSON.stringify(session.observe()).repeat(40).toUpperCase()],
    ],
    2,
    1,
  ),
)('a leak of %s at each command is caught', async (unit, leakOf) => {
  const [game, kept] = [puzzle(MinePuzzleCLI, MineTunnel.random({ seed: '1' }), () => undefined), []];
  const execute = (line) => {
    kept.push(leakOf(game.session()));
    return game.execute(line);
  };
  await expect(playAtRandomWithoutGrowth({ ...game, execute }, 1000)).rejects.toThrow(`growth in ${unit}`);
});

test.each([
  ['Caves', COMMANDS, (write) => puzzle(CavesCLI, CavesGame.random({ seed: '1', preset: 'easy' }), write)],
  [
    'deep Caves',
    SLOW_COMMANDS,
    (write) => puzzle(CavesCLI, new CavesGame(gradedSetup(SEED)), write, ['new', 'deep level 20']),
  ],
  [
    'Caves with the glacier mod',
    SLOW_COMMANDS,
    (write) => modded(GLACIER, parseBoards(glacier.boards, glacier)[0].rows, write),
  ],
  ['the Expedition', SLOW_COMMANDS, expedition],
  ['Tunnel', COMMANDS, (write) => puzzle(MinePuzzleCLI, MineTunnel.random({ seed: '1' }), write)],
  ['Knights', COMMANDS, (write) => knights((seed) => new KnightsGame(CSVGameData.parse(), { seed }), write)],
  ['the campaign', COMMANDS, (write) => knights((seed) => new Campaign(CSVGameData.parse(), { seed }), write)],
  ...(THOROUGH
    ? [
        ['Caves with the leaper mod', SLOW_COMMANDS, (write) => modded(LEAPER, ['AO.#.', 'M.O?=', 'F#.O$'], write)],
        ["the Expedition with a mod's trait", SLOW_COMMANDS, (write) => expedition(write, WOLVES, PACK)],
      ]
    : []),
])('in %s, %i random commands bring no crash, no nonsense and no growth in memory', async (_, commands, start) => {
  const nonsense = [];
  const game = start((text) => NONSENSE.test(text) && nonsense.push(text));
  await playAtRandomWithoutGrowth(game, commands);
  expect(nonsense).toEqual([]);
  const session = game.session();
  const { kind } = await CATALOG[session.game.kind.name].load(game.mod);
  expect(Session.open(kind, session.save()).observe()).toEqual(session.observe());
});

test(`${BOARDS} generated boards of every preset and size can be won`, () => {
  const dice = Dice.fromSeed(SEED);
  for (let seed = 0; seed < BOARDS; seed++) {
    const options = {
      seed: String(seed),
      preset: dice.pick(['easy', 'classic', 'hard']),
      size: { rows: dice.between(4, 40), columns: dice.between(4, 40) },
    };
    const game = CavesGame.random(options);
    for (const move of solveBoard(game.setup.board, { steps: 0 }).plan ?? []) game.play(move);
    expect(game.observe().status, JSON.stringify(options)).toBe('won');
  }
});

test(`${DESCENTS} careful descents, with slips, undo and reloads, go as they would without them`, () => {
  const dice = Dice.fromSeed(SEED);
  for (let descent = 0; descent < DESCENTS; descent++) {
    const options = { seed: `${SEED} ${descent}`, lord: dice.between(1, 10) };
    const [twin, player] = [Expedition.start(options), new CarefulPlayer()];
    let session = new Session(Expedition.start(options));
    while (!session.finished) {
      const place = `${JSON.stringify(options)}, move ${session.moves.length}`;
      const before = session.save();
      if (dice.between(1, 10) === 1) {
        expect(session.play(dice.pick(session.game.legalMoves())).ok, place).toBe(true);
        // A slip that rolled dice or found something can't be undone, so the save from before it is opened.
        if (!session.undo().ok) session = Session.open(EXPEDITION, before);
      }
      if (dice.between(1, 40) === 1) session = Session.open(EXPEDITION, session.save());
      const move = player.next(twin.observe());
      expect(session.play(move), place).toMatchObject({ ok: true, events: twin.play(move).events });
      expect(session.observe(), place).toEqual(twin.observe());
    }
  }
});
