import { expect, test } from 'vitest';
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
