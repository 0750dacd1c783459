import { expect, test } from 'vitest';
import { fakeBrowser, inNewTab } from '../../../test/support/fake-browser.js';

function routerAt(hash) {
  fakeBrowser(`https://example.org/games/${hash}`);
  return inNewTab(() => import('./router.js'));
}

test.for([
  ['', '', '', ''],
  ['#caves', 'caves', '', ''],
  ['#/caves/levels?preset=deep', 'caves', 'levels', 'preset=deep'],
  ['#/tunnel?seed=a/b', 'tunnel', '', 'seed=a%2Fb'],
])('the address "%s" is read as a route', async ([hash, path, page, query]) => {
  const route = (await routerAt(hash)).route.value;
  expect([route.path, route.page, String(route.query)]).toEqual([path, page, query]);
});

test('a link leaves out the parameters that have no value', async () => {
  const { hashOf } = await routerAt('');
  expect(hashOf('caves', { preset: undefined, level: 0 })).toBe('#/caves?level=0');
  expect(hashOf('caves', { preset: undefined })).toBe('#/caves');
});

test.for(['a*b_c', 'stop.', 'dash-', 'space ', 'a&b=c?#', '雪+'])(
  'the seed "%s" survives a chat program, and a visit',
  async (seed) => {
    const { addressOf, go, hashOf, route } = await routerAt('');
    const link = hashOf('caves', { seed });
    expect(addressOf(link)).toMatch(/^https:\/\/example\.org\/games\/#\/caves\?[^*_]*[a-zA-Z\d]$/);
    go(link);
    expect(route.value.query.get('seed')).toBe(seed);
  },
);

test('pinning changes the address, and going starts a new visit', async () => {
  const { go, here, pin, route } = await routerAt('#/caves');
  const first = route.value;
  pin('#/caves?level=2', 'stored');
  expect(route.value).toBe(first);
  expect(here()).toMatchObject({ visit: first.visit, gameId: 'stored' });
  expect(here().query.get('level')).toBe('2');
  go('#/caves?level=2');
  expect(route.value).toMatchObject({ visit: first.visit + 1, gameId: undefined });
});
