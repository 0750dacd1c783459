// The main paths, in the two engines that test/browser leaves out.
import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findFirefox, findWebKit, serve } from '../../scripts/app.mjs';
import { file, json } from '../support/command.js';
import { THOROUGH } from '../support/sample.js';
import { startFirefox, startWebKit, workspace } from './drivers.js';
import { player } from './player.js';

/** `npm test` plays one game in each browser that is installed. The rest is for CI and the stress. */
const slowTest = test.runIf(THOROUGH);

const CAVES = '#/caves?board=Ar.x-.M.O-...F&seed=1';
const TUNNEL = '#/tunnel?blue=2&orange=1';

/** Storage belongs to the port, so each server gives the app a fresh start. */
async function site() {
  const { server, address } = await serve();
  const ended = once(server, 'exit');
  async function stop() {
    server.kill();
    await ended;
  }
  onTestFinished(stop);
  return { address, stop };
}

for (const [name, path, start] of [
  ['Firefox', findFirefox(), startFirefox],
  ['WebKit', findWebKit(), startWebKit],
]) {
  describe.runIf(path)(name, () => {
    let place;
    let tab;
    beforeAll(async () => {
      place = workspace();
      tab = player(await start(path, place));
    });
    afterAll(() => place.close());

    test('Caves is won by keys, and scored', async () => {
      await tab.open((await site()).address + CAVES);
      await tab.shows('playing', 0);
      await tab.keys('Space N S Space Space E E E');
      await tab.shows('won', 5);
      await tab.says('Par 5, 0 moves wasted');
    });

    slowTest('Tunnel is won by buttons, across a reload', async () => {
      await tab.open((await site()).address + TUNNEL);
      await tab.click('Left', 'Enter');
      await tab.shows('playing', 2);
      await tab.reload();
      await tab.shows('playing', 2);
      await tab.click('Right', 'Leave');
      await tab.shows('won', 4);
      await tab.says('Par 4, 0 moves wasted');
    });

    slowTest("a battle is fought, with the terminal's dice", async () => {
      const { message } = json(['knights', '--seed', '7'], ['set active 1', 'set active 2', 'quest']).at(-1);
      const blow = /[^.!]* fells [^.!]*/.exec(message)[0].trim();
      await tab.open(`${(await site()).address}#/knights?seed=7`);
      await tab.click('Aldith', 'Bram', 'Set out', 'To battle', 'Skip');
      await tab.says(blow);
    });

    slowTest('offline, a link with a query opens each game, and hints come', async () => {
      const { address, stop } = await site();
      await tab.open(address);
      await tab.until(() => Boolean(navigator.serviceWorker.controller));
      await stop();
      // Each query differs, so each link loads the page afresh. The tab must not leave the site between them: WebKit's
      // driver opens a private window, which loses the offline copy once no page of the site is open.
      await tab.open(`${address}?ref=1#/knights`);
      await tab.shows('camp');
      await tab.open(`${address}?ref=2${CAVES}`);
      await tab.shows('playing', 0);
      await tab.open(`${address}?ref=3${TUNNEL}`);
      await tab.click('Hint');
      await tab.says('trip through the cave');
    });

    slowTest('offline, the Workshop checks what is typed', async () => {
      const { address, stop } = await site();
      await tab.open(`${address}#/workshop/tunnel`);
      await tab.shows('working');
      await tab.until(() => Boolean(navigator.serviceWorker.controller));
      await tab.until(() => caches.match('workshop/types.js', { ignoreSearch: true }).then(Boolean));
      await stop();
      await tab.open(`${address}?ref=1#/workshop/caves`);
      await tab.says('Write this next');
      // The panes are still filling, so a click may land beside a button that has just moved.
      await vi.waitFor(
        async () => {
          await tab.click('Go to cave.ts');
          expect(await tab.inPage(() => document.activeElement.getAttribute('role'))).toBe('textbox');
        },
        { timeout: 60_000 },
      );
      await tab.keys('o o p s ;');
      await tab.says('Not right yet');
    });

    slowTest('a backup takes a game to an empty browser', async () => {
      await tab.open((await site()).address + TUNNEL);
      await tab.click('Left', 'Enter', 'Menu', 'Saved games');
      // The dialog grows as these two texts arrive, and that moves its buttons.
      await tab.says('2 moves ·');
      await tab.says('Every move is');
      const backup = await tab.downloaded(() => tab.click('Export all'));
      expect(JSON.parse(backup).saves).toHaveLength(1);

      await tab.open((await site()).address);
      await tab.click('Saved games');
      await tab.says('No games yet');
      await tab.upload(file('backup.json', backup));
      await tab.click('Tunnel: 2 blue');
      await tab.shows('playing', 2);
    });
  });
}
