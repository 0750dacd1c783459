import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { lock, unlock } from './lock.js';

const folder = mkdtempSync(join(tmpdir(), 'underhall-lock-'));
afterAll(() => rmSync(folder, { recursive: true }));

// A link to nothing acts like a lock that others keep taking and freeing: it can be neither made nor found.
test.skipIf(process.platform === 'win32')('a program that loses every race for a lock does not claim the save', () => {
  const save = join(folder, 'busy');
  symlinkSync(join(folder, 'nothing'), `${save}.lock`);
  expect(lock(save)).toBe(false);
});

test('an abandoned lock is taken over', () => {
  const save = join(folder, 'abandoned');
  writeFileSync(`${save}.lock`, 'nobody');
  expect(lock(save)).toBe(true);
  expect(readFileSync(`${save}.lock`, 'utf8')).toContain(`${process.pid} `);
  unlock(save);
});

test("a lock that can't be read does not keep the save shut", () => {
  const save = join(folder, 'unreadable');
  mkdirSync(`${save}.lock`);
  expect(lock(save)).toBe(true);
});
