import { Campaign, CSVGameData } from '../../src/games/knights/index.js';
import { expect, PHONE, slowTest, test } from '../support/browser.js';
import { isOver, nextOrder } from '../support/campaigner.js';
import { quickSample } from '../support/sample.js';

test('it is in the menu of the classic game, with a choice of difficulty', async ({ visit }) => {
  const { page, click, says, menu } = await visit('#/');
  await page.getByRole('link', { name: 'Play knights' }).click();
  await says('Pick up to four knights');
  await menu('Campaign');
  await says('Day 1 of 10');
  await click('Fair difficulty');
  await page.getByText('Grim').click();
  await click('Start');
  await says('Grim difficulty');
  await menu('Classic quests');
  await says('0 XP');
});

slowTest('a whole campaign by tapping, across a reload in mid-battle, to its chronicle', async ({ visit }) => {
  const { page, shows, says, button, main } = await visit('#/knights?rules=campaign&lord=1&seed=7');
  // The same game, played beside it, says what to tap and what should follow.
  const twin = new Campaign(CSVGameData.parse(), { seed: '7', lord: 1 });
  const controlFor = (order) => {
    const [verb, number] = [order.replace(/ \d+$/, ''), Number(order.split(' ').at(-1))];
    const knight = () => page.locator('[class*=_knightCard_]', { hasText: twin.data.knights[number - 1].name });
    const controls = {
      'set active': knight,
      rest: () => button('Rest a day'),
      flee: () =>
        page.locator('[class*=_fighter_]', { hasText: twin.data.knights[number - 1].name }).locator('[class*=_order_]'),
      'flee all': () => button('Everyone flee'),
      quest: () => page.locator('[class*=_departure_] .primary'),
      take: () => page.locator('[class*=_offer_] .button').nth(number - 1),
      road: () => page.locator('[class*=_road_]').nth(number - 1),
      attack: () =>
        page
          .locator('[class*=_monsters_] [class*=_fighter_]')
          .nth(number - 1)
          .locator('[class*=_order_]'),
      y: () => button('Go on'),
      n: () => button(/^Home/),
    };
    return controls[verb]();
  };

  let [reloaded, promoted] = [false, false];
  while (!isOver(twin.observe())) {
    const order = nextOrder(twin.observe());
    await controlFor(order).dispatchEvent('click');
    if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Enter');
    const { events } = twin.play(order);
    const { status } = twin.observe();
    await shows(status);
    if (events.some(({ type }) => type === 'attack')) await page.keyboard.press('Space');
    if (status === 'camp' && events.some(({ type }) => type === 'quest-ended')) {
      if (events.some(({ type }) => type === 'levelled'))
        promoted = await page.locator('[class*=_promotions_] li').first().isVisible();
      await page.locator('[class*=_return_] > .primary').dispatchEvent('click');
    }
    if (!reloaded && status === 'battle' && order.startsWith('attack')) {
      await expect(page.locator('[class*=_monsters_] [class*=_order_] [class*=_chances_]').first()).toContainText('%');
      await page.reload();
      reloaded = true;
    }
  }
  expect(reloaded, 'the page was reloaded in a battle').toBe(true);
  expect(promoted, 'a promotion was shown').toBe(true);
  await says('The lord has fallen');
  await expect(main.getByRole('list', { name: 'The chronicle' }).getByRole('listitem')).toHaveCount(12);
  await says(`Score ${twin.observe().campaign.score}`);
  await button('Next lord: level 2').dispatchEvent('click');
  await says('Lord 2 difficulty');
});

test('a day by the keys that the choices show, with no Tab', async ({ visit }) => {
  const { page, keys, shows, says } = await visit('#/knights?rules=campaign&seed=7');
  await expect(page.locator('[class*=_knightCard_] kbd')).toHaveText([...'1234567890ab']);
  await keys('1 2 2 0 b');
  await expect(page.locator('[class*=_knightCard_][aria-pressed=true] kbd')).toHaveText(['1', '0', 'b']);
  await keys('Space 1 1 1');
  await expect(page.locator('[class*=_road_] kbd')).toHaveText(['1', '2', '3']);
  await expect(page.locator('[class*=_leg_] [class*=_chances_] b')).toHaveCount(9);
  await keys('1');
  await expect(page.locator('[class*=_stop_]')).toContainText('first order');
  await keys('b Enter');
  await expect(page.getByRole('button', { name: /^Flee/ })).toHaveCount(2);
  await keys('x x');
  await says('The quest ends, and so does the day.');
  await shows('battle');
  await keys('Enter');
  await says('Home again');
  await keys('1 Space');
  await shows('camp');
  await expect(page.locator('[class*=_knightCard_][aria-pressed=true]')).toHaveCount(0);
  await keys('z');
  await says('Nobody is wounded');
});

test('rounds are played back, not while the tab is hidden, and an order does not wait for them', async ({ visit }) => {
  const { page, keys, shows, says, button } = await visit('#/knights?rules=campaign&seed=7');
  await shows('camp');
  await keys('1 2 3 4 Space 1 1 1 1');
  await page.clock.install();
  await keys('1');
  await says('first order');
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await keys('2');
  await expect(button('Skip')).toBeVisible();
  await page.clock.runFor(60_000);
  await expect(page.locator('[class*=_d20_], [class*=_blow_], [class*=_stop_]')).toHaveCount(0);
  await hide(false);
  await expect(page.locator('[class*=_d20_]')).toBeVisible();
  await hide(true);
  await keys('b Enter');
  await says('Bram Ironside flees');
  await expect(page.locator('[class*=_monsters_] [class*=_life_]').nth(1)).toContainText('0/9');
});

slowTest(
  'a link with a lord and no seed resumes, and the menu leads back to it after a classic game',
  async ({ visit }) => {
    const { page, click, says, open, stored, menu } = await visit('#/knights?rules=campaign&lord=1');
    await click('Rest a day', 'Let the day pass');
    await stored('day 2 of 10');
    await open('#/knights?rules=campaign&lord=2');
    await says('Day 1 of 10');
    await open('#/knights?rules=campaign&lord=1');
    await says('Day 2 of 10');
    await open('#/knights?rules=classic');
    await click('Aldith');
    await stored('0 XP');
    await open('#/');
    await page.getByRole('link', { name: 'Continue knights' }).click();
    await menu('Campaign');
    await says('Day 2 of 10');
  },
);

test.for(quickSample(['Enter', 'Space'], 2))('a held %s presses a button once', async (key, { visit }) => {
  const { page, click, button, says, shows } = await visit('#/knights?rules=campaign&seed=7');
  await page.locator('[class*=_knightCard_]').nth(0).click();
  await page.locator('[class*=_knightCard_]').nth(1).click();
  await click('Set out');
  await shows('fortune');
  await button(/win/).waitFor();
  await page.locator('[class*=_offer_] .button').first().focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
  await expect(page.locator('[class*=_offer_] .button')).toHaveCount(3);
  await says('Choose a fortune');
});

slowTest('on a phone, each knight has an order to flee only when it is asked for', async ({ visit }) => {
  const { page, keys, shows, says, click } = await visit('#/knights?rules=campaign&seed=7', PHONE);
  await shows('camp');
  await keys('1 2 3 4 Space 1 1 1 1 1');
  await says('first order');
  await expect(page.getByRole('button', { name: /^Flee/ })).toHaveCount(0);
  await click('One flees');
  await page.getByRole('button', { name: /^Flee.*Bram/ }).click();
  await click('Send him home');
  await says('Bram Ironside flees');
});

test("on a small phone, one monster's name does not cover the next monster's head", async ({ visit }) => {
  const small = { ...PHONE, viewport: { width: 360, height: 560 } };
  const { page, keys, shows, says } = await visit('#/knights?rules=campaign&seed=2', small);
  await shows('camp');
  await keys('1 2 3 4 Space 1 1 1 1 1');
  await says('Soot Goblin and Moss Troll');
  const name = await page.locator('[class*=_monsters_] [class*=_nameplate_]').first().boundingBox();
  const troll = await page.locator('[class*=_monsters_] [class*=_mover_]').last().boundingBox();
  expect(troll.y).toBeGreaterThanOrEqual(name.y + name.height);
});

slowTest(
  'y and n wait until they are asked for, and what takes the place of Skip takes no late tap',
  async ({ visit }) => {
    const { page, keys, shows, says, button } = await visit('#/knights?rules=campaign&seed=7');
    const twin = new Campaign(CSVGameData.parse(), { seed: '7' });
    for (const id of [1, 2, 3, 4]) twin.play(`set active ${id}`);
    for (const move of ['quest', 'take 1', 'take 1', 'take 1', 'take 1', 'road 1']) twin.play(move);
    await shows('camp');
    await keys('1 2 3 4 Space 1 1 1 1 1');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    while (twin.play('fight').ok) {
      await keys('Space');
      await expect(button('Skip')).toBeVisible();
      if (twin.observe().status === 'battle') await keys('Space');
    }
    await keys('y n');
    await says('The battle is not over');
    await keys('Space');
    for (const name of ['Go on', /^Home/]) await button(name).click({ force: true });
    await shows('quest');
    await keys('n');
    await says('Home again');
  },
);
