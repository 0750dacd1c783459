// Every screen and dialog: axe in both themes, controls of 44 px, and nothing out of view.
import { violations } from '../support/axe.js';
import { expect, part, test } from '../support/browser.js';
import { quickSample, sample } from '../support/sample.js';
import { TOURS } from '../support/tours.js';

/** Controls that are too small, or that lie off the screen with nothing of their own to scroll in. */
function misfits() {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll('button, a.button, label:has(input), select, input:not(label *), .stage')].flatMap(
    (control) => {
      const { width, height, top, left, right, bottom } = control.getBoundingClientRect();
      const outside = top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      const faulty =
        Math.min(width, height) < 43.5 || (outside && !control.closest('dialog, [class*=_roster_], .scrolling'));
      return width > 0 && faulty
        ? [`${control.textContent || control.ariaLabel} ${[width, height, right, bottom].map(Math.round)}`]
        : [];
    },
  );
}

const SETTINGS = [
  { width: 360, height: 640, colorScheme: 'dark', axe: true },
  { width: 1280, height: 720, colorScheme: 'light', axe: true },
  { width: 640, height: 360, colorScheme: 'light', axe: false },
];

for (const [turn, { width, height, colorScheme, axe }] of SETTINGS.entries()) {
  // The two settings with axe share the tours, so that in CI it sees every screen.
  test.for(quickSample(sample(Object.keys(TOURS), axe ? 2 : 8, turn), 2, 1))(
    `%s at ${width}×${height}, ${colorScheme}`,
    async (name, { visit }) => {
      const tab = await visit(undefined, { viewport: { width, height }, colorScheme });
      const faults = [];
      await TOURS[name](tab, async (screen) => {
        const found = [...(axe ? await violations(tab.page) : []), ...(await tab.page.evaluate(misfits))];
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      });
      expect(faults).toEqual([]);
    },
  );
}

test('everything can be reached by keyboard alone', async ({ visit }) => {
  const { page, keys, shows, says } = await visit('#/tunnel?blue=1&orange=1');
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 30; tabs++) {
      await keys('Tab');
      if (
        await page.evaluate(
          (text) => (document.activeElement.ariaLabel ?? document.activeElement.textContent) === text,
          name,
        )
      )
        return;
    }
    throw new Error(`Tab never reached ${name}`);
  };
  await tabTo('Left');
  await keys('Space');
  await shows('playing', 1);
  await tabTo('Menu');
  await keys('Enter');
  await tabTo('How to play');
  await keys('Enter');
  await says('Nobody can squeeze past');
  await keys('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await keys('N');
  await shows('playing', 2);
});

test('the how-to-play appears once, and the chosen theme is kept', async ({ visit }) => {
  const { page, main, menu } = await visit('#/caves?seed=7', { colorScheme: 'dark' });
  await expect(main).toContainText('Tap a member');
  await menu('Settings');
  await page.getByText('Light', { exact: true }).click();
  await page.reload();
  await expect(main).not.toContainText('Tap a member');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(239, 226, 196)');
});

test('forced colours leave the pictures alone, and mark what is chosen', async ({ visit }) => {
  const { page, open, button, click } = await visit('#/tunnel?blue=2&orange=1', { forcedColors: 'active' });
  const background = (part) => part.evaluate((element) => getComputedStyle(element).backgroundColor);
  for (const name of ['layer', 'climber'])
    await expect(page.locator(part(name)).first()).toHaveCSS('forced-color-adjust', 'none');
  await open('#/caves?seed=7');
  await expect(page.locator(`${part('chosen')} [fill="var(--coat)"]`).last()).toHaveCSS('fill', 'rgb(127, 212, 139)');
  await expect(page.locator(`${part('chosen')} ${part('stand')}`)).toHaveCSS('forced-color-adjust', 'none');
  const chosen = await background(button('Adventurer'));
  expect(chosen).not.toBe(await background(button('Miner')));
  await click('New');
  await expect(page.getByText('Classic', { exact: true })).toHaveCSS('background-color', chosen);
});
