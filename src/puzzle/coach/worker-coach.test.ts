import { expect, test, vi } from 'vitest';
import { WorkerCoach } from './worker-coach.js';

function withWorkers() {
  const log = [];
  const answer = (save) => (save === 'slow' ? new Promise(() => undefined) : Promise.resolve(save));
  const coach = new WorkerCoach(() => {
    log.push('started');
    return { remote: { solve: answer, hint: answer, review: answer }, stop: () => log.push('stopped') };
  });
  return { log, coach };
}

test('an idle worker is used again', async () => {
  const { log, coach } = withWorkers();
  expect(await coach.hint('one')).toBe('one');
  expect(await coach.hint('two')).toBe('two');
  expect(log).toEqual(['started']);
});

test('a new question stops the worker that is busy with the old one, and no other', async () => {
  const { log, coach } = withWorkers();
  const [review, par] = [coach.review('slow'), coach.solve('slow')];
  expect(await coach.review('quick')).toBe('quick');
  expect(await review).toBeUndefined();
  expect(log).toEqual(['started', 'started', 'stopped', 'started']);
  coach.stop();
  expect(await par).toBeUndefined();
});

test('judging skips to the latest position, and a review keeps the worker that has done it', async () => {
  const [log, pending] = [[], []];
  const prepare = (save) => {
    log.push(save);
    return new Promise((resolve) => pending.push(resolve));
  };
  const coach = new WorkerCoach(() => {
    log.push('started');
    return { remote: { prepare, review: async (save) => save }, stop: () => log.push('stopped') };
  });
  for (const save of ['one', 'two', 'three']) coach.follow(() => save);
  pending[0]();
  await vi.waitFor(() => expect(log).toEqual(['started', 'one', 'three']));
  expect(await coach.review('four')).toBe('four');
  expect(log).toEqual(['started', 'one', 'three']);
});

test('a coach that was stopped starts no worker for a move that it had put off', () => {
  const [startWorker, later] = [vi.fn(), vi.fn()];
  const coach = new WorkerCoach(startWorker, later);
  coach.follow(() => 'one');
  coach.stop();
  later.mock.calls[0][0]();
  expect(startWorker).not.toHaveBeenCalled();
});
