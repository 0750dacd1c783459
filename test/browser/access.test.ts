// Every screen and dialog: axe in both themes, controls of 44 px, and nothing out of view.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../support/browser.js';

/** Each tour calls `check` at every screen that it reaches. */
const TOURS = {
  async shell({ open, click, keys }, check) {
    await check('home');
    for (const dialog of ['Settings', 'Credits']) {
      await click(dialog);
      await check(dialog);
      await keys('Escape');
    }
    await open('#/caves?size=1x1');
    await check('a bad link');
  },

  async caves({ open, click, keys, menu, says, stored }, check) {
    await open('#/caves?seed=7');
    await check('a classic board');
    await open('#/caves?board=Ar.x-OM.t-...F&seed=1');
    await keys('S');
    await says('5 moves wasted');
    await check('lost');
    await keys('u f W m N S a E E E');
    await says('1 move wasted');
    await check('won');
    await click('Review');
    await check('review');
    await stored('won in 6 moves');
    await click('Menu');
    await check('menu');
    for (const dialog of ['New game', 'How to play', 'Saved games']) {
      await click('Close');
      await menu(dialog);
      await check(dialog);
    }
  },

  async course({ open, click, says, keys }, check) {
    await open('#/caves/levels');
    await check('levels');
    await open('#/caves/editor');
    await keys('a E $');
    await says('Par 1');
    await check('the editor');
    await click('Size, files');
    await check('size and files');
  },

  async tunnel({ open, click, keys, says }, check) {
    await open('#/tunnel?start=BOGPBOGPBOGP&goal=OOOPPPGGGBBB&cave=3');
    await keys('W N h');
    await says('Send the');
    await check('a deep tunnel');
    await click('New');
    await check('new tunnel');
  },

  async campaign({ open, click, keys, says, page, main }, check) {
    await open('#/knights?rules=campaign&seed=7');
    for (const card of [0, 1, 2, 3]) await page.locator('.knight-card').nth(card).click();
    await says('fall');
    await check('camp');
    if (await page.locator('.chart-switch').isVisible()) await click(/^Roads/).then(() => check('the map'));
    await page.locator('.road').first().click();
    await check('a road scouted');
    await click('Close', 'Set out');
    await says('fall');
    await check('fortunes');
    await keys('1 1 1 1');
    await says('fall');
    await check('the crossroads');
    await keys('1');
    await says('fall');
    await check('orders');
    while ((await main.getAttribute('data-status')) === 'battle') await keys('Space');
    await check('a victory');
    await keys('n');
    await check('home again');
  },

  async knights({ open, click, menu, upload, says, page }, check) {
    await open('#/knights?seed=4');
    await click('Aldith', 'Edda', 'Orla', 'Cerys');
    await says('% to win');
    if (await page.locator('.chart-switch').isVisible()) await check('camp').then(() => click('Against each monster'));
    await says('Cinder Dragon');
    await check('chart');
    await click('Set out');
    await check('fortunes');
    await click('To battle');
    await check('battle');
    await page.keyboard.press('Space');
    await check('aftermath');
    await click('Every roll');
    await check('rolls');
    await click('Close');
    await menu('load CSV files');
    await upload({ 'bad.csv': 'Kay,many,1,1,D4' });
    await says('line 1');
    await check('files');
  },
};

/** Controls that are too small, or that lie off the screen with nothing of their own to scroll in. */
function misfits() {
  const scope = document.querySelector('dialog[open]') ?? document;
  return [...scope.querySelectorAll('button, a.button, label:has(input), select, input:not(label *), .stage')].flatMap(
    (control) => {
      const { width, height, top, left, right, bottom } = control.getBoundingClientRect();
      const outside = top < 0 || left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      const faulty = Math.min(width, height) < 43.5 || (outside && !control.closest('dialog, .roster, .scrolling'));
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

for (const { width, height, colorScheme, axe } of SETTINGS) {
  test.for(Object.keys(TOURS))(`%s at ${width}×${height}, ${colorScheme}`, async (name, { visit }) => {
    const tab = await visit('#/', { viewport: { width, height }, colorScheme });
    const faults = [];
    await TOURS[name](tab, async (screen) => {
      const { violations } = axe
        ? await new AxeBuilder({ page: tab.page }).setLegacyMode().analyze()
        : { violations: [] };
      const found = [
        ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`),
        ...(await tab.page.evaluate(misfits)),
      ];
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    });
    expect(faults).toEqual([]);
  });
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
