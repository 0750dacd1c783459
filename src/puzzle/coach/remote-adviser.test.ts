import { expect, test, vi } from 'vitest';
import { RemoteAdviser } from './remote-adviser.js';

function withWorkers() {
  const log = [];
  const answer = (save) => (save === 'slow' ? new Promise(() => undefined) : Promise.resolve(save));
  const adviser = new RemoteAdviser(() => {
    log.push('started');
    return { remote: { solve: answer, hint: answer, review: answer }, stop: () => log.push('stopped') };
  });
  return { log, adviser };
}

test('an idle worker is used again', async () => {
  const { log, adviser } = withWorkers();
  expect(await adviser.hint('one')).toBe('one');
  expect(await adviser.hint('two')).toBe('two');
  expect(log).toEqual(['started']);
});

test('a new question stops the worker that is busy with the old one, and no other', async () => {
  const { log, adviser } = withWorkers();
  const [review, par] = [adviser.review('slow'), adviser.solve('slow')];
  expect(await adviser.review('quick')).toBe('quick');
  expect(await review).toBeUndefined();
  expect(log).toEqual(['started', 'started', 'stopped', 'started']);
  adviser.stop();
  expect(await par).toBeUndefined();
});

test('judging skips to the latest position, and a review keeps the worker that has done it', async () => {
  const [log, pending] = [[], []];
  const prepare = (save) => {
    log.push(save);
    return new Promise((resolve) => pending.push(resolve));
  };
  const adviser = new RemoteAdviser(() => {
    log.push('started');
    return { remote: { prepare, review: async (save) => save }, stop: () => log.push('stopped') };
  });
  for (const save of ['one', 'two', 'three']) adviser.follow(() => save);
  pending[0]();
  await vi.waitFor(() => expect(log).toEqual(['started', 'one', 'three']));
  expect(await adviser.review('four')).toBe('four');
  expect(log).toEqual(['started', 'one', 'three']);
});

test('an adviser that was stopped starts no worker for a move that it had put off', () => {
  const [startWorker, later] = [vi.fn(), vi.fn()];
  const adviser = new RemoteAdviser(startWorker, later);
  adviser.follow(() => 'one');
  adviser.stop();
  later.mock.calls[0][0]();
  expect(startWorker).not.toHaveBeenCalled();
});
