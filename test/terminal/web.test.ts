import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { bin, folder, start } from '../support/command.js';

test('with no built app, `underhall web` says so and serves nothing', () => {
  const copy = join(folder(), 'cli', 'underhall.cjs');
  cpSync(dirname(bin), dirname(copy), { recursive: true });
  const args = [copy, 'web', '--port', '0', '--no-open'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 20_000 });
  expect(stderr).toContain("The browser app isn't built");
  expect(stderr).toContain('npm run build');
  expect(stdout).toBe('');
  expect(status).toBe(1);
});

test('no malformed request ends the server', async () => {
  const server = start(['web', '--port', '0', '--no-open']);
  const [address, port] = (await server.line()).match(/http:\/\/127\.0\.0\.1:(\d+)/);
  const answerTo = (target, header = 'Accept: */*') =>
    text(
      connect(Number(port), '127.0.0.1').on('connect', function () {
        this.write(`${target} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n${header}\r\n\r\n`);
      }),
    );
  for (const range of ['5-2', '-5', '0-1,3-4', '1e99-', 'x'])
    expect(await answerTo('GET /', `Range: bytes=${range}`)).toMatch(/^HTTP\/1.1 200/);
  for (const target of [
    'GET /%',
    'GET /%00',
    'GET /../cli/underhall.cjs',
    `GET /${'a'.repeat(9000)}`,
    'GET x',
    'OPTIONS *',
  ])
    expect(await answerTo(target)).toMatch(/^HTTP\/1.1 40[04]/);
  expect((await fetch(address)).status).toBe(200);
});
