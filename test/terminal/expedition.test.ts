import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeRecords } from '../../src/core/storage/records.js';
import { file, folder, json, run } from '../support/command.js';
import { carefulDescent, firstRulesSave } from '../support/descent.js';
import { THOROUGH } from '../support/sample.js';

test.runIf(THOROUGH)('line mode tells a whole descent, and the daily keeps its score', () => {
  const [home, turns] = [folder(), carefulDescent({ daily: '2026-12-25' })];
  const moves = turns.map(({ move }) => move);
  const play = (input, ...flags) => run(['expedition', '--daily', '2026-12-25', '--resume', ...flags], { home, input });
  // Line mode prices every trip after every step, so the middle of the descent is played without forecasts.
  const tunnel = turns.findLastIndex(({ before, after }) => !before.tunnel && after.tunnel);
  const middle = tunnel < 0 ? moves.length - 1 : tunnel;
  const start = play(moves.slice(0, 6)).stdout;
  play(moves.slice(6, middle), '--json', '--no-forecasts');
  const stdout = start + play(moves.slice(middle)).stdout;
  const { score } = turns.at(-1).after;
  expect(stdout).toMatch(/Pick four[\s\S]*go stair +stair +[-+]\d+ oil[\s\S]*Floor 1: \d+ steps/);
  expect(stdout).toContain('Underhall Expedition, Daily 2026-12-25');
  expect(JSON.parse(readFileSync(`${home}/records.json`, 'utf8')).bests['expedition daily 2026-12-25'].score).toBe(
    score,
  );
});

test.runIf(THOROUGH)('review prints the account that the ending gave', () => {
  const flags = ['expedition', '--save', file('a.save', readFileSync('test/fixtures/expedition-1-won.save', 'utf8'))];
  const [save, played] = [flags[2], run(flags).stdout];
  const [, account] = run(['review', save]).stdout.split(/\n\n(.*)/s);
  expect(account).toMatch(/^Floor 1 and its tunnel: [\s\S]*Dealt[\s\S]*Score: /);
  expect(played).toContain(account);
  expect(JSON.parse(run(['review', save, '--json']).stdout).score).toBe(json(flags)[0].score);
});

test('a fresh descent opens the next rung, unless it has a seed or is played by a bot', () => {
  const rung = (...flags) => {
    const [home, won] = [folder(), { stars: 1, moves: 90, score: 900 }];
    writeFileSync(join(home, 'records.json'), makeRecords({ 'expedition lord 2': won }));
    return json(['expedition', '--no-forecasts', ...flags], [], { home })[0].difficulty;
  };
  expect([rung('--resume'), rung('--resume', '--seed', 'oak'), rung()]).toEqual([3, 5, 5]);
});

test('a stored descent of the first rules has its front on the right', () => {
  const save = file('a.save', firstRulesSave({ seed: 'oak' }));
  const { stdout } = run(['expedition', '--save', save], { input: ['take 5 6 1 4', 'detour', 'order 2143'] });
  expect(stdout).toMatch(/Front first[\s\S]*Goal: (M )+3 4 1 2 \(front\)/);
});

test('walks, questions and slips are answered', () => {
  const lines = json(
    ['expedition', '--seed', 'oak'],
    [
      'AE',
      'take 5 6 1 4',
      'go nowhere',
      'left',
      'odds',
      'traits',
      'look',
      'dance',
      'next',
      'go stair',
      'detour',
      'odds 2134',
      'odds 9',
      'new elm',
    ],
  );
  expect(lines.map(({ code }) => code ?? '-').join(' ')).toBe(
    '- not-now - no-way not-now - - - unknown-command no-next-lord - - - no-such-order -',
  );
  expect(lines[6].message).toContain('Shield: has +4 armor at the front');
  expect(lines.at(-1)).toMatchObject({ status: 'muster', message: 'A new descent: Rung 5, seed elm.' });
});

test.each([
  [['--lord', '11'], 1, /from 1 to 10/],
  [['--daily', '--seed', '1'], 2, /cannot be used with/],
  [[file('r.csv', 'Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,Sheild')], 1, /Wenna has the trait "Sheild"/],
  [
    ['--mod', file('m.ts', "export default {\n  traits: { knights: [{ name: 'Bow', rule: 'x' }] },\n};")],
    1,
    /m\.ts, line 2: there is a trait called Bow/,
  ],
])('%j is refused', (args, code, message) => {
  const { status, stderr } = run(['expedition', ...args]);
  expect(stderr).toMatch(message);
  expect(status).toBe(code);
});

test("the manual's program and its mod run", () => {
  const page = readFileSync('docs/expedition.md', 'utf8');
  const [[, mod], [, program]] = page.matchAll(/```[jt]s\n([\s\S]*?)```/g);
  expect(Number(execFileSync(process.execPath, ['--input-type=module', '-e', program]))).toBeGreaterThan(0);
  const roster = file('r.csv', 'Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,Lone wolf');
  expect(json(['expedition', roster, '--mod', file('wolf.ts', mod)])[0].offered[0].traits).toEqual(['Lone wolf']);
  expect(run(['knights', 'check', roster]).status).toBe(1);
  expect(run(['knights', 'check', roster, '--mod', file('wolf.ts', mod)]).status).toBe(0);
});

test.each([[['knights', 'check']], [['expedition']]])('%j reports all unknown traits together', (command) => {
  const cwd = folder();
  writeFileSync(join(cwd, 'r.csv'), 'Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,Sheild\nKay,30,12,1,D8,bwo\n');
  writeFileSync(join(cwd, 'd.csv'), 'Type,Name,HP,AC,Hit,Die,Trait\nMOB,Eel,9,9,0,D4,Flyer\nFORTUNE,Omen,0,0,1,-\n');
  const { status, stderr } = run([...command, 'r.csv', '--data', 'd.csv'], { cwd });
  expect(stderr.replace(/\s+/g, ' ')).toMatch(
    /r.csv, line 2: .*"Sheild".* mean Shield\?.*r.csv, line 3: .* mean Bow\?.*d.csv, line 2: .* mean Flier\?/,
  );
  expect(status).toBe(1);
});

test('the descent after a reopened one has the same files, though they are not named again', () => {
  const save = join(folder(), 'a.save');
  json(['expedition', file('r.csv', 'Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,Bow'), '--save', save]);
  const [, next] = json(['expedition', '--save', save], ['new oak']);
  expect(next).toMatchObject({ ok: true, offered: [{ name: 'Wenna', traits: ['Bow'] }] });
});

test("Knights' save over a roster keeps its Trait column", () => {
  const roster = file('r.csv', 'Trait;Name;HP;Armor;Hit;Die\nBow;Wenna;30;12;1;D8\n;Kay;28;13;0;D6\n');
  expect(run(['knights', roster], { input: [`save ${roster}`] }).stdout).toContain('The earlier file is kept');
  expect(readFileSync(roster, 'utf8')).toBe('Trait;Name;HP;Armor;Hit;Die\nBow;Wenna;30;12;1;D8\n;Kay;28;13;0;D6\n');
  const { offered } = json(['expedition', roster])[0];
  expect(offered.find(({ name }) => name === 'Wenna').traits).toEqual(['Bow']);
});

test('a trip that must wait says for what', () => {
  const lines = json(
    ['expedition', '--save', file('a.save', firstRulesSave({ seed: 'oak' }))],
    ['go X', 'take 5 6 1 4', 'detour', 'go X'],
  );
  expect(lines[1].message).toBe('First muster the knights.');
  expect(lines[4].message).toBe('First get the miners past.');
});

test('--no-forecasts changes only the forecasts, and needs --json', () => {
  const [flags, moves] = [['expedition', '--seed', 'oak'], ['take 1 2 3 4']];
  const [full, fast] = [flags, [...flags, '--no-forecasts']].map((each) => json(each, moves).at(-1));
  expect(full).toMatchObject(fast);
  expect([fast.status, 'forecasts' in fast, 'forecasts' in full]).toEqual(['floor', false, true]);
  expect(run([...flags, '--no-forecasts']).stderr).toContain('goes with --json');
});

test('--no-forecasts goes on with a stored descent', () => {
  const home = folder();
  json(['expedition', '--seed', 'oak', '--resume'], ['take 1'], { home });
  expect(json(['expedition', '--resume', '--no-forecasts'], [], { home })[0].moves).toBe(1);
});

test("the arena's bots get forecasts unless --no-forecasts is given", () => {
  const script = `process.stdin.once('data', (line) => console.log(String(line).includes('"forecasts"') ? 'with' : 'without', '\\nquit'));`;
  const arena = ['arena', 'expedition', '--games', '1', '--bot', `"${process.execPath}" "${file('bot.cjs', script)}"`];
  const heard = (flags) => /"(with|without)"/.exec(Object.values(run([...arena, ...flags])).join())?.[1];
  expect([heard([]), heard(['--no-forecasts'])]).toEqual(['with', 'without']);
});
