import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LINK_LIMITS, packLink, unpackLink } from './link.js';

const FILES = { 'extra.ts': "const picture = '🐧';\n".repeat(50), 'tools/grid.ts': '' };
const codeOf = (text) => `1.${gzipSync(text).toString('base64url')}`;
const manyFiles = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`${index}.ts`, '']));

test('a link gives back the same files', async () => {
  const code = await packLink(FILES);
  expect(code).toMatch(/^1\.[\w-]+$/);
  expect(await unpackLink(code)).toEqual(FILES);
});

test('a game that is too large gets no link', async () => {
  for (const files of [
    { 'a.ts': ' '.repeat(LINK_LIMITS.bytes) },
    { 'a.ts': randomBytes(50_000).toString('hex') },
    manyFiles,
  ])
    await expect(packLink(files)).rejects.toThrow('at most');
});

test('a link that is damaged, too large or too new is refused', async () => {
  const code = await packLink(FILES);
  const changed = `${code.slice(0, 30)}${code[30] === 'A' ? 'B' : 'A'}${code.slice(31)}`;
  for (const damaged of ['', '1.', '1.%%', code.slice(0, -4), changed, codeOf('{"a.ts":1}'), codeOf('null')])
    await expect(unpackLink(damaged)).rejects.toThrow('damaged');
  const bomb = codeOf(Buffer.alloc(40_000_000));
  expect(bomb.length).toBeLessThan(LINK_LIMITS.characters);
  for (const large of [bomb, code.padEnd(60_001, 'A'), codeOf(JSON.stringify(manyFiles))])
    await expect(unpackLink(large)).rejects.toThrow('at most');
  await expect(unpackLink(code.replace('1', '2'))).rejects.toThrow('newer');
});
