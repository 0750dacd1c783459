import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { expect, test } from '../support/browser.js';

test('one visit stores every file of the app', async ({ visit }) => {
  const { page } = await visit('#/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const stored = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
  });
  const built = readdirSync(new URL('../../dist/web', import.meta.url), { recursive: true })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => name !== 'assets' && name !== 'sw.js' && !name.endsWith('.woff'));
  expect(stored.sort()).toEqual(built.sort());
});
