import { expect, test } from 'vitest';
import { firstRules } from '../../test/support/descent.js';
import { Dice } from '../core/dice.js';
import { Session } from '../core/session.js';
import { CSVGameData } from '../games/knights/index.js';
import { parseRun, wayTo } from './commands.js';
import { ExpeditionController } from './controller.js';
import { EXPEDITION, Expedition } from './index.js';
import { Price } from './rules/price.js';

const insist = (controller, line) => controller.run(line) ?? controller.confirm();

function after(lines, options = {}, start = firstRules) {
  const controller = new ExpeditionController(new Session(start({ seed: 'oak', ...options })), {
    asksFirst: true,
  });
  for (const line of lines) expect(insist(controller, line).ok, line).toBe(true);
  return controller;
}

const reopen = (save) => new ExpeditionController(Session.open(EXPEDITION, save));
const MUSTER = 'take 1 2 3 4';
const frail = (health) => ({ data: CSVGameData.parse({ roster: `Wenna,${health},12,1,D8\nTalan,3,12,1,D8` }) });

test.each([
  [[MUSTER], {}, 'go x', /^That takes \d+ steps .* burns \d+ oil.* gives 1 XP, and costs about \d+ health.* undone\.$/],
  [[MUSTER], { seed: 'elm' }, 'go stair', /27 steps .* burns 27 oil and finds 8, which leaves 7\. The stair ends/],
  [
    [MUSTER],
    {},
    'detour',
    /burns 26 oil, which leaves 0\. In the dark, every knight loses 4 health\. It can't be undone/,
  ],
  [['take 1 2'], frail(30), 'detour', /loses 4 health, and Talan will fall/],
  [['take 1 2'], frail(4), 'detour', /^This ends the descent\./],
])('a costly line waits until it is confirmed (%#)', (lines, options, line, price) => {
  const controller = after(lines, options);
  const before = controller.save();
  expect([controller.run(line), controller.run(line)]).toEqual([undefined, undefined]);
  expect(controller.state.question.price).toMatch(price);
  expect(controller.save()).toBe(before);
  controller.confirm();
  expect(controller.save()).toBe(after([...lines, line], options).save());
});

test('a move that ends a tunnel in another order than the aim asks first, and undo keeps the aim', () => {
  const controller = after([MUSTER, 'go stair', 'go stair', 'order 1234'], {}, Expedition.start);
  const moves = controller.hint;
  controller.run('order 3214');
  for (const move of moves.slice(0, -1)) expect(controller.run(move).ok).toBe(true);
  for (const line of ['keep', moves.at(-1)]) {
    expect(controller.run(line)).toBeUndefined();
    expect(controller.state.question.price).toBe('That ends the tunnel in the order 1234, but your goal is 3214.');
  }
  controller.confirm();
  expect(controller.state).toMatchObject({ view: { status: 'floor' }, aim: undefined });
  controller.run('undo');
  expect(controller.state.aim).toBe('3214');
  for (const move of controller.hint) expect(controller.run(move).ok).toBe(true);
  expect(controller.state.view.file.map(({ id }) => id)).toEqual([3, 2, 1, 4]);
});

test('a cheap step is made at once, and any other command drops the question', () => {
  const controller = after([MUSTER], { seed: 'elm' });
  for (const line of ['AW', 'undo', 'look']) {
    controller.run('detour');
    expect(controller.run(line).ok).toBe(true);
    expect(controller.confirm()).toBeUndefined();
  }
});

test('in random descents, the price is what the rules charge, and nothing costly goes unasked', () => {
  const asked = new Set();
  for (const seed of 'abcdefghijkl') {
    const [controller, dice] = [after([MUSTER], { seed }, Expedition.start), Dice.fromSeed(seed)];
    while (!controller.isOver) {
      const { view, legal } = controller.state;
      const cave = `${dice.between(1, 7)} ${dice.between(1, 7)}`;
      const trips = ['go oil', 'go spring', 'go chest', 'go stair', `go ${cave}`, `a to ${cave}`, 'a eeee', 'm sss'];
      const lines = view.status === 'floor' ? trips : view.tunnel ? ['left enter right leave'] : [];
      const move = dice.pick(legal);
      const line = dice.pick([...lines, move]);
      const moves = line === move ? [move] : line.startsWith('go ') ? wayTo(line.slice(3), view) : parseRun(line, view);
      if (!Array.isArray(moves)) continue;
      const price = new Price(view, moves);
      const atOnce = controller.request(moves);
      const { events } = atOnce ?? controller.confirm();
      const has = (type) => events.some((event) => event.type === type);
      const dark = events.reduce((sum, event) => sum + (event.type === 'dark' ? event.steps : 0), 0);
      const health = ({ file }) => Object.fromEntries(file.map(({ id, hp }) => [id, hp]));
      if (events.length === 0 || view.choice) continue;
      if (!price.endsDescent) expect(price.dark).toBe(dark);
      if (!has('battle')) expect(price.endsDescent).toBe(controller.isOver);
      if (controller.state.canUndo)
        expect([price.oil, health({ file: price.line })]).toEqual([
          controller.state.view.oil,
          health(controller.state.view),
        ]);
      if (!controller.state.canUndo || dark > 1 || view.oil - controller.state.view.oil > 8)
        expect(atOnce).toBeUndefined();
      if (!atOnce) for (const { type } of events) asked.add(type);
    }
  }
  expect([...asked]).toEqual(expect.arrayContaining(['stair', 'dark', 'spring', 'chest', 'oil', 'ended']));
});

test.each([
  [30, /every knight loses \d+ health\.$/],
  [6, /^This ends the descent/],
])('with no oil and knights of %i health, Follow tells its price', (health, price) => {
  const data = CSVGameData.parse({ roster: `Wenna,${health},12,1,D8\nTalan,${health},12,1,D8` });
  const controller = after(['take 1 2', 'detour'], { data });
  while (controller.state.view.oil > 0)
    insist(controller, controller.state.view.tunnel.side === 'left' ? 'right' : 'left');
  controller.run('follow 21');
  expect(controller.state.question.price).toMatch(price);
});

test('after a reload, undo and redo still take a walk as one', () => {
  const before = after([MUSTER, 'AW'], { seed: 'elm' }).state.view;
  const walked = after([MUSTER, 'AW', 'go 3 7'], { seed: 'elm' });
  const undone = reopen(walked.save());
  undone.undo();
  expect(undone.state.view).toEqual(before);
  const redone = reopen(undone.save());
  redone.redo();
  expect(redone.state.view).toEqual(walked.state.view);
});

test('a save that marks no walks opens at the same place, and is undone by steps', () => {
  const walked = after([MUSTER, 'AW', 'go 3 7'], { seed: 'elm' });
  const controller = reopen(walked.save().replaceAll('\n ', '\n'));
  expect(controller.state.view).toEqual(walked.state.view);
  controller.undo();
  expect(controller.state.view.moves).toBe(walked.state.view.moves - 1);
});

test("after a reload, the last battle's result is told again", () => {
  const controller = after([MUSTER]);
  expect(reopen(controller.save()).lastBattle).toBeUndefined();
  const [result] = /Victory in .*/.exec(insist(controller, 'go x').message);
  expect(reopen(controller.save()).lastBattle).toContain(result);
});
