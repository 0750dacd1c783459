import { expect, test } from 'vitest';
import { carefulDescent } from '../../test/support/descent.js';
import { Session } from '../core/session.js';
import { ExpeditionController } from './controller.js';
import { Expedition } from './index.js';

const OPTIONS = { seed: 'oak', lord: 1 };
const turns = carefulDescent(OPTIONS, ({ after }) => after.status === 'tunnel');

function playedUntil(status) {
  const session = new Session(Expedition.start(OPTIONS));
  for (const { move } of turns) if (session.observe().status !== status) session.play(move);
  return new ExpeditionController(session);
}

test('on a floor, the commands that only tell something name the trips and traits, and make no move', async () => {
  const controller = playedUntil('floor');
  const save = controller.save();
  const trips = (await controller.run('trips')).message;
  for (const { goal } of controller.trips) expect(trips).toContain(goal);
  const traits = (await controller.run('traits')).message;
  for (const knight of controller.state.view.file) expect(traits).toContain(knight.traits[0]);
  expect((await controller.run('odds')).message).toMatch(/X[\s\S]*Y[\s\S]*Z/);
  expect(controller.save()).toBe(save);
});

test('in a tunnel, following the hints ends in the order that was chosen', async () => {
  const controller = playedUntil('tunnel');
  const [first, second, third, fourth] = controller.state.view.file.map(({ id }) => id);
  expect((await controller.run('order')).message).toContain('1234');
  await controller.run('order 2143');
  const moves = controller.hint;
  expect((await controller.run('hint')).message.toLowerCase()).toContain(moves[0]);
  controller.play(moves);
  expect(controller.state.view.file.map(({ id }) => id)).toEqual([second, first, fourth, third]);
});
