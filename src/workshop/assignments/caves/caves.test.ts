import { describe, expect, test } from 'vitest';
import { MISTAKES, STYLES } from '../../../../test/support/caves-hand-ins.js';
import { STRESS, sample } from '../../../../test/support/sample.js';
import { check, edited, failed, unpassed } from '../../../../test/support/workshop.js';
import { assignment } from './index.js';

const { model, starter } = assignment;
const earlier = new Map();
const checked = (files) => check(assignment, files, { earlier });
const filesOf = (results) => [...new Set(results.map(({ file }) => file))];

describe('a right answer', () => {
  test('passes, and no step of the model uses a tenth of its allowance', async () => {
    const loads = [];
    const report = await check(assignment, model, { earlier, onResult: (_, load) => void loads.push(load) });
    expect(unpassed(report)).toEqual([]);
    expect(Math.max(...loads)).toBeLessThanOrEqual(0.1);
  });

  test.each(sample(Object.entries(STYLES), 4))('passes with %s', async (_, restyle) => {
    expect(unpassed(await checked(restyle(model)))).toEqual([]);
  });

  test.runIf(STRESS).each(Object.entries(STYLES))('passes its Character step alone with %s', async (_, restyle) => {
    const members = Object.fromEntries(assignment.files.slice(-3).map((file) => [file, starter[file]]));
    const report = await checked({ ...restyle(model), ...members });
    expect(filesOf(unpassed(report))).toEqual(Object.keys(members));
  });
});

describe('a mistake', () => {
  const rows = MISTAKES.map(([what, file, message, ...edits]) => ({ what, file, message, edits }));

  test.each(sample(rows, 14))('fails only $file when $what', async ({ file, message, edits }) => {
    const report = await checked(edited(model, ...edits.map((edit) => [file, ...edit])));
    expect(filesOf(unpassed(report))).toEqual([file]);
    const first = failed(report).find(({ problems }) => !problems);
    if (typeof message === 'string') expect(first.message).toBe(message);
    else expect(first.message).toMatch(message);
  });

  test('points to its method, and has a scene', async () => {
    const files = edited(
      model,
      ['cave.ts', "this.#kind = 'pit'", "this.#kind = 'open'"],
      ['board.ts', 'row >= 0', 'row > 0'],
      ['filler.ts', ' || to.isBlocked()', ''],
    );
    const [cave, board, filler] = failed(await checked(files));
    expect(files['cave.ts'].split('\n')[cave.place.line - 1]).toContain('makePit()');
    expect(files['board.ts'].split('\n')[board.place.line - 1]).toContain('ok(row: number');
    expect(filler.scene.at(-1)).toMatchObject({
      should: { terrain: ['.#'], team: [{ letter: 'F', at: { row: 0, column: 0 } }] },
      yours: { terrain: ['.#'], team: [{ letter: 'F', at: { row: 0, column: 1 } }] },
    });
  });

  test.each([
    ['cave.ts', 'this.#occupied = value', 'this.#occupied = true', 'setOccupied(', /setOccupied\(false\)/],
    ['cave.ts', "return this.#kind === 'pit'", "return this.#kind = 'pit'", "= 'pit'", /===/],
    ['adventurer.ts', 'return super.move(to)', 'return true', 'move(to: Cave)', /return super\.move\(to\)/],
    ['cave.ts', 'return this.#row', 'return Number("row")', 'getRow(', /got NaN \("not a number"/],
    ['adventurer.ts', '!cave.isTeleport()', '!cave.isTeleport', 'isTeleport', /Put \(\) after it/],
    ['miner.ts', 'import { Character }', 'import type { Character }', 'extends', /Remove the word "type"/],
    [
      'miner.ts',
      'import type { Cave }',
      'import type { Cave }',
      'new Cave',
      /Remove the word "type"/,
      'new Cave(0, 0);',
    ],
    [
      'miner.ts',
      "return 'Miner';",
      "const name = 'Miner'; throw new Error('Miner.getName is not written yet.');",
      'throw',
      /delete the old throw/,
    ],
  ])(
    'in %s, where %s became %s, is shown with its line and its cause',
    async (file, from, to, line, cause, end = '') => {
      const files = edited({ ...model, [file]: model[file] + end }, [file, from, to]);
      const [{ place, message }] = failed(await checked(files));
      expect(files[file].split('\n')[place.line - 1]).toContain(line);
      expect(message).toMatch(cause);
    },
  );

  test('in modifyCave that a whole game finds points to modifyCave', async () => {
    const files = edited(
      model,
      ['filler.ts', 'cave.makeOpen();', 'if (this.#jobs++ === 0) cave.makeOpen();'],
      ['filler.ts', 'extends Character {', 'extends Character { #jobs = 0;'],
    );
    const { place } = failed(await checked(files)).find(({ check }) => check.startsWith('In whole games'));
    expect(files['filler.ts'].split('\n')[place.line - 1]).toContain('modifyCave(');
  });

  test('that needs a game is shrunk to the moves that matter', async () => {
    const files = edited(
      model,
      ['miner.ts', 'if (to.isOccupied())', 'if (to.isOccupied() || (this.#hasDug && to.getRow() > 0))'],
      ['miner.ts', 'cave.makeOpen();', 'cave.makeOpen(); this.#hasDug = true;'],
      ['miner.ts', 'extends Character {', 'extends Character { #hasDug = false;'],
    );
    const [game, ...others] = unpassed(await checked(files));
    expect(others).toEqual([]);
    expect(game.message).toMatch(/with the moves Miner \w+, Miner \w+: expected the last move to be made/);
    expect(game.scene).toHaveLength(3);
  });

  test('in Character is not blamed on the Miner because Character has an extra method', async () => {
    const refusal = 'isFree(): boolean { return true; }\nmove(to: Cave): boolean { if (to.isBlocked()) return false;';
    const report = await checked(edited(model, ['character.ts', 'move(to: Cave): boolean {', refusal]));
    expect(filesOf(unpassed(report))).toEqual(['character.ts']);
  });
});
