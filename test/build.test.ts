import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noticesFor } from '../scripts/notices.mjs';
import { folder } from './support/command.js';

const built = (path) => readFileSync(new URL(`../dist/${path}`, import.meta.url));

function sizeOfPng(name) {
  const png = built(`web/${name}`);
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

test('the manifest and the page name PNG icons of the right sizes', () => {
  const icons = JSON.parse(built('web/manifest.webmanifest')).icons.filter(({ type }) => type === 'image/png');
  expect(icons.map(({ sizes, purpose }) => `${sizes} ${purpose}`)).toEqual(
    expect.arrayContaining(['192x192 any', '512x512 any', '512x512 maskable']),
  );
  for (const { src, sizes } of icons) expect(sizeOfPng(src)).toBe(sizes);
  expect(sizeOfPng(/rel="apple-touch-icon" href="(.*?)"/.exec(built('web/index.html'))[1])).toBe('180x180');
});

test.for([
  ['cli', 'sirv'],
  ['cli', '@polka/url'],
  ['web', 'preact'],
  ['web', 'lucide-static'],
  ['web', 'flatqueue'],
  ['web', 'workbox-core'],
  ['web', 'workbox-precaching'],
  ['web', 'workbox-routing'],
  ['web', 'workbox-strategies'],
])('the notices in dist/%s have the licence text of %s', ([part, name]) => {
  const notices = String(built(`${part}/NOTICES.txt`)).split(/^-{72}\n\n/m);
  expect(notices.find((notice) => notice.startsWith(`${name} `))).toMatch(/Copyright.*Permission/s);
});

test('a bundled package with no licence text stops the build', () => {
  const nested = join(folder(), 'node_modules/outer/node_modules/bare');
  mkdirSync(nested, { recursive: true });
  writeFileSync(join(nested, 'package.json'), '{ "name": "bare", "license": "ISC", "author": "Someone" }');
  expect(() => noticesFor([join(nested, 'index.js')])).toThrow('bare is bundled, but has no licence text');
});
