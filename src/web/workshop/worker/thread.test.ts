import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inNewTab } from '../../../../test/support/fake-browser.js';

// These workers load at once, as real ones nearly do on a fast computer.
vi.mock('comlink', () => ({ wrap: () => async () => ({}) }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', {});
  vi.stubGlobal(
    'Worker',
    class extends EventTarget {
      terminate() {}
    },
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the worker that replaces a stuck one gets its full time to answer', async () => {
  const { WorkerThread } = await inNewTab(() => import('./thread.js'));
  const thread = new WorkerThread('tunnel', 'check');
  const stuck = thread.ask(() => new Promise(() => undefined));
  await vi.advanceTimersByTimeAsync(21_000);
  expect([await stuck, thread.trouble.value]).toEqual([undefined, expect.stringContaining('was stuck')]);

  const slow = thread.ask(() => new Promise((answer) => setTimeout(answer, 19_000, 'done')));
  await vi.advanceTimersByTimeAsync(19_000);
  expect([await slow, thread.trouble.value]).toEqual(['done', undefined]);
});
