import { expect, part, slowTest, test } from '../support/browser.js';

test('a picked set is played through a reload, and its link goes on from the first board not won', async ({
  visit,
}) => {
  const { page, upload, keys, click, says, shows, open } = await visit('#/caves/levels');
  await upload({ 'week.txt': '; One\nA$\n\nA!$\n\nA.$\n' });
  await says('week.txt, line 4');
  await shows('playing', 0);
  await keys('E');
  await says('Board 1 of 2, with 3 of 6 stars');
  await click('Next board');
  await says('week, board 2');
  await page.reload();
  await says('Board 2 of 2, with 3 of 6 stars');
  await open('#/caves?board=Ax--A..x--A.x&seed=other');
  await says('Board 2 of 3, with 3 of 9 stars');
});

slowTest('a dropped set that is too long for a link survives a reload', async ({ visit }) => {
  const { page, keys, says, menu, click } = await visit('#/caves?level=1');
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'long.txt'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    `A$${'.'.repeat(38)}\n${'.'.repeat(40)}\n\n`.repeat(100),
  );
  await says('Board 1 of 100');
  await keys('E');
  await click('Next board');
  await says('Board 2 of 100');
  await page.reload();
  await says('Board 2 of 100');
  expect(page.url().length).toBeLessThan(200);
  await menu('Boards of this set');
  await says('too long for a link');
});

slowTest('a half-played board goes on where it was left, and home remembers the set after a win', async ({ visit }) => {
  const { page, upload, keys, click, says, shows, open, menu } = await visit('#/caves/levels');
  const file = { 'week.txt': '; One\nA..$\n\n; Two\nA$\n\n; Three\nA.$\n' };
  const choose = async (title, number) => {
    await menu('Boards of this set');
    await click(title);
    await says(`Board ${number} of 3`);
  };
  await upload(file);
  await shows('playing', 0);
  await keys('E');
  await choose('Three', 3);
  await choose('Two', 2);
  await keys('E');
  await shows('won', 1);
  await choose('One', 1);
  await shows('playing', 1);
  await open('#/caves/levels');
  await upload(file);
  await shows('playing', 1);
  await keys('E E');
  await says('6 of 9 stars');
  await open('#/');
  await expect(page.locator(part('poster'), { hasText: 'One · won' })).toContainText('Continue');
  await click('Saved games');
  await expect(page.locator(part('listRow'))).toHaveCount(2);
  await open('#/caves');
  await click('Next board');
  await says('Board 2 of 3');
});
