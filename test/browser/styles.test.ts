// A game's style sheets stay in the page after it is left, so no class may mean one thing there and another here.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, slowTest } from '../support/browser.js';

const SHEETS = readdirSync('dist/web/assets')
  .filter((name) => name.endsWith('.css'))
  .map((name) => ({ name, text: readFileSync(`dist/web/assets/${name}`, 'utf8') }));

/** The classes of the elements that would look different with the sheets that this page has not loaded. */
const restyled = (page) =>
  page.evaluate((sheets) => {
    const loaded = [...document.styleSheets].map(({ href }) => href?.split('/').at(-1));
    // Reading a style is slow, so one element stands for all with the same classes.
    const byClasses = [...document.querySelectorAll('main, main [class]')].map((each) => [each.classList.value, each]);
    const elements = [...new Map(byClasses).values()];
    const looks = () =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return [...style].map((name) => (name.startsWith('--') ? '' : style.getPropertyValue(name))).join('');
      });
    const before = looks();
    const others = document.createElement('style');
    others.textContent = sheets.map(({ name, text }) => (loaded.includes(name) ? '' : text)).join('');
    document.head.append(others);
    const after = looks();
    others.remove();
    return elements.filter((_, at) => before[at] !== after[at]).map(({ classList }) => classList.value);
  }, SHEETS);

slowTest.for([
  ['caves?level=1', '[class*=_board_]'],
  ['tunnel?level=1', '[class*=_world_]'],
  ['knights?seed=1', '[class*=_roster_]'],
  ['knights?rules=campaign&seed=1', '[class*=_roster_]'],
])("the other games' styles leave %s alone", async ([route, part], { visit }) => {
  const { page } = await visit(`#/${route}`);
  await page.locator(part).waitFor();
  expect(await restyled(page)).toEqual([]);
});

slowTest("the other games' styles leave a descent's floor and tunnel alone", async ({ visit }) => {
  const { page, keys, click, shows } = await visit('#/expedition?seed=oak');
  await keys('5 6 1 4');
  await shows('floor');
  expect(await restyled(page)).toEqual([]);
  await click('Detour', 'Take the detour');
  await shows('tunnel');
  expect(await restyled(page)).toEqual([]);
});

slowTest('reduced motion stills the scrolling of a large board', async ({ visit }) => {
  const { page } = await visit('#/caves?seed=7&size=40x40');
  await expect(page.locator('.stage')).toHaveCSS('scroll-behavior', 'auto');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.stage')).toHaveCSS('scroll-behavior', 'smooth');
});
