import { readFileSync } from 'node:fs';
import { assignment as caves } from '../../src/workshop/assignments/caves/index.js';
import { violations } from '../support/axe.js';
import { expect, part, slowTest, test } from '../support/browser.js';
import { student } from '../support/student.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const LINK = `#/workshop/caves?game=${fixture('workshop-link-1.txt').trim()}`;
const SMALL_PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };

test('a friend plays a shared game on a phone, and a cut link is refused', async ({ visit }) => {
  const { page, open, shows, says, click, keys, button } = await visit(LINK, SMALL_PHONE);
  await shows('playing');
  await expect(button('Look at the code')).toBeInViewport({ ratio: 1 });
  await keys('E E');
  await says('The door stops the Adventurer.');
  await keys('W S N E E E');
  await shows('won');
  await click('Next board');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The cellar (2 of 2)');
  await click('Look at the code');
  await expect(page.locator('.cm-line').nth(2)).toBeInViewport();
  await open(LINK.slice(0, -20));
  await says('This link is damaged.');
});

slowTest("a student shares his game, and a look at its code leaves the friend's work alone", async ({ visit }) => {
  const options = { viewport: { width: 1366, height: 768 }, permissions: ['clipboard-read', 'clipboard-write'] };
  const { page, write, click, says, shows, editor, file, checks, button } = student(
    await visit('#/workshop/caves', options),
  );
  for (const [name, text] of Object.entries(caves.model)) await write(name, text);
  await shows('passed');
  await click('Extra credit', 'Try this step’s example');
  await says('before the fire reaches you');
  await write('extra.ts', fixture('extra-credit/fire.ts').replace("'P', ", "'A', "));
  await says('extra.ts, line 27: The letter must be');
  await write('extra.ts', `\noops;\n${fixture('extra-credit/fire.ts')}`);
  await expect(checks).toContainText(/costs no marks.*'oops'.*Go to extra.ts, line 2/);
  await expect(file('extra.ts')).toHaveAccessibleName(/has a mistake/);
  await write('extra.ts', fixture('extra-credit/fire.ts'));
  await expect(checks).toContainText('Every check passes');
  await click('Penguin', 'South');
  await says('Hiss!');
  await click('Share');
  await says('the link holds your answers');
  await click('Copy the link');
  await says('Link copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await write('extra.ts', '// This is my own work.');
  await page.goto(link);
  await shows('playing');
  expect(await violations(page)).toEqual([]);
  await click('Look at the code');
  await expect(editor).toContainText('class Fire');
  await expect(button('extra.ts has extra credit')).toBeVisible();
  await expect(page.getByRole('button', { name: /passed cave.ts (\d+) of \1/ })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await click('Back to my work');
  await file('extra.ts').click();
  await expect(editor).toHaveText('// This is my own work.');
});

slowTest('a friend who has no work is invited to write his own', async ({ visit }) => {
  const { click, says } = await visit(LINK);
  await click('Look at the code', 'Write my own');
  await says('Your game waits for cave.ts');
});

slowTest(
  "a member may have a command's letter, places count from 0, and a reload keeps the game",
  async ({ visit }) => {
    const { page, editor, drop, click, says, shows } = student(await visit('#/workshop/caves'));
    await editor.waitFor();
    await drop({ ...caves.model, 'extra.ts': fixture('extra-credit/fire.ts').replaceAll(/'P(?=['.])/g, "'U") });
    await click('Make it my work', 'Dismiss', 'Play your game');
    const stage = page.getByRole('application', { name: 'A, M or U chooses a member; Shift+U takes a move back' });
    await stage.press('u');
    await stage.press('ArrowDown');
    await says('Hiss! The Penguin steps south to row 2, column 0.');
    await expect(page.locator(part('columns'))).toHaveText('01234567');
    await page.reload();
    await shows('passed');
    await expect(page.getByRole('heading', { name: 'Fire!' })).toBeVisible();
    await expect(page.locator('[data-moves]')).toHaveAttribute('data-moves', '1');
    await stage.press('Shift+U');
    await expect(page.locator('[data-moves]')).toHaveAttribute('data-moves', '0');
    expect(await violations(page)).toEqual([]);
  },
);
