// Random commands and boards. `npm run stress` runs the same at full size.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { CavesCLI } from '../src/games/caves/cli.js';
import { CAVES, CavesGame, solveBoard } from '../src/games/caves/index.js';
import {
  Campaign,
  ConsoleView,
  CSVGameData,
  GameController,
  KNIGHTS,
  KnightsGame,
} from '../src/games/knights/index.js';
import { MinePuzzleCLI, MineTunnel, TUNNEL } from '../src/games/tunnel/index.js';
import { Dice, Session } from '../src/index.js';

const [COMMANDS, BOARDS] = process.env.STRESS ? [100_000, 10_000] : [2000, 200];
const TIMEOUT = process.env.STRESS ? 3_600_000 : undefined;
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

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');
function heapMB() {
  collect();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

function puzzle(CLI, game, write) {
  let session = new Session(game);
  const cli = new CLI(session, { write, adopt: (next) => (session = next) });
  return {
    execute: (line) => cli.execute(line),
    session: () => session,
    rare: ['hint', 'review', 'restart', 'new', 'new', 'level 9'],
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

test.each([
  ['Caves', (write) => puzzle(CavesCLI, CavesGame.random({ seed: '1', preset: 'easy' }), write)],
  ['Tunnel', (write) => puzzle(MinePuzzleCLI, MineTunnel.random({ seed: '1' }), write)],
  ['Knights', (write) => knights((seed) => new KnightsGame(CSVGameData.parse(), { seed }), write)],
  ['the campaign', (write) => knights((seed) => new Campaign(CSVGameData.parse(), { seed }), write)],
])(
  `${COMMANDS} random commands in %s: no crash, no nonsense shown, and no growth in memory`,
  async (_, start) => {
    const dice = Dice.fromSeed(process.env.SEED ?? '1');
    const nonsense = [];
    const game = start((text) => /undefined|NaN|\[object|Infinity|[^\P{Cc}\n]/u.test(text) && nonsense.push(text));
    let warm;
    for (let command = 0; command < COMMANDS; command++) {
      const legal = game.session().game.legalMoves();
      const roll = dice.between(1, 200);
      await game.execute(
        dice.pick(roll === 1 ? game.rare : roll < 20 ? JUNK : roll < 50 || legal.length === 0 ? game.usual : legal),
      );
      if (command === COMMANDS / 2) warm = heapMB();
    }
    expect(nonsense).toEqual([]);
    expect(heapMB() - warm).toBeLessThan(5);
    const session = game.session();
    expect(
      Session.open(
        [CAVES, TUNNEL, KNIGHTS].find(({ name }) => name === session.game.kind.name),
        session.save(),
      ).observe(),
    ).toEqual(session.observe());
  },
  TIMEOUT,
);

test(
  `${BOARDS} generated boards of every preset and size can be won`,
  () => {
    const dice = Dice.fromSeed(process.env.SEED ?? '1');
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
  },
  TIMEOUT,
);
