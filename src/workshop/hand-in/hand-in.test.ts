import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { catchInputError } from '../../core/errors.js';
import { handInsIn } from './class.js';
import { readHandIn, readUploads } from './index.js';
import { LIMITS } from './items.js';
import { zipOf } from './zip.js';

const STARTER = { 'cave.ts': 'export class Cave {}', 'cave-worker.ts': 'b\n' };
const CAVE = 'export class Cave { row = 0; }';
const assignment = { name: 'caves', files: ['cave.ts', 'cave-worker.ts'], starter: STARTER };
const WORK = { 'cave.ts': 'a\n', 'cave-worker.ts': 'b\n' };

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const zip = (files, options?) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])), options);
const under = (prefix, files = WORK) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));
const read = (bytes) => readUploads([{ name: 'work.zip', bytes }], assignment);
const many = (count, nameOf, text = '') =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [nameOf(i), text]));

/** Changes a field of the first entry in a zip's list. */
function withField(bytes, offset, value) {
  const buffer = Buffer.from(bytes);
  buffer.writeUInt32LE(value, buffer.indexOf('PK\x01\x02') + offset);
  return buffer;
}

describe('one hand-in', () => {
  test.each(
    Object.entries({
      plain: WORK,
      wrapped: under('ada/week 3/src/'),
      'zipped on a Mac': {
        ...under('ada/'),
        '__MACOSX/ada/._cave.ts': 'x',
        'ada/._cave.ts': 'x',
        'ada/.DS_Store': 'x',
      },
      'zipped on Windows': under('ada\\work\\'),
      'with paths that climb out': under('../../'),
      'with tools': { ...WORK, 'node_modules/x/cave.ts': 'x', '.git/a.ts': 'x', 'dist/b.ts': 'x', 'console.d.ts': 'x' },
      renamed: { 'Cave (1).TS': 'a\n', 'CaveWorker-2.ts.txt': 'b\n' },
      'renamed by macOS and Windows': { 'cave 2.ts': 'a\n', 'cave-worker.ts.ts': 'b\n' },
      'zipped twice': { 'inner.zip': zip(WORK) },
      'beside a broken zip': { ...WORK, 'old.zip': 'x' },
      'with an equal backup': { ...WORK, ...under('old/') },
      'zipped beside the starter': { ...STARTER, 'mine.zip': zip(WORK) },
      'with an equal copy': { ...WORK, 'cave-1.ts': 'a\r\n' },
      'beside the starter': { ...STARTER, ...under('mine/') },
      'beside other assignments': { ...under('caves/'), 'knights/mob.ts': 'x' },
      'with byte-order marks': { 'cave.ts': '\ufeffa\r\n', 'cave-worker.ts': Buffer.from('\ufeffb\r\n', 'utf16le') },
    }),
  )('is read when %s', (_, files) => expect(read(zip(files))).toEqual(WORK));

  test("keeps the student's own files, and comes back from its own zip", () => {
    const files = { ...WORK, 'cave.ts': "import './level-1.js';", 'level-1.ts': 'c', 'tools/grid.ts': 'd' };
    expect(read(zipOf(files))).toEqual(files);
    expect(read(zip({ ...WORK, 'grid-1.ts': 'd' }))).toEqual({ ...WORK, 'grid.ts': 'd' });
  });

  test('may have bytes that are not UTF-8, in a comment and in a name', () => {
    const bytes = zip({ 'JosX/cave.ts': Buffer.from('// caf\xe9', 'latin1') });
    const renamed = Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll('JosX', 'Jos\x82'), 'latin1');
    expect(read(renamed)).toEqual({ 'cave.ts': '// caf\ufffd' });
  });

  const huge = zip({ 'cave.ts': new Uint8Array(20 * LIMITS.fileBytes) });
  test.each([
    [zip({ ...WORK, 'cave (1).ts': 'c' }), /cave \(1\).ts and work.zip\/cave.ts could both be cave.ts/],
    [zip({ ...under('v1/'), 'v2/cave.ts': 'c' }), /v1\/cave.ts and work.zip\/v2\/cave.ts could both be/],
    [zip({ ...WORK, 'final/cave.ts': 'c' }), /zip\/cave.ts and work.zip\/final\/cave.ts could both be/],
    [zip({ ...STARTER, 'cave-final.ts': CAVE }), /cave-final.ts exports Cave, but cave.ts is not begun/],
    [zip({ 'cave-worker.ts': 'b', 'room.ts': CAVE }), /room.ts exports Cave, but cave.ts is missing/],
    [zip({ 'cave.ts': `${CAVE} `, 'cave copy.ts': CAVE }), /cave.ts and work.zip\/cave copy.ts could both be/],
    [
      zip({ 'model/cave.ts': 'a', 'team/cave-worker.ts': "import { Cave } from '../model/cave.js';" }),
      /team\/cave-worker.ts imports work.zip\/model\/cave.ts. Put/,
    ],
    [
      zip({ 'cave-1.ts': 'a', 'cave-worker.ts': "import { Cave } from './cave-1';" }),
      /imports work.zip\/cave-1.ts. Put/,
    ],
    [zip({ 'work.7z': 'x' }), /work.7z is an archive/],
    [zip({ 'cave.js': 'a' }), /none of the assignment's files/],
    [strToU8('my homework'), /work.zip: the zip is damaged/],
    [huge, /cave.ts: the file is larger than the limit/],
    [withField(huge, 24, 100), /cave.ts: the zip is damaged/],
    [Buffer.from(zip({ 'cave.ts': '1111' }, { level: 0 })).fill('2', 37, 38), /cave.ts: the zip is damaged/],
    [withField(zip(WORK), 8, 1), /cave.ts: the zip has a password/],
    [zip(WORK, { os: 3, attrs: 0o120777 << 16 }), /this is a link/],
    [zip({ ...WORK, ...many(100, (i) => `x${i}.ts`) }), /more than 100 TypeScript files/],
    [zip({ ...WORK, ...many(6, (i) => `x${i}.ts`, ' '.repeat(200_000)) }), /more than 1 MB of TypeScript/],
    [
      zip(
        many(5001, (i) => `${i}.png`),
        { level: 0 },
      ),
      /more than 5,000 files/,
    ],
    [zip(under('a/'.repeat(13))), /more than 12 folders inside/],
    [zip({ 'b.zip': zip({ 'c.zip': zip({ 'd.zip': zip(WORK) }) }) }), /d.zip: there are more than 3 zips/],
  ])('is refused by name: %#', (bytes, message) => expect(() => read(bytes)).toThrow(message));

  test('that is damaged anywhere gets only an InputError', () => {
    const good = zip(under('ada/'));
    const damage = fc.array(fc.tuple(fc.nat(good.length - 1), fc.nat(255)), { maxLength: 6 });
    fc.assert(
      fc.property(damage, (changes) => {
        const bytes = good.slice();
        for (const [at, value] of changes) bytes[at] = value;
        expect(() => catchInputError(() => read(bytes))).not.toThrow();
      }),
    );
  });
});

describe('a class', () => {
  const rowsOf = (files) =>
    handInsIn({ name: 'download.zip', read: () => zip(files) }, assignment).map(({ name, items }) => [
      name,
      catchInputError(() => readHandIn(items, assignment)),
    ]);
  const attempt = '_attempt_2026-03-01-12-00-00';

  test.each([
    [
      'Moodle',
      { ...under('Ada B_12_assignsubmission_file_/'), 'Zoë_13_assignsubmission_file/w.zip': zip(WORK) },
      ['Ada B_12', 'Zoë_13'],
    ],
    ['Moodle without folders', under('Ada B_12_assignsubmission_file_'), ['Ada B_12']],
    [
      'Canvas',
      { 'ada_123_456_cave-1.ts': 'a\n', 'ada_123_457_CaveWorker.ts': 'b\n', 'zoe_LATE_124_458_work.zip': zip(WORK) },
      ['ada_123', 'zoe_124'],
    ],
    [
      'Canvas with short numbers',
      { 'ada_1_7_cave-2.ts': 'a\n', 'ada_1_8_CaveWorker.ts': 'b\n', 'zoe_LATE_12_503_work.zip': zip(WORK) },
      ['ada_1', 'zoe_12'],
    ],
    ['numbered zips', { 'hw_1_2_ada.zip': zip(WORK), 'hw_1_2_zoe.zip': zip(WORK) }, ['hw_1_2_ada', 'hw_1_2_zoe']],
    [
      "zips with a course's numbers",
      { 'cs_101_2026_ada.zip': zip(WORK), 'cs_101_2026_zoe.zip': zip(WORK) },
      ['cs_101_2026_ada', 'cs_101_2026_zoe'],
    ],
    [
      'folders with photographs',
      { ...under('ada/'), 'ada/IMG_0301_1200_a.jpg': '', 'ada/IMG_0302_0900_a.jpg': '', ...under('zoe/') },
      ['ada', 'zoe'],
    ],
    ["one student's dated backup", { ...WORK, 'caves_2026_0301_old.zip': zip({ 'cave.ts': 'old' }) }, ['download']],
    ['a folder named after the assignment', { ...under('caves/ada/'), 'caves/zoe.zip': zip(WORK) }, ['ada', 'zoe']],
    ["one student's folder of that name", { ...under('caves/mine/'), 'caves/docs/plan.txt': '' }, ['download']],
    ["one student's numbered notes", { ...WORK, 'week_1_2_notes.txt': '' }, ['download']],
    ['Blackboard', { ...under(`Week 3_ada${attempt}_`), [`Week 3_ada${attempt}.txt`]: 'receipt' }, [`ada${attempt}`]],
    [
      'Gradescope',
      {
        ...under('export/submission_7/'),
        ...under('export/submission_8/'),
        'export/submission_metadata.yml': '---\nsubmission_7:\n  :submitters:\n  - :name: Ada B\n',
      },
      ['Ada B_7', 'submission_8'],
    ],
    ['GitHub Classroom', { ...under('all/caves-ada/src/'), ...under('all/caves-zoe/') }, ['caves-ada', 'caves-zoe']],
    ['folders with dated zips', { 'ada/hw_2026_0301_a.zip': zip(WORK), ...under('zoe/') }, ['ada', 'zoe']],
    ["one student's project", { ...under('project/src/'), 'project/docs/plan.txt': '' }, ['download']],
  ])('is read from %s', (_, files, names) => expect(rowsOf(files)).toEqual(names.map((name) => [name, WORK])));

  test.each([
    [{ ...under('ada/'), ...under('zoe/') }, ['ada', 'zoe']],
    [under('Ada B_12_assignsubmission_file_/'), ['Ada B_12']],
  ])("has a row for code that is in no student's folder: %#", (files, names) => {
    const rows = rowsOf({ ...files, 'bo_cave.ts': 'a\n' });
    expect(rows).toEqual([...names.map((name) => [name, WORK]), ['bo_cave.ts', undefined]]);
  });

  test('has a row for each student whose hand-in is unusable', () => {
    expect(rowsOf({ ...under('ada/'), 'bo.zip': 'x', 'cy/essay.pdf': 'x', 'di.rar': 'x', 'notes.txt': 'x' })).toEqual([
      ['ada', WORK],
      ['bo', undefined],
      ['cy', undefined],
      ['di.rar', undefined],
    ]);
  });
});
