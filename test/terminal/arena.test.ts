import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { standingsOf } from '../../src/terminal/arena/standings.js';
import { signTest, wilsonInterval } from '../../src/terminal/arena/statistics.js';
import { file, folder, json, run, start } from '../support/command.js';

const TUNNEL = ['arena', 'tunnel', '--blue', '2', '--orange', '3'];
const ROTATE = "cave ? (side === 'left' ? 'right' : 'leave') : side === 'left' ? 'enter' : 'left'";
const posix = process.platform !== 'win32';

/** A bot that answers with an expression, and logs the lines that it gets. */
function bot(answer, first = '') {
  const log = join(folder(), 'log');
  const program = `const fs = require('node:fs');
    let turn = 0;
    ${first}
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      fs.appendFileSync(${JSON.stringify(log)}, line + '\\n');
      const { over, legal, side, cave } = JSON.parse(line);
      if (!over) console.log(${answer}), turn++;
    });`;
  const text = () => readFileSync(log, 'utf8').trim();
  const lines = () =>
    text()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { command: `"${process.execPath}" "${file('bot.cjs', program)}"`, text, lines };
}

/** The schema lets later releases add fields. This one must have none that it leaves out. */
function expectSchemaHolds(lines) {
  const schema = { ...JSON.parse(readFileSync('docs/lines.schema.json', 'utf8')), unevaluatedProperties: false };
  const validator = new Validator(schema, '2020-12');
  for (const line of lines) expect(validator.validate(line).errors).toEqual([]);
  expect(validator.validate({ ...lines[0], status: 'asleep' }).valid).toBe(false);
}

test('a bot gets the lines of --json, with no seed, no hidden teleport and no help', () => {
  const board = ['--board', file('board.txt', 'A.$\n...\n?..\n')];
  const cheats = ['hint', 'solution', 'review', 'undo', 'redo', 'restart', 'retry', 'new', 'level 1', 'try 1'];
  const spy = bot(`${JSON.stringify(['AE', ...cheats, 'AE'])}[turn]`);
  const [row] = json(['arena', 'caves', ...board, '--seed', 'secret', '--games', '1', '--bot', spy.command]);
  const [lines, plain] = [spy.lines(), json(['caves', ...board], ['AE', 'AE', 'undo', 'hint', 'solution', 'review'])];
  expect(row).toMatchObject({ wins: 1, wasted: 0, seed: 'secret' });
  expect(lines.slice(2, -1).map(({ code }) => code)).toEqual(cheats.map(() => 'not-allowed'));
  expect(lines[0]).toEqual({ ...plain[0], message: 'A new game.' });
  expect(lines[0].board).toEqual(['A.$', '...', '...']);
  expect([lines[1], lines.at(-1)]).toEqual([plain[1], { ...plain[2], over: true }]);
  expect(spy.text()).not.toContain('secret');
  expectSchemaHolds([...lines, ...plain]);
});

test('a campaign refuses odds and new games, and is measured by its score', () => {
  const cheats = ['odds', 'undo', 'restart', 'new', 'next', 'save'];
  const spy = bot(
    `${JSON.stringify([...cheats, 'party 1 2 3 4', 'quest'])}[turn] ?? (legal.includes('quest') ? 'quest' : legal[0])`,
  );
  const [row, careful] = json([
    'arena',
    'knights',
    '--lord',
    '1',
    '--seed',
    'secret',
    '--games',
    '1',
    '--bot',
    spy.command,
    'careful',
  ]);
  const lines = spy.lines();
  expect(lines.slice(1, 7).map(({ code }) => code)).toEqual(cheats.map(() => 'not-allowed'));
  expect(lines.slice(7).filter(({ ok }) => !ok)).toEqual([]);
  expect(row.score).toBe(lines.at(-1).campaign.score);
  expect(careful.wins).toBe(1);
  expect(spy.text()).not.toContain('secret');
  expectSchemaHolds([...lines.slice(0, 25), lines.at(-1), ...json(['knights'], ['party 1', 'show 1', 'quest'])]);
});

test('a descent refuses undo and new games, and is measured by its score', () => {
  const cheats = ['undo', 'new', 'next'];
  const spy = bot(`${JSON.stringify(cheats)}[turn] ?? (turn % 3 ? legal[0] : legal.at(-1))`);
  const [row, careful] = json([
    'arena',
    'expedition',
    '--seed',
    'secret',
    '--games',
    '1',
    '--bot',
    spy.command,
    'careful',
  ]);
  const lines = spy.lines();
  expect(lines.slice(1, 4).map(({ code }) => code)).toEqual(cheats.map(() => 'not-allowed'));
  expect(spy.text()).not.toContain('secret');
  expect(row).toMatchObject({ wins: 0, score: lines.at(-1).score });
  expect(careful.score).toBeGreaterThan(row.score);
  expectSchemaHolds(lines);
});

test('any number of jobs gives the same result, even for a bot with a memory', () => {
  const { command } = bot(`turn % 13 === 0 ? legal[0] : ${ROTATE}`);
  const args = [...TUNNEL, '--seed', 'oak', '--games', '30', '--bot', command, 'random', 'careful'];
  const rows = json([...args, '--jobs', '1']);
  expect(json([...args, '--jobs', '3'])).toEqual(rows);
  expect(rows[2]).toMatchObject({ wins: 30, wasted: 0 });
  expect(rows[2].versus[1]).toMatchObject({ number: 2, wasted: { worse: 0, significant: true } });
});

test('a faulty bot loses that game, and is started again', () => {
  const once = (fault) => {
    const mark = JSON.stringify(join(folder(), 'mark'));
    return bot(
      `faulty ? (${fault}) : ${ROTATE}`,
      `const faulty = !fs.existsSync(${mark}); fs.writeFileSync(${mark}, '');`,
    );
  };
  const faults = {
    timeout: "''",
    crash: "console.error('oh dear'), process.exit(1)",
    flood: "'x'.repeat(1e6)",
    refused: "'hint'",
  };
  const [idler, quitter] = [bot("'look'"), bot("'quit'")];
  const bots = [...Object.values(faults).map(once), idler, quitter].map(({ command }) => command);
  const { stdout, stderr } = run([...TUNNEL, '--games', '2', '--move-time', '1.5', '--json', '--bot', ...bots]);
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(rows.map(({ wins, forfeits }) => [wins, forfeits])).toEqual([
    ...Object.keys(faults).map((reason) => [1, { [reason]: 1 }]),
    [0, { 'too-long': 2 }],
    [0, { quit: 2 }],
  ]);
  expect(stderr).toContain('oh dear');
  expect(quitter.lines()[1]).toMatchObject({ over: true, status: 'lost', forfeit: 'quit' });
  expectSchemaHolds(quitter.lines());
});

/** A container may have nobody to reap the dead, so they count as gone. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.runIf(posix).each(['its end', 'SIGINT', 'SIGKILL'])("a bot's children are gone after %s", async (ending) => {
  const pids = join(folder(), 'pids');
  const answer = ending === 'its end' ? 'echo quit' : ':';
  const command = `trap '' INT TERM HUP; sleep 60 & echo $$ $! > "${pids}.new"; mv "${pids}.new" "${pids}"; ${answer}; wait`;
  const arena = start([...TUNNEL, '--games', '1', '--move-time', '60', '--bot', command]);
  await expect.poll(() => existsSync(pids), { timeout: 20_000 }).toBe(true);
  if (ending !== 'its end') arena.child.kill(ending);
  await arena.ended;
  const running = () => readFileSync(pids, 'utf8').split(' ').map(Number).filter(isRunning);
  await expect.poll(running, { timeout: 5000 }).toEqual([]);
});

test('the TypeScript example wins, and --out keeps saves to review', () => {
  const [outfile, out] = [join(folder(), 'bot.mjs'), join(folder(), 'games')];
  buildSync({ entryPoints: ['examples/caves-bot.ts'], bundle: true, platform: 'node', format: 'esm', outfile });
  const args = ['arena', 'caves', '--preset', 'deep', '--grade', '1', '--games', '2', '--seed', 'oak', '--out', out];
  const { stdout } = run([...args, '--bot', `"${process.execPath}" "${outfile}"`]);
  expect(stdout).toMatch(/^1 .*bot\.mjs +2 +2 +34% to 100% +0\.0 +0$/m);
  expect(readdirSync(out)).toEqual(['bot1-game1.save', 'bot1-game2.save']);
  expect(json(['review', join(out, 'bot1-game2.save')])).toMatchObject([{ status: 'won', wasted: 0 }]);
  expect(run([...args, '--bot', 'random'])).toMatchObject({ status: 1, stderr: expect.stringContaining('not empty') });
});

test.runIf(existsSync('/usr/bin/python3'))('the Python example wins', () => {
  const command = `/usr/bin/python3 "${resolve('examples/tunnel_bot.py')}"`;
  expect(json(['arena', 'tunnel', '--games', '5', '--bot', command])).toMatchObject([{ wins: 5 }]);
});

test.each([
  [['tunnel', '--games', '0'], 1],
  [['tunnel', '--blue', '9'], 1],
  [['knights', '--rules', 'classic'], 2],
])('arena %j is refused', (args, status) => {
  expect(run(['arena', ...args, '--bot', 'random'])).toMatchObject({ status, stdout: '' });
});

test('the statistics match worked values', () => {
  expect(wilsonInterval(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect(wilsonInterval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
  expect(signTest(8, 2)).toBeCloseTo(112 / 1024, 10);
  expect(signTest(0, 0)).toBe(1);
  expect(signTest(5100, 4900)).toBeCloseTo(0.0466, 3);
});

test('a lead that is enough between two bots is not enough among three', () => {
  const entrant = (won) => ({ bot: '', results: Array(6).fill({ won }) });
  const lead = (...wins) =>
    standingsOf(wins.map(entrant), { field: 'wasted', heading: '', sign: -1 })[0].versus[0].wins;
  expect(lead(true, false)).toMatchObject({ better: 6, worse: 0, significant: true });
  expect(lead(true, false, false)).toMatchObject({ better: 6, worse: 0, significant: false });
});
