import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, json } from '../support/command.js';

const DATA = file('d.csv', 'MOB,Newt,1,0,-99,D4\nFORTUNE,Omen,0,0,20,-\n');
const WIN = ['party 1', 'quest', 'n'];
const roster = (xp, note = 'tall') => `\ufeffName;Notes;HP;AC;Hit;Die;XP\r\nKay;${note};30;14;1;d8;${xp}\r\n`;

test('a roster keeps its form through a reopened save and a new game, when its file is gone', () => {
  const [cwd, path] = [folder(), file('r.csv', roster(3))];
  json(['knights', path, '--data', DATA, '--save', 'a.save'], WIN, { cwd });
  rmSync(path);
  json(['knights', '--save', 'a.save'], ['new', ...WIN, 'save out.csv'], { cwd });
  expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toBe(roster(5));
});

test.each(['r.csv', 'out.csv'])('notes that were added before a resume are kept by save %s', (target) => {
  const [cwd, home] = [folder(), folder()];
  const args = ['knights', 'r.csv', '--data', DATA, '--resume'];
  writeFileSync(join(cwd, 'r.csv'), roster(3));
  json(args, WIN, { cwd, home });
  writeFileSync(join(cwd, 'r.csv'), roster(3, 'tall and kind'));
  json(args, [`save ${target}`], { cwd, home });
  expect(readFileSync(join(cwd, target), 'utf8')).toBe(roster(4, 'tall and kind'));
});

test('the campaign after a reopened one draws from the whole roster', () => {
  const cwd = folder();
  const path = file('r.csv', Array.from({ length: 40 }, (_, n) => `Pupil ${n},30,14,1,D8\n`).join(''));
  json(['knights', path, '--rules', 'campaign', '--seed', 'oak', '--save', 'a.save'], [], { cwd });
  const [, next] = json(['knights', '--save', 'a.save'], ['new elm'], { cwd });
  expect(next.knights).toEqual(json(['knights', path, '--rules', 'campaign', '--seed', 'elm'])[0].knights);
});
