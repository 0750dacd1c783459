import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bin, folder } from '../support/command.js';

test('with no built app, `underhall web` says so and serves nothing', () => {
  const copy = join(folder(), 'cli', 'underhall.cjs');
  cpSync(bin, copy);
  const args = [copy, 'web', '--port', '0', '--no-open'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 20_000 });
  expect(stderr).toContain("The browser app isn't built");
  expect(stderr).toContain('npm run build');
  expect(stdout).toBe('');
  expect(status).toBe(1);
});
