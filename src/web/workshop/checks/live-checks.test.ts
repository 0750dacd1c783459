import { afterEach, expect, test, vi } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../../test/support/fake-browser.js';

const assignment = { name: 'toy', files: ['a.ts'], starter: { 'a.ts': '' }, specification: '# Toy\n' };

/** In this checker, the first check always fails with a scene, and the second passes if the file says "right". */
async function check(files, onResult) {
  onResult({ check: 'first', file: 'a.ts', status: 'failed', scene: [] });
  onResult({ check: 'second', file: 'a.ts', status: files['a.ts'].includes('right') ? 'passed' : 'failed' });
  return [{ file: 'a.ts', text: 'Some advice.' }];
}

async function started() {
  fakeBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const [{ Work }, { LiveChecks }] = await inNewTab(async () => [
    await import('../work/work.js'),
    await import('./live-checks.js'),
  ]);
  const work = new Work(assignment);
  const checks = new LiveChecks(assignment, work);
  const ask = vi.spyOn(checks.thread, 'ask').mockImplementation((question) => question({ check }));
  checks.start();
  work.beginVisit({ from: 'toy.zip', files: { 'a.ts': 'right' } });
  await vi.runAllTimersAsync();
  return { work, checks, ask };
}

afterEach(() => vi.useRealTimers());

test("one student's results are never shown for another's zip, even if that zip stops the checker", async () => {
  const { work, checks, ask } = await started();
  expect(checks.findings.value).toMatchObject([{ status: 'failed' }, { status: 'passed' }]);
  ask.mockResolvedValue(undefined);
  work.beginVisit({ from: 'toy.zip', files: { 'a.ts': 'stuck' } });
  await vi.runAllTimersAsync();
  expect([checks.findings.value, checks.advice.value]).toEqual([[], []]);
});

test('a result that has not changed stays the same object, so the page does not draw it again', async () => {
  const { work, checks } = await started();
  const [findings, advice] = [checks.findings.value, checks.advice.value];
  work.edit('a.ts', 'still right');
  await vi.runAllTimersAsync();
  expect(checks.findings.value).toBe(findings);
  expect(checks.advice.value).toBe(advice);
  work.edit('a.ts', 'wrong');
  await vi.runAllTimersAsync();
  expect(checks.findings.value[0]).toBe(findings[0]);
  expect(checks.findings.value[1].status).toBe('failed');
});
