import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

export const bin = fileURLToPath(new URL('../../dist/cli/underhall.cjs', import.meta.url));

let scratch;
const children = new Set();

/** Ends the commands that a file of tests left running, and removes its folders. */
export function cleanUp() {
  for (const child of children) child.kill('SIGKILL');
  children.clear();
  if (scratch) rmSync(scratch, { recursive: true, force: true });
  scratch = undefined;
}

export function folder() {
  scratch ??= mkdtempSync(join(tmpdir(), 'underhall-test-'));
  return mkdtempSync(join(scratch, 'f'));
}

export function file(name, content) {
  const path = join(folder(), name);
  writeFileSync(path, content);
  return path;
}

/** Runs the built command to its end, in an empty folder and with an empty home. */
export function run(args, { input = [], cwd = folder(), home = folder(), env = {} } = {}) {
  const result = spawnSync(process.execPath, [bin, ...args], {
    input: input.map((line) => `${line}\n`).join(''),
    cwd,
    env: { ...process.env, UNDERHALL_HOME: home, ...env },
    encoding: 'utf8',
    maxBuffer: 1e9,
  });
  expect(result.stderr).not.toMatch(/^\s+at .*:\d+/m);
  return result;
}

export function json(args, input = [], options = {}) {
  const { status, stdout, stderr } = run([...args, '--json'], { ...options, input });
  expect(status, stderr).toBe(0);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Starts the command and leaves it running. */
export function start(args, { home = folder() } = {}) {
  const child = spawn(process.execPath, [bin, ...args], {
    cwd: folder(),
    env: { ...process.env, UNDERHALL_HOME: home },
  });
  children.add(child);
  // Killing it mid-write breaks the pipe.
  child.stdin.on('error', () => undefined);
  let errors = '';
  child.stderr.on('data', (data) => {
    errors += data;
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const line = async () => (await lines.next()).value;
  const next = async () => JSON.parse(await line());
  return {
    child,
    line,
    next,
    errors: () => errors,
    ended: new Promise((resolve) => child.on('close', resolve)),
    send(command) {
      child.stdin.write(`${command}\n`);
      return next();
    },
  };
}
