import { ExpeditionController } from '../../src/expedition/controller.js';
import { LADDER } from '../../src/expedition/edition/ladder.js';
import { wayFor } from '../../src/expedition/floor/way.js';
import { Expedition } from '../../src/expedition/index.js';
import { cavesOf } from '../../src/expedition/rules/outlook.js';
import { describeTrip } from '../../src/expedition/text/wording.js';
import { Session } from '../../src/index.js';
import { expect, PHONE, part, slowTest, test } from '../support/browser.js';
import { carefulDescent, firstRules, keysOf, visitFirstRules } from '../support/descent.js';

/** Opens the first numbered seed's careful descent that has a fitting turn, just before that turn. */
async function visitBefore(visit, lord, fits, context?) {
  for (let seed = 1; seed <= 20; seed++) {
    const options = { seed: `${seed}`, lord };
    const turns = carefulDescent(options, fits);
    const index = turns.findIndex(fits);
    if (index < 0) continue;
    const session = new Session(Expedition.start(options));
    for (const { move } of turns.slice(0, index)) session.play(move);
    const tab = await visit('#/', context);
    await tab.drop({ 'descent.save': session.save() });
    await tab.shows(turns[index].before.status, index);
    return { ...tab, ...turns[index], controller: new ExpeditionController(session) };
  }
  throw new Error('No descent has such a turn.');
}

slowTest(
  'a whole descent is played by keys, through a reload, and its ending is explained and shared',
  async ({ visit }) => {
    const seed = ['ash', 'oak', 'elm', 'yew', 'fir'].find(
      (seed) => carefulDescent({ seed, lord: 1 }).at(-1).after.status === 'won',
    );
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page, open, keys, says, shows, click } = await visit(`#/expedition?seed=${seed}&lord=1`, { permissions });
    const turns = carefulDescent({ seed, lord: 1 });
    for (const [index, { move, before, after, fought }] of turns.entries()) {
      await keys(keysOf(move));
      if (await page.getByRole('dialog').isVisible()) await keys('Enter');
      if (fought) {
        await expect(page.locator('[class*=_ranks_]')).toBeVisible();
        await keys('Escape');
      }
      if (index === 60) await page.reload();
      if (fought || before.choice || index === 60) await shows(after.status, after.moves);
      if (after.floor > before.floor && move !== 'detour') await says('The floor took');
    }
    await says(/has fallen.*You met the lord.*The costliest choices.*dealt \d+ and took.*Victory/);
    await click('Share');
    await says('Result copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(page.url());
    await click('On to rung 2');
    await says(LADDER[1].rule);
    await says(`rung 1: ${turns.at(-1).after.score.toLocaleString('en')}, won`);
    await open('#/expedition');
    await says('Rung 2, seed');
  },
);

test('a newcomer starts on the first rung, where the goal and the lesson stay through a reload', async ({ visit }) => {
  const { page, keys, click, says, shows } = await visit('#/expedition');
  await says(/Rung 1, seed.*Pick four knights.*is health/);
  await expect(page.locator('.stage')).toHaveCount(0);
  await click('See the floor');
  await expect(page.getByRole('dialog').locator(part('lairCard'))).toHaveCount(3);
  await click('Close', 'Rung 1');
  await says(LADDER[0].rule);
  await keys('Escape');
  const recruit = page.locator(part('recruit')).nth(2);
  await recruit.press('Enter');
  await expect(recruit).toContainText('front');
  await expect(recruit).toBeFocused();
  await says('is armor');
  await keys('1 2 4');
  await shows('floor', 4);
  await page.reload();
  await says(/Reach the stair.*The Adventurer leads/);
});

test('the muster shows a link between two knights, and the figure that it raises', async ({ visit }) => {
  const offeredBy = (seed) => Expedition.start({ seed }).observe().offered;
  const isCaptain = ({ traits }) => traits.includes('Captain');
  const seed = [...'abcdefghijklmnop'].find((seed) => offeredBy(seed).some(isCaptain));
  const captain = offeredBy(seed).find(isCaptain);
  const other = offeredBy(seed).find((knight) => !isCaptain(knight));
  const { page, keys } = await visit(`#/expedition?seed=${seed}`);
  await expect(page.locator(part('link'))).toHaveCount(0);
  await keys(`${captain.id} ${other.id}`);
  const card = page.locator(part('recruit')).nth(other.id - 1);
  await expect(card.locator(part('link'))).toContainText('to hit from');
  await expect(card.getByTitle('Hit')).toHaveAttribute('data-changed');
});

test("a floor shows each trip's price, and its hints solve the trick", async ({ visit }) => {
  const { page, keys, says, shows, before, controller } = await visitBefore(
    visit,
    5,
    ({ before }) => before.status === 'floor',
  );
  await expect(page.locator(part('tags'))).toHaveCount(controller.trips.length);
  for (const trip of controller.trips) await says(describeTrip({ ...trip, xp: 0 }));
  await says(`use the ${before.trick.kind}`);
  for (let hint = controller.hint; hint; hint = controller.hint) {
    // The hint chooses the member, so only the arrow is pressed.
    await keys('h');
    await expect(page.locator(part('hinted'))).toHaveCount(1);
    await keys(hint[0][1]);
    controller.play([hint[0]]);
    await shows(controller.state.view.status, controller.state.view.moves);
  }
  expect(controller.state.view.trick).toBeUndefined();
  await expect(page.locator(part('trick'))).toHaveCount(0);
});

slowTest('in a tunnel, one press keeps the order, and a better order is walked by its hints', async ({ visit }) => {
  const changes = ({ before, move }) => before.tunnel && move !== 'follow 1234';
  const { page, keys, before, controller } = await visitBefore(visit, 5, changes);
  const orders = page.locator(`${part('orders')} button`);
  await expect(orders).toHaveCount(controller.goodOrders.length);
  const { order } = controller.goodOrders[1] ?? { order: '2134' };
  if (controller.goodOrders[1]) await orders.nth(1).click();
  else await keys([...order].join(' '));
  await page.reload();
  await expect(page.locator(`${part('goal')} ${part('queue')}`)).toContainText(`front${order}`);
  controller.aimAt(order);
  for (const move of controller.hint) {
    await keys('h');
    await expect(page.locator('.message')).toContainText(`Try ${move}.`);
    await keys(keysOf(move));
  }
  const [front] = before.file.slice(order[0] - 1);
  await expect(page.locator('main')).not.toHaveAttribute('data-status', 'tunnel');
  await expect(page.locator('li', { hasText: 'front' }).first()).toContainText(front.name.split(' ')[0]);

  const other = await visitBefore(visit, 5, changes);
  await other.click('Keep the order');
  await other.shows(before.board ? 'floor' : 'choice', before.moves + 1);
});

slowTest('a battle shows the line reversed when the lord turns it', async ({ visit }) => {
  const lord = 1 + LADDER.findIndex(({ name }) => name === 'About turn');
  const turned = ({ events }) => events.some(({ type }) => type === 'reversed');
  const { page, keys, says, before } = await visitBefore(visit, lord, turned);
  const front = page.getByRole('list', { name: 'Knights' }).locator('li', { hasText: 'front' });
  await expect(front).toContainText(new RegExp(`${before.file[0].name}.*fall \\d+%`));
  await keys('f Enter');
  await page.getByText('Fast', { exact: true }).click();
  await says('has reversed the line');
  await expect(front).toContainText(before.file[3].name);
  await keys('Escape');
  await says('You met the lord');
});

slowTest("pointing at a cave shows its price, and only the question's own button enters a lair", async ({ visit }) => {
  const turns = carefulDescent({ seed: 'oak', lord: 1 }, 5, firstRules);
  const muster = turns.slice(0, 4).map(({ move }) => move.at(-1));
  const { at } = turns[4].before.lairs.find(({ sign }) => sign === 'Y');
  const { length: steps } = wayFor(cavesOf(turns[4].before), 'A', at);
  const { page, keys, cave, shows, click, says } = await visitFirstRules(
    visit,
    { seed: 'oak', lord: 1 },
    { hasTouch: true },
  );
  await keys(muster.join(' '));
  await shows('floor', 4);
  const point = await cave(at.row, at.column, 7);
  await page.touchscreen.tap(...point);
  await expect(page.locator(`dialog ${part('threatened')}`)).toContainText(Array(4).fill(/fall \d+%/));
  await expect(page.locator(part('trail'))).toHaveCount(steps - 1);
  await expect(page.locator(part('pointed'))).toContainText('risk of a fall');
  await shows('floor', 4);
  await expect(page.getByRole('dialog')).toContainText(`${steps} steps`);
  await click('Not now', 'Walk to the 2 XP lair');
  await shows('floor', 4);
  await click('Enter the lair');
  await expect(page.locator('[class*=_ranks_]')).toBeVisible();
  await shows('floor', 4 + steps);
  await page.reload();
  await says('Victory in');
});

slowTest('a drag on the floor is no step, and after a reload Undo takes back a whole walk', async ({ visit }) => {
  const { page, keys, cave, shows, click, button } = await visitFirstRules(visit, { seed: 'elm' }, PHONE);
  await keys('1 2 3 4');
  await shows('floor', 4);
  await expect(page.locator(`${part('mainView')} .stage`)).toHaveCSS('touch-action', 'manipulation');
  await page.mouse.move(...(await cave(3, 4, 7)));
  await page.mouse.down();
  await page.mouse.move(...(await cave(3, 1, 7)));
  await page.mouse.up();
  await shows('floor', 4);
  const [, , , , { before }] = carefulDescent({ seed: 'elm' }, 5, firstRules);
  const { length: steps } = wayFor(cavesOf(before), 'A', { row: 2, column: 6 });
  await page.touchscreen.tap(...(await cave(2, 6, 7)));
  await click(/^Walk$/);
  await shows('floor', 4 + steps);
  await click('Miner');
  await page.reload();
  await shows('floor', 4 + steps);
  await expect(button('Miner')).toHaveAttribute('aria-pressed', 'true');
  await click('Undo');
  await shows('floor', 4);
});

test('a held Enter or a tap that comes with the question does not answer it', async ({ visit }) => {
  const { page, keys, button, shows } = await visitFirstRules(visit, { seed: 'oak' });
  await keys('1 2 3 4');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button('Detour').focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(page.getByRole('dialog')).toContainText('every knight loses 4 health');
  await button('Take the detour').click({ force: true });
  await shows('floor', 4);
  await keys('Enter');
  await shows('tunnel', 5);
});

slowTest(
  'in a tunnel of the first rules, the player makes an order, and the miner leads the way to it',
  async ({ visit }) => {
    const { page, keys, click, says, shows } = await visitFirstRules(visit, { seed: 'oak' });
    await keys('5 6 1 4');
    await click('Detour', 'Take the detour', 'My own order', 'Perrin', 'Maud', 'Aldith', 'Joren');
    // This tunnel has its front on the right, and so has the goal.
    await expect(page.locator(`${part('goal')} ${part('queue')} i`)).toHaveText([...'4312']);
    await click('Follow the miner: 2 oil');
    await shows('floor', 6);
    await says('the order is Perrin, Maud, Aldith and Joren');
  },
);

test('L answers while the mouse rests on a cave, and ? gives the help', async ({ visit }) => {
  const { at } = carefulDescent({ seed: 'oak', lord: 1 }, 5, firstRules)[4].before.lairs[0];
  const { page, keys, cave, shows, says } = await visitFirstRules(visit, { seed: 'oak', lord: 1 });
  await keys('5 6 1 4');
  await shows('floor', 4);
  await page.mouse.move(...(await cave(at.row, at.column, 7)));
  await says('This lair:');
  await keys('l');
  await expect(page.locator('.message')).not.toContainText('This lair:');
  await keys('?');
  await expect(page.getByRole('dialog')).toContainText('How to play');
});

test('the next descent keeps the CSV files, also after a reload', async ({ visit }) => {
  const { page, menu, upload, click, says } = await visit('#/expedition?seed=oak');
  const dialog = page.getByRole('dialog');
  await menu('New descent');
  await upload({ 'mine.csv': [1, 2, 3, 4, 5, 6].map((number) => `Kay ${number},30,12,1,D8\n`).join('') });
  await says('mine.csv');
  await click('Start');
  await says('Kay 1');
  await menu('New descent');
  await expect(dialog).toContainText('mine.csv');
  await click('Remove mine.csv');
  await expect(dialog).toContainText('Your own CSV files');
  await page.reload();
  await menu('New descent');
  await expect(dialog.getByRole('button', { name: 'Remove mine.csv' })).toBeVisible();
});

test('all unknown traits are reported as soon as their file is chosen', async ({ visit }) => {
  const { page, menu, upload } = await visit('#/expedition?seed=oak');
  await menu('New descent');
  await upload({ 'mine.csv': 'Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,Sheild\nKay,30,12,1,D8,bwo\n' });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    /mine.csv, line 2: .* mean Shield\?mine.csv, line 3: .* mean Bow\?/,
  );
  await expect(page.getByRole('button', { name: 'Start' })).toBeDisabled();
});

test('the tap that opens a chest presses nothing on the offer, which shows the best use of each card', async ({
  visit,
}) => {
  const opensChest = ({ events }) => events.some(({ type }) => type === 'chest');
  const { page, cave, shows, events, after } = await visitBefore(visit, 5, opensChest, PHONE);
  const { row, column } = events.find(({ type }) => type === 'stepped').to;
  await page.evaluate(() => document.addEventListener('click', () => (window.wasClicked = true)));
  await page.touchscreen.tap(...(await cave(row, column, 7)));
  await shows('choice', after.moves);
  await expect(page.locator(`${part('option')} > small`)).toHaveText(Array(3).fill(/^Best: \d+% (short|to win)$/));
  expect(await page.evaluate(() => window.wasClicked)).toBeUndefined();
});

slowTest('after a walk in the dark, the page says what the whole walk cost', async ({ visit }) => {
  const session = new Session(Expedition.start({ seed: 'oak' }));
  for (const move of ['take 1', 'take 2', 'take 3', 'take 4', 'detour', 'detour', 'follow 1234']) session.play(move);
  const { dark } = new ExpeditionController(session).trips.at(-1);
  expect(dark).toBeGreaterThan(1);
  const { page, drop, shows, keys } = await visit('#/');
  await drop({ 'dark.save': session.save() });
  await shows('floor');
  await keys('s Enter');
  await expect(page.locator('.message')).toContainText(`every knight loses ${dark} health. The floor took`);
});
