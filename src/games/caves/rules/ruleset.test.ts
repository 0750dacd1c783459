import { expect, test } from 'vitest';
import { STANDARD } from './ruleset.js';

test('no two things share a sign, in a file or in a link, and none takes a separator', () => {
  const taken = [...STANDARD.signs.flatMap(({ sign, linkSign }) => (linkSign ? [sign, linkSign] : [sign])), ...';/-'];
  expect(taken.filter((sign, index) => taken.indexOf(sign) !== index)).toEqual([]);
});
