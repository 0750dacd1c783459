import { expect, test } from 'vitest';
import { file, json, run } from '../support/command.js';

const rows = ['Ada,30,14,1,D8,0', 'Bran,4,5,-3,D4,0', 'Céline,32,13,2,D8,0', 'Dov,28,15,1,D10,0', 'Eir,35,14,0,D8,0'];
const data = file('data.csv', 'MOB,Troll,45,13,2,D8\nFORTUNE,Luck,2,1,0,-\n');
const files = [file('roster.csv', rows.join('\n')), '--data', data, '--seed', '1'];

test('odds takes knights by id or name, and repeats itself for a seed', () => {
  const [byId] = json(['knights', 'odds', ...files, '--party', '1,3', '--battles', '5000']);
  const [byName] = json(['knights', 'odds', ...files, '--party', 'ada, celine', '--battles', '5000']);
  expect(Object.keys(byId)).toEqual(['battles', 'win', 'margin', 'ms']);
  expect(byName).toMatchObject({ battles: 5000, win: byId.win, margin: byId.margin });
});

test.each([
  ['1 2 7 15', '1,2,7,15', false],
  ['Leofric the Old', 'leofric', false],
  ['Leofric the Old 2 Dunstan the Ox aldith', 'leofric,2,dunstan,1', true],
])('--party "%s", as PowerShell passes it, is %s', (spaced, commas, remarks) => {
  const odds = (party) => run(['knights', 'odds', '--seed', '1', '--battles', '1000', '--party', party]);
  const { status, stdout, stderr } = odds(spaced);
  expect(status).toBe(0);
  expect(stdout).toBe(odds(commas).stdout);
  expect(stderr.includes('is read as')).toBe(remarks);
});

test('odds answers in words, and names its files on standard error', () => {
  const { stdout, stderr } = run(['knights', 'odds', ...files, '--party', '1,3']);
  expect(stdout).toMatch(/^Ada \(1\) and Céline \(3\)\n.*\d\.\d%\n.*100,000 battles/);
  expect(stderr).toMatch(/^Read 5 knights from .*roster\.csv.*\n$/);
});

test.each([
  [['odds'], 2, /--party/],
  [['odds', '--party', 'Zed'], 1, /"Zed"/],
  [['odds', '--party', '1,Ada'], 1, /"Ada" twice/],
  [['odds', '--party', 'Ada Zed'], 1, /"Ada Zed"/],
  [['odds', '--party', ' '], 1, /commas/],
  [['odds', '--party', '1 2 3 4 5'], 1, /at most 4/],
  [['odds', '--party', '1,,2'], 1, /commas/],
  [['odds', '--party', '1,2,3,4,5'], 1, /at most 4/],
  [['odds', '--party', '1', '--battles', '0'], 1, /1 to 100,000,000/],
  [['odds', '--party', '1', '--battles', 'many'], 2, /whole number/],
  [['best', '--top', '101'], 1, /1 to 100/],
])('%j is refused with status %i', (args, status, message) => {
  expect(run(['knights', ...args, ...files])).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('best leaves out the weakling', () => {
  const ranked = json(['knights', 'best', ...files, '--top', '2']);
  expect(ranked).toHaveLength(2);
  expect(ranked[0]).toEqual({ party: [1, 3, 4, 5], win: expect.any(Number), margin: expect.any(Number) });
  expect(run(['knights', 'best', ...files, '--top', '1']).stdout).toMatch(/1\. .*% +1,3,4,5 +Ada, Céline, Dov, Eir\n/);
});

test('best says when it takes a shortcut', () => {
  const crowd = file('crowd.csv', Array.from({ length: 40 }, (_, n) => `Knight ${n},${n + 1},10,0,D6,0`).join('\n'));
  const { status, stderr } = run(['knights', 'best', crowd, '--data', data, '--top', '1']);
  expect(status).toBe(0);
  expect(stderr).toEqual(expect.stringMatching(/40 knights.*shortlist/));
});
