import { expect, test } from 'vitest';
import { commandOfKey, completions, helpOf, NUMBER, SEED, said } from './commands.js';
import { Controller } from './controller.js';
import { InputError } from './errors.js';
import { accept, refuse } from './game.js';
import { Session } from './session.js';

/** In this game the player climbs a ladder of five rungs. The third rung creaks. */
class Ladder {
  kind = { name: 'ladder', rulesVersion: 1 };
  history = 'full-undo';
  rung = 0;
  constructor(seed = 'first') {
    this.setup = { seed };
  }
  play = () => (this.rung < 5 ? accept([++this.rung]) : refuse('top', 'You are at the top.'));
  takeBack = () => this.rung--;
  observe = () => ({ status: 'playing', moves: this.rung });
  legalMoves = () => (this.rung < 5 ? ['up'] : []);
}

const PLAYABLE = {
  title: ({ seed }) => seed,
  describe: (events) => `Rung ${events.join(', ')}.`,
  parseMoves: (line) => (line === 'up' ? ['up'] : undefined),
  interrupts: (rung) => rung === 3,
  joinsRun: () => true,
};

class Climber extends Controller {
  commands = {
    climb: {
      takes: NUMBER,
      help: 'go up N rungs',
      run: (game, rungs) => game.request(Array(Number(rungs)).fill('up')),
    },
    'climb down': { aliases: ['u'], key: 'd', run: (game) => game.undo() },
    ponder: { help: 'think it over', run: async () => said('Hmm.') },
    new: { takes: SEED, hidden: true, run: (game, seed) => game.startGame({ seed }) },
  };
  constructor(host = {}) {
    super(PLAYABLE, new Session(new Ladder()), host, {});
  }
  questionAbout(moves) {
    return moves.length > 1 ? { price: 'It is a long way.', action: 'Climb' } : undefined;
  }
}

test('a run of moves stops at a surprise or a refusal, and is undone and redone as one', () => {
  const climber = new Climber();
  expect(climber.run('climb 4')).toMatchObject({ ok: true, events: [1, 2, 3] });
  expect(climber.run('CLIMB  4')).toMatchObject({ ok: true, code: 'top', message: 'Rung 4, 5. You are at the top.' });
  expect(climber.run('up')).toMatchObject({ ok: false, code: 'top' });
  climber.run('climb down');
  expect(climber.state).toMatchObject({ view: { moves: 3 }, legal: ['up'], canRedo: true });
  expect(climber.redo().events).toEqual([4, 5]);
});

test('asking again never confirms, and a confirmation acts once', () => {
  const climber = new Climber({ asksFirst: true });
  expect([climber.run('climb 2'), climber.run('climb 2')]).toEqual([undefined, undefined]);
  expect(climber.state).toMatchObject({ view: { moves: 0 }, question: { action: 'Climb' } });
  expect([climber.confirm().events, climber.confirm(), climber.state.question]).toEqual([[1, 2], undefined, undefined]);
});

test.each([
  ['a move with no question', (climber) => climber.request(['up'])],
  ['a line that is no command', (climber) => climber.run('dance')],
])('%s drops the question', (_, act) => {
  const climber = new Climber({ asksFirst: true });
  climber.run('climb 2');
  expect(act(climber)).toBeDefined();
  expect(climber.confirm()).toBeUndefined();
});

test('a subscriber hears of a late reply, and of nothing after it has stopped', async () => {
  const climber = new Climber();
  const heard = [];
  const stop = climber.onReply(({ message }) => heard.push(message));
  const opening = climber.state;
  const late = climber.run('ponder');
  climber.run('up');
  await late;
  stop();
  climber.run('up');
  expect(heard).toEqual(['Rung 1.', 'Hmm.']);
  expect(opening.view.moves).toBe(0);
});

test('the host makes the next game, or says why it cannot', () => {
  const startGame = ({ seed }) => {
    if (!seed) throw new InputError('Name a seed.');
    return new Session(new Ladder(seed));
  };
  const climber = new Climber({ startGame });
  climber.run('up');
  expect(climber.run('new')).toMatchObject({ code: 'no-new-game', message: 'Name a seed.' });
  climber.run('NEW Old  Oak');
  expect(climber.state).toMatchObject({ title: 'Old  Oak', view: { moves: 0 }, canUndo: false });
  expect(new Climber().run('new').code).toBe('no-new-game');
});

test('the help, completion, corrections and keys all come from the table', () => {
  const climber = new Climber();
  const { commands } = climber;
  expect(helpOf(commands)).toEqual(['climb N        go up N rungs', 'ponder         think it over', 'help, quit']);
  expect(['cl', 'n', 'q'].map((line) => completions(commands, climber, line))).toEqual([
    ['climb ', 'climb down'],
    [],
    ['quit'],
  ]);
  expect(climber.run('clmib 2').message).toContain('Did you mean "climb 2"?');
  expect(climber.run('climb x').message).not.toContain('Did you mean');
  expect(commandOfKey(commands, 'd')).toBe('climb down');
});
