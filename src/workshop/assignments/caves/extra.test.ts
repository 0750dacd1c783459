import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, edited, machine, unpassed } from '../../../../test/support/workshop.js';
import { noPaint } from '../../../core/text/paint.js';
import { StudentController } from '../../play/controller.js';
import { unpackLink } from '../../play/link.js';
import { Replayer } from '../../play/replayer.js';
import { STAGES } from '../../play/stages.js';
import { TypeInspector } from '../../types/index.js';
import { assignment } from './index.js';
import { play } from './play.js';

const fixture = (name) => readFileSync(new URL(`../../../../test/fixtures/${name}`, import.meta.url), 'utf8');
const withExtra = (name, ...edits) =>
  edited(
    { ...assignment.starter, ...assignment.model, 'extra.ts': fixture(`extra-credit/${name}.ts`) },
    ...edits.map((edit) => ['extra.ts', ...edit]),
  );

async function open(files) {
  const replayer = new Replayer(machine, assignment, () => files);
  const bench = { replayer, play, stage: STAGES.caves, freshSeed: () => 'fresh' };
  const game = await StudentController.open(bench, { seed: '1', extra: 1 });
  const type = async (...lines) => (await Promise.all(lines.map((line) => game.run(line)))).at(-1);
  return { game, type, view: () => game.state.view };
}

test("the specification's example is the tested file, and every example compiles", () => {
  expect(assignment.specification).toContain(fixture('extra-credit/fire.ts'));
  const inspector = new TypeInspector(assignment);
  for (const files of [assignment.starter, ...['fire', 'door', 'troll'].map((name) => withExtra(name))])
    expect(inspector.inspect(files, 'extra.ts').problems).toEqual([]);
});

test('fire spreads by chance, and the same fire comes back after undo', async () => {
  const { game, type, view } = await open(withExtra('fire'));
  expect((await type('help')).message).toMatch(/^Reach the treasure before.*Penguin \(P\) joins the team.*Fire is \^/s);
  expect(game.stage.menu(view()).join('\n')).toContain('^ fire');
  expect(game.stage.draw(view(), noPaint).join('\n')).toMatch(/P {2}\./);
  expect((await type('penguin south')).message).toBe('Hiss! The Penguin steps south to row 2, column 0.');
  await type('me', 'undo', 'ae', 'aw', 'ae', 'aw');
  const later = view();
  await type('restart', 'ps', 'ae', 'aw', 'ae', 'aw');
  expect(view()).toEqual(later);
  await type('restart');
  for (let turn = 0; turn < 60 && view().status === 'playing'; turn++) await type(turn % 2 ? 'aw' : 'ae');
  expect([view().status, game.state.reply.message]).toEqual(['lost', expect.stringContaining('hat is on fire')]);
});

test('a member has the name that he gives, and a letter that is also a command still moves him', async () => {
  const { game, type } = await open(withExtra('fire', ["'Penguin'", "'Pip'"], ["'P', ", "'R', "], ["'P..", "'R.."]));
  expect((await type('r e')).message).toBe('Pip steps east to row 1, column 1.');
  expect(game.stage.definition.team.members).toEqual([...'AMR']);
});

test('a key opens the doors, and undo locks them again', async () => {
  const { game, type, view } = await open(withExtra('door'));
  expect(game.state.legal).not.toContain('ME');
  expect((await type('me')).message).toBe('The door stops the Miner.');
  expect((await type('look')).message).toContain('Key: row 1, column 0.');
  expect((await type('a sn')).message).toBe(
    'Click! The doors swing open. The Adventurer steps south to row 1, column 0.',
  );
  expect(view().terrain).toEqual(['...$', '...#']);
  expect((await type('undo', 'ae', 'ae')).message).toBe('The door stops the Adventurer.');
  await type('a to 1 0');
  await type('a to 0 3');
  expect(view().status).toBe('won');
  await type('next');
  expect(game.state.title).toBe('The cellar (2 of 2)');
  await type('extra');
  expect(view().extra).toBeUndefined();
  await type('extra');
  expect(view().board).toEqual(['A.D$', 'KMD#']);
});

test('a troll hunts the team, and undo restores his fields', async () => {
  const { game, type, view } = await open(withExtra('troll'));
  expect((await type('tw')).message).toBe("You can't move the Troll.");
  for (const chosen of 'MA') expect([game.chooseNext(), game.state.chosen][1]).toBe(chosen);
  expect((await type('as')).message).toContain('The Troll moves to row 0, column 4.');
  expect((await type('me')).message).toContain('That was meal number 1. The Miner steps');
  expect((await type('undo', 'me')).message).toContain('meal number 1.');
  await type('an', 'as', 'an', 'as');
  expect(game.state.reply.message).toContain('turns to stone');
  expect(view().status).toBe('won');
  await type('restart', 'mw', 'me', 'ae', 'ae');
  expect([view().status, view().board[0]]).toEqual(['lost', '...T..']);
});

test("without a board, the student's Board makes one with his members on it", async () => {
  const { view } = await open(withExtra('troll', [`setup.addBoard('Dinner time', ['A.M..T', '.####$']);`, '']));
  expect(view().team.map(({ letter }) => letter)).toEqual([...'AMFT']);
});

test.each([
  ["'D', 'door'", "'K', 'door'", /extra\.ts.*16.*"K" already stands for the key/],
  ["'D', 'door'", "'#', 'door'", /16.*sign of a cave must be/],
  ["'🚪'", "'<svg onload=alert(1)>'", /16.*must be one emoji/],
  ["'🚪', Door", "'🚪', new Door(0, 0)", /16.*extends Cave/],
  ['KMD#', 'KMZ#', /17.*"KMZ#" has the unknown sign "Z"/],
  ['KMD#', 'KMD', /17.*has 3 signs/],
  ['KAD$', 'KAD.', /18.*exactly one "\$"/],
  ['afterMove(', 'aftermove(', /needs the method afterMove/],
  ['export class', 'class', /does not export MyGame/],
])('%s written as %s is explained', async (right, wrong, message) => {
  await expect(open(withExtra('door', [right, wrong]))).rejects.toThrow(message);
});

test('a mistake in afterMove gives its line, and loses nothing', async () => {
  const { type, view } = await open(withExtra('door', ["cave, '.'", "cave, 'x'"]));
  expect(await type('as')).toMatchObject({ code: 'fault', place: { file: 'extra.ts', line: 24 } });
  expect(view().moves).toBe(0);
});

test('the screens refuse a forged picture or sign', async () => {
  const view = (await open(withExtra('door'))).view();
  const [key] = view.extra.caves;
  const forged = [[{ ...key, picture: '<g/>' }], [key, key], [{ ...key, sign: '.' }], []];
  const accepts = (caves) =>
    !STAGES.caves.view['~standard'].validate({ ...view, extra: { ...view.extra, caves } }).issues;
  expect([view.extra.caves, ...forged].map(accepts)).toEqual([true, false, false, false, false]);
});

test('a broken extra.ts costs no mark', async () => {
  const broken = 'declare global { interface Math { random(): string } }\nwhile (true) {}\nlet a: number = "";';
  // An editor may have asked about the file just before the checker reads another.
  const inspector = new TypeInspector(assignment);
  const files = { ...assignment.model, 'extra.ts': broken };
  expect(inspector.diagnostics(files, 'extra.ts')).not.toEqual([]);
  expect(inspector.inspect(files, 'board.ts').problems).toEqual([]);
  expect(unpassed(await check(assignment, files))).toEqual([]);
});

test('a link of version 1 still plays', async () => {
  const { type } = await open(await unpackLink(fixture('workshop-link-1.txt').trim()));
  expect((await type('as')).message).toContain('Click!');
});
