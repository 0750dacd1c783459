import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Feedback } from '../../src/terminal/workshop/feedback.js';
import { likenessOf } from '../../src/terminal/workshop/likeness.js';
import { compileCheckOf } from '../../src/workshop/assignment.js';
import { assignment } from '../../src/workshop/assignments/tunnel/index.js';
import { zipOf } from '../../src/workshop/hand-in/zip.js';
import { file, folder, json, run, start } from '../support/command.js';
import { THOROUGH } from '../support/sample.js';
import { edited } from '../support/workshop.js';

const { model } = assignment;
const TUNNEL = 'mine-tunnel.ts';
const inGetMoves = (code) => edited(model, [TUNNEL, 'getMoves(): number {', `getMoves(): number { ${code}`]);
const LINE = model[TUNNEL].split('\n').findIndex((line) => line.includes('getMoves(): number {')) + 1;
const HANGS = inGetMoves('Array(2 ** 32 - 1).indexOf(1);');
const workshop = (command, ...args) => run(['workshop', command, 'tunnel', ...args]);

function written(files, into = folder()) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(into, name)), { recursive: true });
    writeFileSync(join(into, name), text);
  }
  return into;
}

test('new writes a starter, and check then shows one thing to do', () => {
  const work = join(folder(), 'work');
  expect(workshop('new', work).status).toBe(0);
  const { status, stdout } = workshop('check', work);
  expect(status).toBe(1);
  expect(stdout).toMatch(/not begun[\s\S]*Step 1 of README.md.*\n {2}To do:[\s\S]*mine-tunnel.ts:\d+ {2}throw/);
  expect(stdout).not.toMatch(/Failed|Also failing/);
});

test('new writes nothing if one of its files is there', () => {
  const work = written({ 'tsconfig.json': 'mine' });
  expect(workshop('new', work)).toMatchObject({ status: 1, stderr: expect.stringContaining('tsconfig.json') });
  expect(readdirSync(work)).toEqual(['tsconfig.json']);
  expect(run(['workshop', 'new', 'constructor', work]).stderr).toContain('There is no assignment');
});

test('check --watch reports a mistake, a refusal and the mend', async () => {
  const work = written(inGetMoves("console.log('\\x1b[2Jhello'); if (Math.PI) throw new Error('oops');"));
  const watcher = start(['workshop', 'check', 'tunnel', work, '--watch']);
  const report = async () => {
    const line = await watcher.line();
    return line.startsWith('Save a file') ? '' : `${line}\n${await report()}`;
  };
  expect(await report()).toMatch(new RegExp(`Failed:[^]*oops[^]*${TUNNEL}:${LINE} .*Math.PI[^]*\ufffd\\[2Jhello`));
  written({ [TUNNEL]: ' '.repeat(300_000) }, work);
  await expect.poll(watcher.errors, { timeout: 30_000 }).toContain('larger than the limit');
  written(model, work);
  // A file may be read while it is half written, which gives one more report.
  let text = '';
  while (!text.includes('Well done')) text = await report();
  expect(text).toMatch(/all \d+ checks pass/);
});

test('a short report explains a repeated problem once, names no step for it, and fits its window', () => {
  const problems = [3, 4, 5, 6].map((line) => ({ file: TUNNEL, line, text: 'This is not a function.' }));
  const printed = Array(20).fill('x'.repeat(150));
  const results = [{ check: compileCheckOf(TUNNEL), file: TUNNEL, status: 'failed', problems, printed }];
  const feedback = new Feedback(assignment, model, { results, advice: [] }, undefined, 80);
  expect(feedback.brief().join('\n')).toMatch(/\nmine-tunnel.ts\n.*Failed:[\s\S]*3 more problems/);
  const lines = feedback.brief(21);
  expect(lines.join('\n')).toMatch(/^Tunnel: 0 of 1[\s\S]*not a function[\s\S]*without --watch.$/);
  expect(lines.flatMap((line) => line.match(/.{1,80}/g) ?? '').length).toBeLessThanOrEqual(21);
});

test("mark adds a download's path only to names that clash", () => {
  const download = (...names) =>
    zipOf(Object.fromEntries(names.map((name) => [`${name}_assignsubmission_file_/a.pdf`, ''])));
  const paths = [file('one.zip', download('Ada_1', 'Bo_2')), file('two.zip', download('Bo_2', 'Cy_3'))];
  expect(workshop('mark', ...paths, '--csv').stdout).toMatch(
    /\nAda_1,.*\s+Bo_2 \(.*one.zip\).*\s+Bo_2 \(.*two.zip\).*\s+Cy_3,/,
  );
});

test.runIf(THOROUGH)("check --json gives a line only in the row's own file", () => {
  const files = { ...inGetMoves('boom();'), 'mine.ts': "\nexport function boom(): void { throw new Error('x'); }" };
  files[TUNNEL] += "import { boom } from './mine';";
  const { stdout } = workshop('check', file('work.zip', zipOf(files)), '--json');
  const row = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find(({ status }) => status === 'failed');
  expect(row).toEqual({
    check: expect.any(String),
    file: TUNNEL,
    status: 'failed',
    message: expect.stringMatching(/^mine.ts:2: /),
  });
});

test('check --gradescope gives results for any hand-in', () => {
  for (const path of ['missing', folder(), file('work.zip', 'x')])
    expect(JSON.parse(workshop('check', path, '--gradescope').stdout)).toMatchObject({
      score: 0,
      output: expect.stringMatching(/\w/),
    });
  const { score, tests } = JSON.parse(workshop('check', written({ [TUNNEL]: model[TUNNEL] }), '--gradescope').stdout);
  expect(tests.filter((each) => each.score === each.max_score)).toHaveLength(score);
  expect(tests.find(({ status }) => status === 'failed').output).toContain('mine-puzzle-cli.ts is missing');
});

test('mark gives every hand-in a row and a file, and keeps their names as text', () => {
  const [pile, out] = [folder(), join(folder(), 'out')];
  const slip = inGetMoves('if (Math.PI) return 0;');
  written(slip, join(pile, '=ada'));
  written(model, join(pile, 'CON'));
  written({ [TUNNEL]: `const deep = ${'('.repeat(50_000)}` }, join(pile, 'deep'));
  written({ 'bo.zip': 'x', 'zoe.zip': zipOf({ ...slip, [TUNNEL]: `// Mine.\r\n${slip[TUNNEL]}` }) }, pile);
  const climber = file('..\\..\\x.zip'.replaceAll('\\', process.platform === 'win32' ? '' : '\\'), zipOf(model));
  const { status, stdout } = workshop('mark', pile, climber, '--csv', '--out', out);
  expect(status).toBe(0);
  expect(stdout.trim().split('\n')).toEqual([
    'name,score,outOf,mine-tunnel.ts,mine-puzzle-cli.ts,missing,sameAs,error',
    expect.stringMatching(/^'=ada,(\d+,){4},zoe,$/),
    expect.stringMatching(/^bo,,,,,,,.*damaged/),
    expect.stringMatching(/^CON,(\d+),\1,.*,the model,$/),
    expect.stringMatching(/^deep,[\d,]/),
    expect.stringMatching(/^zoe,.*,'=ada,$/),
    expect.stringMatching(/^\.\..*the model,$/),
  ]);
  expect(readdirSync(out)).toEqual(
    expect.arrayContaining(['_ada.txt', '_CON.txt', 'bo.txt', expect.stringMatching(/^_\.\./)]),
  );
  expect(readdirSync(dirname(out))).toEqual(['out']);
  expect(readFileSync(join(out, 'zoe.txt'), 'utf8')).toMatch(/Failed:[\s\S]*getMoves/);
  expect(workshop('mark', pile, '--out', out).stderr).toContain('is not empty');
});

test.skipIf(process.platform === 'win32')('mark follows no link, and fails if nothing could be marked', () => {
  const [pile, other] = [folder(), written(model)];
  symlinkSync(other, join(pile, 'ada'));
  mkdirSync(join(pile, 'bo'));
  symlinkSync(join(other, TUNNEL), join(pile, 'bo', TUNNEL));
  expect(workshop('mark', pile)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/ada: .*link.*\nbo: .*link/),
  });
});

test('hand-ins are the same apart from comments, white space and unused files', () => {
  const likeness = (code, more = {}) => likenessOf({ 'a.ts': code, ...more }, ['a.ts']);
  expect(likeness("/** It's a. */ f( 1 ); // One\n", { 'b.ts': 'x' })).toBe(likeness('f(1);'));
  expect(likeness("f('http://a');")).not.toBe(likeness("f('http://b');"));
  expect(likeness("import './b';", { 'b.ts': 'x' })).not.toBe(likeness("import './b';", { 'b.ts': 'y' }));
});

test.runIf(THOROUGH)('a hand-in that is stuck in one built-in call costs only itself', () => {
  const pile = folder();
  for (const [name, files] of Object.entries({ ada: HANGS, bo: model, cy: model })) written(files, join(pile, name));
  const [ada, ...others] = json(['workshop', 'mark', 'tunnel', pile]);
  expect(ada.error).toMatch(/of mine-tunnel.ts did not finish/);
  expect(others.map(({ score, outOf }) => score / outOf)).toEqual([1, 1]);
});
