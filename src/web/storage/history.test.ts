import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCodeFile, KEPT, makeHistory, mergeVersions, parseHistory } from './history.js';

const MINUTE = 60_000;
const versions = (number, replacedBy, { from = 0, step = MINUTE } = {}) =>
  Array.from({ length: number }, (_, index) => {
    const id = `${replacedBy} ${index}`;
    return { id, time: from + index * step, text: id, replacedBy };
  });

test('no amount of typing pushes out a version that something else replaced', () => {
  const others = ['restart', 'import', 'open', 'restore', 'remove', undefined].flatMap((cause) => versions(2, cause));
  const typed = [...versions(3000, 'typing', { from: 5 * MINUTE }), ...versions(500, 'deleting', { from: 5 * MINUTE })];
  const kept = mergeVersions([...others, ...typed]);
  expect(kept).toEqual(expect.arrayContaining(others));
  expect(kept.length).toBeLessThanOrEqual(1 + KEPT.typing + KEPT.hours + KEPT.deleting + others.length);
});

test('each kind of version keeps its latest, and equal texts take one place', () => {
  const same = versions(100, 'restore', { from: 500 * MINUTE }).map((version) => ({ ...version, text: 'same' }));
  const kept = mergeVersions([...versions(100, 'restart'), ...same]).map(({ id }) => id);
  expect(kept.slice(0, 3)).toEqual(['restore 99', 'restore 98', 'restart 99']);
  expect(kept).toHaveLength(1 + KEPT.others);
});

test('merging gives the same in either order, and merging again changes nothing', () => {
  const version = fc
    .record({
      id: fc.nat(200).map(String),
      time: fc.nat(200).map((step) => step * 20 * MINUTE),
      replacedBy: fc.constantFrom('typing', 'deleting', 'restart', undefined),
    })
    .map((each) => ({ ...each, text: `${each.id} ${each.time}` }));
  const copy = fc.array(version, { maxLength: 20, size: 'max' }).map(mergeVersions);
  fc.assert(
    fc.property(copy, copy, (ours, theirs) => {
      const merged = mergeVersions([...ours, ...theirs]);
      expect(mergeVersions([...theirs, ...ours])).toEqual(merged);
      expect(mergeVersions([...merged, ...merged])).toEqual(merged);
    }),
  );
});

test.each(['../a.ts', '/a.ts', 'a/../../b.ts', 'a\\b.ts', 'C:a.ts', 'a\n.ts', 'README.md', '__proto__', ''])(
  'a history of %j is refused',
  (file) => {
    expect(isCodeFile(file)).toBe(false);
    expect(parseHistory(makeHistory({ assignment: 'caves', file, versions: versions(1) }))).toBeUndefined();
  },
);
