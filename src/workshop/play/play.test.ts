import { describe, expect, test } from 'vitest';
import { edited, machine } from '../../../test/support/workshop.js';
import { InputError } from '../../core/errors.js';
import { noPaint } from '../../core/text/paint.js';
import { ASSIGNMENTS } from '../assignments/list.generated.js';
import { StudentController } from './controller.js';
import { Dialogue } from './dialogue.js';
import { Replayer } from './replayer.js';
import { STAGES } from './stages.js';

/** Opens the model answer with some edits. `save` replaces those edits, as if the student had saved his files. */
async function benchOf(name, edits) {
  const assignment = await ASSIGNMENTS[name]();
  const play = await assignment.play();
  let read = () => edited(assignment.model, ...edits);
  const replayer = new Replayer(machine, assignment, () => read());
  const save = (...next) => {
    read = typeof next[0] === 'function' ? next[0] : () => edited(assignment.model, ...next);
  };
  return { replayer, play, save, stage: STAGES[play.screen], freshSeed: () => 'fresh' };
}

async function puzzle(name, choice, ...edits) {
  const bench = await benchOf(name, edits);
  const game = await StudentController.open(bench, { seed: '1', ...choice });
  // The lines are not awaited one by one, as with keys that are pressed quickly.
  const type = async (...lines) => (await Promise.all(lines.map((line) => game.run(line)))).at(-1);
  return { game, type, save: bench.save, view: () => game.state.view };
}

const tunnel = (...edits) => puzzle('tunnel', { blue: 2, orange: 1 }, ...edits);
const caves = (rows, ...edits) => puzzle('caves', { board: [{ rows }] }, ...edits);
const atStartOf = (method, code) => ['mine-tunnel.ts', `  ${method} {`, `  ${method} { ${code}`];
const inEnter = (code) => atStartOf('enterCave(): boolean', code);

describe('a puzzle', () => {
  test('is played with undo, redo and restart, and offers no hint', async () => {
    const { game, type, view } = await tunnel();
    expect(game.state.legal).toEqual(['left', 'right']);
    await type('left', 'enter', 'right', 'undo', 'undo', 'redo');
    expect(view()).toMatchObject({ queue: 'BB', cave: 'O', side: 'left', moves: 2 });
    expect((await type('right', 'leave')).events.at(-1)).toEqual({ type: 'won' });
    await type('restart');
    expect(view()).toMatchObject({ queue: 'BBO', moves: 0, status: 'playing' });
    expect((await type('hint')).code).toBe('unknown-command');
  });

  test('shows a refused move that changes something', async () => {
    const { type, view } = await tunnel(inEnter("if (this.#side === 'middle') this.#moves++;"));
    expect((await type('enter')).ok).toBe(false);
    expect(view().moves).toBe(1);
    await type('left', 'undo', 'right');
    expect(view().moves).toBe(2);
  });

  test.each([
    ["throw new Error('oops');", /oops/],
    ['while (true) {}', /did not finish/],
    ['const all = []; for (;;) all.push(new Array(1e6).fill(1));', /memory/],
    ['this.enterCave();', /called itself/],
  ])('loses nothing to %s, and goes on with mended code', async (code, words) => {
    const { game, type, view, save } = await tunnel(inEnter(`this.#queue = 'O'; ${code}`));
    const reply = await type('left', 'enter');
    expect(reply).toMatchObject({ ok: false, code: 'fault', place: { file: 'mine-tunnel.ts' } });
    expect(reply.message).toMatch(words);
    expect(reply.message).toContain(`mine-tunnel.ts, line ${reply.place.line}: `);
    await type('right');
    expect(view()).toMatchObject({ queue: 'BBO', moves: 2 });
    save();
    await type('enter');
    expect(view()).toMatchObject({ queue: 'BO', cave: 'B', moves: 3 });
    expect(game.state.canUndo).toBe(true);
  });

  test('waits while the files are broken or unreadable, and can still be redone afterwards', async () => {
    const { type, view, save } = await tunnel();
    await type('left', 'enter');
    save(inEnter('if ('));
    expect((await type('right')).message).toMatch(/^mine-tunnel.ts, line \d+: /);
    expect(await type('undo')).toMatchObject({ ok: true, place: undefined });
    expect((await type('new')).ok).toBe(false);
    save(inEnter("throw new Error('oops');"));
    expect((await type('redo')).code).toBe('fault');
    save(() => {
      throw new InputError('The folder is gone.');
    });
    expect((await type('redo')).message).toBe('The folder is gone.');
    save();
    await type('redo');
    expect(view()).toMatchObject({ cave: 'O', moves: 2 });
  });

  test('goes back before a move that mended code refuses, and does not make a move that was refused', async () => {
    const middle = ['mine-tunnel.ts', "this.#side === 'middle' || ", ''];
    const { type, view, save } = await tunnel(middle, atStartOf('moveRight(): boolean', 'return false;'));
    await type('right', 'enter', 'left');
    save();
    expect((await type('leave')).message).toBe('Your changed code refuses move 1, so you are back before it.');
    expect(view()).toMatchObject({ side: 'middle', moves: 0 });
  });

  test.each([
    ['getQueue(): string', '"B,\\x1b"', 'getQueue() gave "B,\\u001b", but it must give a string of'],
    ['getQueue(): string', '"BBOBBOBBO"', 'but this tunnel has only 3 miners.'],
    ['getCave(): string', 'undefined', 'getCave() gave undefined.'],
    ["getSide(): 'left' | 'middle' | 'right'", '"Left"', 'getSide() gave "Left", but it must give "left"'],
    ['getMoves(): number', '"1"', 'getMoves() gave "1", but it must give a number.'],
  ])('does not show %s that gives %s', async (method, value, words) => {
    const { type, view } = await tunnel(atStartOf(method, `if (this.#moves > 0) return ${value};`));
    expect((await type('left')).message).toContain(words);
    expect(view().moves).toBe(0);
  });

  test('shows what a move prints once, as safe text', async () => {
    const { type } = await tunnel(inEnter("console.log('in\\x1b[2J', this.#moves);"));
    expect((await type('left', 'enter')).printed).toEqual(['in\ufffd[2J 1']);
    expect((await type('right', 'undo', 'leave')).printed).toBeUndefined();
  });

  test('starts only the tunnels that the classes can play', async () => {
    const { game, type } = await puzzle('tunnel', { level: 2 });
    expect(game.levels.map(({ level }) => level)).toEqual([1, 2, 4]);
    expect((await type('level 5')).message).toMatch(/Those are the levels 1, 2, 4/);
    expect((await type('next')).message).toMatch(/Level 4/);
    await expect(puzzle('tunnel', { blue: 5 })).rejects.toThrow(/1 to 4 blue/);
  });

  test('counts rows and columns from 0, as the code does', async () => {
    const { game, type, view } = await caves(['A..', '..$']);
    expect(game.stage.draw(view(), noPaint)).toEqual(['    0  1  2', ' 0  A  .  .', ' 1  .  .  $']);
    expect((await type('a to 0 2')).message).toBe('The Adventurer takes 2 steps to row 0, column 2.');
    expect((await type('a to 2 0')).message).toBe('The board has no row 2, column 0.');
    expect((await type('look')).message).toMatch(/treasure is at row 1, column 2\.\nRow 0:/);
  });

  test('calls a member by the name from getName, if that method works', async () => {
    const ada = ['adventurer.ts', "return 'Adventurer';", "return 'Ada';"];
    const { type } = await caves(['A..#$', 'M....'], ada, ['miner.ts', "return 'Miner';", 'throw new Error("x");']);
    expect((await type('mn')).message).toBe('Ada is in the way.');
    expect((await type('ada east')).message).toBe('Ada steps east to row 0, column 1.');
    expect((await type('adventurer ee')).message).toContain('Rock blocks Ada.');
    expect((await type('me')).message).toBe('The Miner steps east to row 1, column 1.');
  });

  test("lets the student's Board draw the caves", async () => {
    const solid = ['board.ts', 'Math.random()', '0'];
    const { view, type } = await puzzle('caves', { size: { rows: 4, columns: 5 } }, solid);
    const signs = view().board.join('');
    expect([signs.length, signs[0], signs.at(-1)]).toEqual([20, 'A', '$']);
    expect(new Set(signs.replace(/[AMF$]/g, '')).size).toBe(1);
    await type('new');
    expect(view().board).toHaveLength(4);
  });

  test('lands a teleported helper in the same cave after an undo', async () => {
    const { type, view } = await caves(['AM?.....', '........', '.......$']);
    await type('ae', 'me');
    const landed = view();
    await type('undo', 'me');
    expect(view()).toEqual(landed);
    expect((await type('help')).message).not.toMatch(/boulder|hint/);
  });

  test('refuses a board with a boulder', async () => {
    await expect(caves(['A@.$'])).rejects.toThrow(/this board has "@"/);
  });
});

describe('a dialogue', () => {
  async function dialogue(name, choice, ...edits) {
    const { replayer, play, save } = await benchOf(name, edits);
    const talk = new Dialogue(replayer, play, play.begin({ seed: '1', ...choice }));
    return { talk, save, first: await talk.open() };
  }

  test('keeps its game through a throw and a mend', async () => {
    const { talk, save } = await dialogue('tunnel', { blue: 1, orange: 1 }, inEnter("throw new Error('oops');"));
    await talk.send('1');
    expect(await talk.send('3')).toMatchObject({ goesOn: true, fault: expect.stringMatching(/line \d+: .*oops/) });
    save();
    expect(await talk.send('3')).toMatchObject({ lines: ['Queue: B (left)   Cave: [O]'], note: expect.any(String) });
    await talk.send('2');
    expect((await talk.send('4')).goesOn).toBe(false);
  });

  test('makes printed lines safe', async () => {
    const { first } = await dialogue('tunnel', {}, ['mine-puzzle-cli.ts', 'Get every', '\\x1b[2J']);
    expect(first.lines[0]).toMatch(/^\ufffd\[2J orange/);
  });

  test('gives Knights a roster in the plain form, and passes on what is told and stored', async () => {
    const roster = { name: 'r.csv', content: 'Name,HP,Armor,Hit,Die,XP\r\n"Wenna",35,14,1,d8,2\r\n' };
    const { talk } = await dialogue('knights', { roster });
    expect((await talk.send('save')).stored).toBe('Wenna,35,14,1,D8,2\n');
    await talk.send('set active wen');
    expect((await talk.send('quest')).told.map(({ method }) => method)).toContain('printAttack');
  });
});
