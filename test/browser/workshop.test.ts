import { assignment as caves } from '../../src/workshop/assignments/caves/index.js';
import { assignment as tunnel } from '../../src/workshop/assignments/tunnel/index.js';
import { violations } from '../support/axe.js';
import { expect, slowTest, test } from '../support/browser.js';
import { student } from '../support/student.js';

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const CAVE = caves.model['cave.ts'];
const WRONG_CAVE = CAVE.replace('return this.#row;', "console.log('<b>row</b>'); return this.#col;");

test('a student goes from the home page to a passed step, and only then is the Workshop downloaded', async ({
  visit,
}) => {
  const { page, open, shows, click, editor, checks, write, step, file } = student(await visit(undefined, LAPTOP));
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open('#/');
  const door = page.locator('section', { hasText: 'Workshop' });
  await expect(door).toContainText('Write the games yourself');
  expect(fetched.filter((url) => /workshop|worker/.test(url))).toEqual([]);
  await door.getByRole('link', { name: 'Open workshop' }).click();
  await page.getByRole('link', { name: 'Begin caves' }).click();
  await shows('working');
  await click('Begin step 1');
  await expect(checks).toContainText('Write this next');
  await expect(page.getByRole('img', { name: 'has a mistake' })).toHaveCount(0);

  await write('cave.ts', WRONG_CAVE);
  await expect(checks).toContainText('Not right yet');
  await expect(checks).toContainText('<b>row</b>');
  await checks.getByRole('button', { name: 'Go to cave.ts' }).first().click();
  await expect(editor).toBeFocused();
  await expect(page.locator('.cm-activeLine')).toContainText(/constructor|getRow/);

  await write('cave.ts', CAVE);
  await expect(checks.getByRole('status')).toContainText('Step 1 is done.');
  await expect(step(1)).toHaveAccessibleName(/passed$/);
  await expect(page.locator('[data-passed=true]').first()).toHaveText('Cave');
  await step(3).click();
  await expect(file('board.ts')).toHaveAttribute('aria-selected', 'true');
  await open('#/');
  await expect(door.getByRole('img', { name: /\d+ of \d+ checks pass/ })).toBeVisible();
});

slowTest('the editor underlines, completes, explains, and undoes in each file apart', async ({ visit }) => {
  const { page, keys, editor, file, click } = student(await visit('#/workshop/caves', LAPTOP));
  await file('board.ts').click();
  await editor.press('ControlOrMeta+End');
  await page.keyboard.type('const n: number = "x";');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('n');
  await page.keyboard.type('new Cave(0, 0).makeBl');
  await expect(page.getByRole('option', { selected: true })).toContainText('makeBlocked');
  // CodeMirror ignores a key in the first moment of a list.
  await page.waitForTimeout(200);
  await keys('Tab W F2');
  await expect(editor).toContainText('.makeBlocked');
  await expect(page.locator('.cm-tooltip-hover')).toContainText(/makeBlocked\(\): void\w+/);

  await click('Add a file');
  await page.getByLabel('Name').fill('../x');
  await keys('Enter');
  await expect(page.getByRole('dialog')).toContainText("can't be a file's name");
  await page.getByLabel('Name').fill('tools');
  await keys('Enter');
  await editor.pressSequentially('new Fille');
  await page.getByRole('option', { name: 'Filler' }).click();
  await expect(editor).toHaveText(/^import { Filler } from .*new Filler$/);

  await file('board.ts').click();
  await editor.press('ControlOrMeta+z');
  await expect(editor).not.toContainText('.makeBlocked');
  await file('tools.ts').click();
  await expect(editor).toContainText('new Filler');
  await click('Remove tools.ts');
  await expect(file('tools.ts')).toHaveCount(0);
  await expect(editor).toContainText('class Cave');
});

slowTest(
  'the keyboard alone reaches the steps, the hints, the files and the code, and leaves the code',
  async ({ visit }) => {
    const { page, keys, shows, editor, file, step, checks } = student(await visit('#/workshop/caves', LAPTOP));
    const tabTo = async (target) => {
      for (let tabs = 0; tabs < 30 && !(await target.evaluate((it) => it === document.activeElement)); tabs++)
        await keys('Tab');
      await expect(target).toBeFocused();
    };
    await shows('working');
    await tabTo(step(1));
    await keys('Enter');
    await expect(page.getByText('Hint 2 of')).toBeHidden();
    await tabTo(page.getByText('Hint 1 of'));
    await keys('Enter');
    await tabTo(page.getByText('Hint 2 of'));
    await tabTo(file('cave.ts'));
    await keys('E');
    await expect(file('board.ts')).toBeFocused();
    await tabTo(editor);
    await tabTo(checks.getByRole('button', { name: 'Go to cave.ts' }));
    await keys('Enter');
    await expect(editor).toBeFocused();
    await expect(editor).toHaveAccessibleName('The code of cave.ts');
    await expect(editor).toHaveAccessibleDescription(/Esc and then Tab/);

    const line = () => page.locator('.cm-activeLine').textContent();
    await page.keyboard.type('1;');
    await keys('Tab');
    expect(await line()).toBe('      1;');
    await keys('Shift+Tab Escape Tab');
    await expect(editor).not.toBeFocused();
    await keys('Shift+Tab Shift+Tab');
    await expect(editor).not.toBeFocused();
    expect(await line()).toBe('    1;');
  },
);

slowTest('a card names an old throw, gives hints, and names no step for a compile error', async ({ visit }) => {
  const { page, checks, write, step } = student(await visit('#/workshop/caves', LAPTOP));
  await expect(page.getByRole('region', { name: 'Specification' })).toContainText('Board uses Cave.');
  await step(1).click();
  await expect(page.getByText('Read on, to the task')).toBeInViewport();
  await write('cave.ts', caves.starter['cave.ts'].replace('throw', 'console.log(row);throw'));
  await expect(checks).toContainText('delete the old throw');
  for (const number of [1, 2]) {
    await checks.getByRole('button', { name: 'Hint' }).click();
    await expect(page.locator('details[open]', { hasText: `Hint ${number} of` })).toBeInViewport({ ratio: 0.9 });
  }
  await step(2).click();
  await write('cave.ts', `${CAVE}oops;`);
  await expect(checks.getByRole('heading', { name: 'Not right yet', exact: true })).toBeVisible();
});

slowTest.for([
  ['dark', 1366, 768],
  ['light', 1024, 768],
  ['dark', 768, 1024],
  ['light', 360, 560],
])(
  'axe finds nothing in the %s theme, and nothing is too wide, at %i×%i',
  async ([colorScheme, width, height], { visit }) => {
    const tab = student(await visit('#/workshop', { colorScheme, viewport: { width, height } }));
    const { page, checks } = tab;
    const isSound = async () => {
      expect(await violations(page)).toEqual([]);
      const edges = await page
        .locator('section')
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().right));
      expect(Math.max(...edges)).toBeLessThanOrEqual(width);
    };
    await isSound();
    await tab.open('#/workshop/caves');
    await tab.shows('working');
    await isSound();
    await tab.step(1).click();
    await tab.write('cave.ts', WRONG_CAVE);
    await expect(checks).toContainText('costs no marks');
    await isSound();
    await tab.write('cave.ts', CAVE);
    await expect(checks).toContainText('Step 1 is done');
    await isSound();
  },
);

slowTest(
  "a reload keeps the file and the line, and a mistake's scene is in view beside the game",
  async ({ visit }) => {
    const tab = student(await visit('#/workshop/caves', { viewport: { width: 1366, height: 650 } }));
    const { page, editor, checks, click } = tab;
    await editor.waitFor();
    await tab.drop({ ...caves.model, 'filler.ts': caves.model['filler.ts'].replace(' || to.isBlocked()', '') });
    await expect(tab.button('Make it my work')).toBeFocused();
    await click('Make it my work', 'Dismiss');
    await tab.step(8).click();
    await click('Go to filler.ts');
    await page.reload();
    await expect(editor).toHaveAccessibleName('The code of filler.ts');
    await expect(page.locator('.cm-activeLine')).toContainText('move(to: Cave)');
    await click('Play your game');
    for (const size of [
      { width: 1366, height: 650 },
      { width: 1180, height: 820 },
    ]) {
      await page.setViewportSize(size);
      await expect(checks.getByRole('region', { name: 'The mistake' })).toBeInViewport({ ratio: 0.95 });
    }
  },
);

slowTest('a whole assignment passes, and a second tab follows the first', async ({ visit }) => {
  const first = student(await visit('#/workshop/tunnel', LAPTOP));
  const second = student(await first.newTab('#/workshop/tunnel'));
  for (const [name, text] of Object.entries(tunnel.model)) await first.write(name, text);
  await first.shows('passed');
  await first.says('Every check passes');
  await second.shows('passed');
  await expect(second.editor).not.toContainText('is not written yet');
});

slowTest('a checker that does not load, or that hangs, says so and starts again', async ({ visit }) => {
  const { page, context, open, checks, click, shows, write } = student(await visit(undefined, LAPTOP));
  // The page asks for the checker more than once as it loads, so this test blocks it until the student clicks.
  await context.route('**/quickjs.wasm', async (route) =>
    (await page.evaluate('window.hasClicked')) ? route.continue() : route.abort(),
  );
  await page.clock.install();
  await open('#/workshop/caves');
  await expect(checks).toContainText('could not be loaded');
  await page.evaluate("addEventListener('click', () => { window.hasClicked = true; }, true)");
  await click('Try again');
  await shows('working');

  await page.workers().at(-1).evaluate('setTimeout(() => { for (;;); })');
  await write('cave.ts', WRONG_CAVE);
  await page.clock.runFor(25_000);
  await expect(checks).toContainText('The checker was stuck');
  await write('cave.ts', `${WRONG_CAVE}\n`);
  await expect(checks).toContainText('Not right yet');
  await expect(checks).not.toContainText('The checker was stuck');
});

slowTest('a link to an assignment that does not exist names those that do', async ({ visit }) => {
  await (await visit('#/workshop/constructor')).says('Try caves, knights or tunnel');
});
