import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bin, file, folder, json, run } from '../support/command.js';

const NOTES = 'Name,HP,Armor,Hit,Die,XP,Notes\nWenna,35,14,1,D8,0,born in Kent\n';
const GAME_DATA = 'MOB,Newt,1,0,-99,D4\nFORTUNE,Omen,0,0,20,-\n';
const ROSTER = file('r.csv', Array.from({ length: 300 }, (_, n) => `Knight ${n},35,14,1,D8,0\n`).join(''));
const onWindows = process.platform === 'win32';

const unwrapped = (text) => text.replaceAll('\n', ' ');
const contents = (path) =>
  Object.fromEntries(readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), 'utf8')]));

/** Makes the first renames onto a file fail, as they do on Windows while a virus scanner has it open. */
function failingRenames(name, times) {
  const script = `
    const fs = require('node:fs');
    const { renameSync } = fs;
    let left = ${times};
    fs.renameSync = (from, to) => {
      if (to.endsWith('${name}') && left-- > 0) throw Object.assign(new Error('busy'), { code: 'EBUSY' });
      renameSync(from, to);
    };`;
  return { NODE_OPTIONS: `--require ${JSON.stringify(file('busy.cjs', script))}` };
}

describe.each([
  ['save', (path) => ({ args: ['knights', ROSTER], input: [`save ${path}`] })],
  ['export', (path) => ({ args: ['export', path], input: [] })],
])('%s', (_, command) => {
  const home = folder();
  json(['knights', '--resume'], [], { home });
  function write(path, options = {}) {
    const { args, input } = command(path);
    const { stdout, stderr } = run(args, { home, input, ...options });
    return unwrapped(stdout + stderr);
  }

  test("keeps the player's own files however often it is used, and piles up no copies of its own", () => {
    const path = file('mine', NOTES);
    for (let time = 0; time < 4; time++) write(path);
    expect(Object.keys(contents(path))).toEqual(['mine', 'mine.bak', 'mine.bak.1']);
    writeFileSync(path, 'Kay,30,14,1,D8,7\n');
    write(path);
    expect(write(path)).toMatch(/the one before it as .*mine\.bak\.2/);
    expect(contents(path)).toMatchObject({ 'mine.bak.1': NOTES, 'mine.bak.2': 'Kay,30,14,1,D8,7\n' });
  });

  test.skipIf(onWindows)('changes nothing on a full disk', () => {
    const path = file('mine', NOTES);
    writeFileSync(`${path}.bak`, 'older');
    const { args, input } = command(path);
    const limited = ['-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', process.execPath, bin, ...args];
    const env = { ...process.env, UNDERHALL_HOME: home };
    const { stdout, stderr } = spawnSync('sh', limited, { input: input.join('\n'), env, encoding: 'utf8' });
    expect(unwrapped(stdout + stderr)).toContain('may not grow any larger');
    expect(contents(path)).toEqual({ mine: NOTES, 'mine.bak': 'older' });
  });

  test('leaves a read-only file alone', () => {
    const path = file('mine', NOTES);
    chmodSync(path, 0o444);
    expect(write(path)).toContain('the file is read-only');
    expect(contents(path)).toEqual({ mine: NOTES });
  });

  test.skipIf(onWindows).each([0o600, 0o666])('keeps the mode %d, in the copy too', (mode) => {
    const path = file('mine', NOTES);
    chmodSync(path, mode);
    write(path);
    expect(contents(path).mine).not.toBe(NOTES);
    expect(statSync(path).mode & 0o777).toBe(mode);
    expect(statSync(`${path}.bak`).mode & 0o777).toBe(mode);
  });

  test('never takes the place of game data', () => {
    const path = file('monsters.csv', GAME_DATA);
    for (const name of [path, 'gamedata.csv'])
      expect(write(name, { cwd: dirname(path) })).toContain('is for monsters and fortunes');
    expect(contents(path)).toEqual({ 'monsters.csv': GAME_DATA });
  });

  test('outlasts a rename that fails for a moment', () => {
    const path = file('mine', NOTES);
    expect(write(path, { env: failingRenames('mine', 3) })).toContain('The earlier file is kept');
    expect(contents(path).mine).not.toBe(NOTES);
  });
});

test.each([
  ['the next change', ['level 2', 'left']],
  ['the end', []],
])('records that could not be written go with %s', (_, more) => {
  const home = folder();
  const input = ['left', 'enter', 'right', 'leave', 'review', ...more];
  const { stderr } = run(['tunnel', '--level', '1', '--resume'], {
    home,
    input,
    env: failingRenames('records.json', 14),
  });
  expect(stderr).toMatch(/Can't keep your records.*\nYour records are kept after all/);
  expect(json(['tunnel', 'levels'], [], { home })[0].best).toEqual({ stars: 3, moves: 4 });
});
