import { expect, test } from 'vitest';
import { RemoteAdviser } from './remote-adviser.js';

function hiring() {
  const log = [];
  const answer = (save) => (save === 'slow' ? new Promise(() => undefined) : Promise.resolve(save));
  const adviser = new RemoteAdviser(() => {
    log.push('hired');
    return { remote: { par: answer, hint: answer, review: answer }, stop: () => log.push('stopped') };
  });
  return { log, adviser };
}

test('an idle worker is used again', async () => {
  const { log, adviser } = hiring();
  expect([await adviser.hint('one'), await adviser.hint('two'), log]).toEqual(['one', 'two', ['hired']]);
});

test('a new question stops the worker that is busy with the old one, and no other', async () => {
  const { log, adviser } = hiring();
  const [review, par] = [adviser.review('slow'), adviser.par('slow')];
  expect([await adviser.review('quick'), await review]).toEqual(['quick', undefined]);
  expect(log).toEqual(['hired', 'hired', 'stopped', 'hired']);
  adviser.dismiss();
  expect(await par).toBeUndefined();
});
