import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { describeStandings } from '../../src/terminal/arena/report.js';
import { MEASURES, standingsOf } from '../../src/terminal/arena/standings.js';
import { bin, file, folder, json, run, start } from '../support/command.js';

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
  const args = ['arena', 'tunnel', '--seed', 'oak', '--games', '30', '--bot', command, 'random', 'careful'];
  const rows = json([...args, '--jobs', '1']);
  expect(json([...args, '--jobs', '3'])).toEqual(rows);
  expect(rows[2]).toMatchObject({ wins: 30, wasted: 0 });
  expect(rows[2].versus[1]).toMatchObject({ number: 2, wasted: { worse: 0, significant: true } });
});

test('a faulty bot loses that game, and is started again', () => {
  const faultyOnce = (fault) => {
    const mark = JSON.stringify(join(folder(), 'mark'));
    return bot(
      `faulty ? (${fault}) : ${ROTATE}`,
      `const faulty = !fs.existsSync(${mark}); fs.writeFileSync(${mark}, '');`,
    );
  };
  const faults = {
    timeout: "turn ? '' : 'look'",
    crash: "console.error('oh dear'), process.exit(1)",
    flood: "'x'.repeat(1e6)",
    refused: "'hint'",
  };
  const [idler, quitter] = [bot("'look'"), bot("'quit'")];
  const bots = [...Object.values(faults).map(faultyOnce), idler, quitter].map(({ command }) => command);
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

/** Starts the arena as a shell does, at the head of a process group. */
function startGroup(args) {
  const child = spawn(process.execPath, [bin, ...args], { detached: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (data) => {
      output += data;
    });
  return { pid: child.pid, ended: once(child, 'close').then(([status]) => ({ status, output })) };
}

test.runIf(posix).each([
  ['its end', 'quit'],
  ['SIGINT', 'arena'],
  ['SIGKILL', 'arena'],
  ['SIGKILL', 'group'],
])("a bot's children are gone after %s: %s", async (ending, target) => {
  const pids = join(folder(), 'pids');
  const answer = target === 'quit' ? 'echo quit' : ':';
  const command = `trap '' INT TERM HUP; read line; sleep 60 & echo $$ $! > "${pids}.new"; mv "${pids}.new" "${pids}"; ${answer}; wait`;
  const arena = startGroup([...TUNNEL, '--games', '1', '--move-time', '60', '--bot', command]);
  await expect.poll(() => existsSync(pids), { timeout: 20_000 }).toBe(true);
  if (target !== 'quit') process.kill(target === 'group' ? -arena.pid : arena.pid, ending);
  await arena.ended;
  const running = () => readFileSync(pids, 'utf8').split(' ').map(Number).filter(isRunning);
  await expect.poll(running, { timeout: 20_000 }).toEqual([]);
});

test.runIf(posix)('Ctrl-C prints the results so far, and the seed', async () => {
  const out = folder();
  const stalls = 'for game in 1 2 3; do read line; echo quit; read last; done; sleep 60';
  const flags = ['--seed', 'oak', '--jobs', '1', '--move-time', '60', '--out', out];
  const arena = startGroup([...TUNNEL, ...flags, '--bot', 'careful', stalls]);
  await expect.poll(() => readdirSync(out), { timeout: 20_000 }).toContain('bot2-game003.save');
  process.kill(-arena.pid, 'SIGINT');
  const { status, output } = await arena.ended;
  expect(status).toBe(130);
  expect(output).toMatch(/^1 careful +25 +25 .*\n2 .* 3 +0 .* 3$/m);
  expect(output).toContain('results so far');
  expect(output).toContain('Seed: oak');
});

test('bots that have played different numbers of games are ranked by their share of wins', () => {
  const entrant = (...wins) => ({ bot: 'bot', results: wins.map((won, game) => ({ won, game, puzzle: `${game}` })) });
  const standings = standingsOf([entrant(false, true, true), entrant(true)], MEASURES.caves);
  expect(describeStandings(standings, MEASURES.caves, 'oak').join('\n')).toMatch(/2 against 1 +Wins +1 +0/);
});

test.each([
  ['tunnel --blue 2 --orange 3', 1],
  ['tunnel --blue 2', 4],
  ['tunnel --level 3', 1],
  ['tunnel --start BO --goal OB', 1],
  ['tunnel --daily 2026-03-02', 1],
  ['caves --level 2', 1],
  ['caves --preset easy', 20],
])('20 games of %s are %i distinct puzzles', (game, puzzles) => {
  const rows = json(['arena', ...game.split(' '), '--seed', 'oak', '--games', '20', '--bot', 'careful']);
  expect(rows).toMatchObject([{ games: 20, puzzles, seed: 'oak' }]);
});

test('a board that repeats is one trial, whatever its title', () => {
  const boards = file('boards.txt', '; One\nA.$\n\n; Two\nA..$\n\n; Three\nA.$\n');
  const { stdout } = run([
    'arena',
    'caves',
    '--board',
    boards,
    '--games',
    '30',
    '--bot',
    'careful',
    bot("'quit'").command,
  ]);
  expect(stdout).toMatch(/Wins +2 +0 +could be luck \(p = 0\.50\)/);
  expect(stdout).toMatch(/30 games held 2 distinct puzzles.*It\stakes\smore\spuzzles/s);
});

test.runIf(posix).concurrent.for([
  ['a missing line end', 'read a; echo look; read b; printf left; read c', /"left" with no line end/],
  ['an unflushed answer', 'while read line; do :; done; echo left', /"left" came only when its input ended.*flush/],
  ['a late answer', 'read a; echo look; read b; read c; echo left', /"left" came later.*too slow/],
  ['a debug print', 'while read line; do echo thinking; echo left; done', /"thinking" was taken.*standard error/s],
  ['an exit status', 'echo oh dear >&2; exit 3', /exit status was 3\..*oh dear/s],
  ['an early exit', 'true', /exit status was 0\. It must keep reading/],
  ['a signal', 'kill -s TERM $$', /killed by SIGTERM/],
  ['a signal that a shell reports', 'sh -c "kill -s TERM \\$\\$"; exit $?', /143.*SIGTERM/],
  ['a flood', 'yes noise | tr -d "\\n"', /far ahead of the game, beginning with "noisenoise/],
])('%s is named', async ([, command, cause]) => {
  const arena = start([...TUNNEL, '--games', '1', '--move-time', '1', '--bot', command]);
  expect(await arena.ended).toBe(0);
  expect(arena.errors()).toMatch(cause);
});

test.runIf(posix)('a bot may start slowly and open its streams by name, and --out keeps its standard error', () => {
  const out = folder();
  const command = `sleep 3; for game in 1 2; do
    read line; echo "game $game" > /dev/stderr; echo AE > /dev/stdout; read last
  done < /dev/stdin`;
  const flags = ['--board', file('board.txt', 'A$\n'), '--games', '2', '--move-time', '2', '--out', out];
  expect(json(['arena', 'caves', ...flags, '--bot', command])).toMatchObject([{ wins: 2 }]);
  const logs = [1, 2].map((game) => readFileSync(join(out, `bot1-game${game}.log`), 'utf8'));
  expect(logs).toEqual(['game 1\n', 'game 2\n']);
  expect(json(['review', out])).toMatchObject([{ status: 'won' }, { status: 'won' }]);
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
