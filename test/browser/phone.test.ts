// On a phone with the browser's own bars, what to do and the button that does it are in view at every stage of a game.
import { LORDS } from '../../src/expedition/battle/lords.js';
import { Expedition } from '../../src/expedition/index.js';
import { Campaign, CSVGameData } from '../../src/games/knights/index.js';
import { Session } from '../../src/index.js';
import { expect, PHONE, part, slowTest, test } from '../support/browser.js';
import { isOver, nextOrder } from '../support/campaigner.js';
import { carefulDescent, keysOf, visitFirstRules } from '../support/descent.js';
import { quickSample, sample } from '../support/sample.js';
import { TOURS } from '../support/tours.js';

const SMALL = { ...PHONE, viewport: { width: 360, height: 560 } };

/** Runs in the page. It names each of the parts that is missing or not wholly in view, and says if the page overflows. */
function outOfView({ needed, optional = [] }) {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const faults = needed.filter((selector) => shown(selector).length === 0).map((selector) => `there is no ${selector}`);
  for (const selector of [...needed, ...optional]) {
    for (const part of shown(selector)) {
      const box = part.getBoundingClientRect();
      const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let around = part.parentElement; scope.contains(around); around = around.parentElement)
        if (getComputedStyle(around).overflow !== 'visible') frames.push(around.getBoundingClientRect());
      const cut = Math.max(
        ...frames.flatMap(({ top, right, bottom, left }) => [
          top - box.top,
          box.right - right,
          box.bottom - bottom,
          left - box.left,
        ]),
      );
      if (cut > 1) faults.push(`${selector} is cut by ${Math.round(cut)} px`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.push('the page is too wide');
  if (scope.matches('main[data-status], [class*=_course_]') && scrollHeight > innerHeight)
    faults.push(`the page is ${scrollHeight} px high`);
  return [...new Set(faults)];
}

/** Gives a way to check one screen, and the list of the faults that it has found. */
function inspector(page) {
  const faults = [];
  async function check(screen, needed, optional = []) {
    const found = await page.evaluate(outOfView, { needed, optional });
    faults.push(...found.map((fault) => `${screen}: ${fault}`));
  }
  return { check, faults };
}

test.for(quickSample(Object.keys(TOURS), 2))('each screen of the tour of %s', async (name, { visit }) => {
  const tab = await visit(undefined, SMALL);
  const { check, faults } = inspector(tab.page);
  const ways = [
    'main[data-status] .primary',
    '[class*=_formFoot_] .primary',
    '[class*=_panel_] > *',
    '[class*=_controls_] > *',
    '[class*=_offer_] .button',
  ];
  await TOURS[name](tab, (screen) => check(screen, [], ways));
  expect(faults).toEqual([]);
});

test('the way to battle is in view under four long fortunes', async ({ visit }) => {
  const { page, click, says } = await visit('#/knights?rules=classic&seed=oak', SMALL);
  const { check, faults } = inspector(page);
  await click('Aldith', 'Bram', 'Cerys', 'Dunstan', 'Set out');
  await says('Battle Fury');
  await check('fortunes', ['.primary']);
  expect(faults).toEqual([]);
});

const BATTLE = ['[class*=_notices_]', '[class*=_nameplate_]', '[class*=_controls_] .button'];

const DESCENT_PARTS = {
  muster: [part('task'), part('lordCard'), part('recruit')],
  floor: [part('oil'), part('task'), `${part('mainView')} .stage`, '.message', `${part('helpers')} .button`],
  tunnel: [part('oil'), part('task'), `${part('passing')} > *`, `${part('helpers')} .button`],
  fortune: [part('task'), `${part('choice')} > *`],
  trait: [part('task'), `${part('choice')} > *`],
  lord: [...BATTLE, '[class*=_controls_] .primary'],
  won: [`${part('epilogue')} h2`, `${part('epilogue')} .primary`],
  lost: [`${part('epilogue')} h2`, `${part('epilogue')} .primary`],
};

const descents = new Map();

/** Returns the first numbered seed's careful descent that meets this lord. A descent is slow, so each is played once. */
function descentTo(name, lord) {
  const key = `${name} ${lord}`;
  for (let number = 1; !descents.has(key); number++) {
    const options = { seed: `${number}`, lord };
    if (Expedition.start(options).observe().lord.name !== name) continue;
    const turns = carefulDescent(options);
    if (turns.at(-1).move === 'fight') descents.set(key, { options, turns });
  }
  return descents.get(key);
}

/** Makes a move by its keys, and says yes to the question that comes before a move which can't be undone. */
async function makeMove({ page, keys }, move) {
  await keys(keysOf(move));
  if (await page.getByRole('dialog').isVisible()) await keys('Enter');
}

const LORD_NAMES = LORDS.map(({ name }) => name);

/** The save of a game after these moves. */
function saveAfter(game, moves) {
  const session = new Session(game);
  for (const move of moves) expect(session.play(move).ok).toBe(true);
  return session.save();
}

test.for(quickSample(LORD_NAMES, 4))('%s can be fought', async (name, { visit }) => {
  const { options, turns } = descentTo(name, 3);
  const moves = turns.map(({ move }) => move);
  const { page, drop, says } = await visit('#/', SMALL);
  const { check, faults } = inspector(page);
  await drop({ 'hall.save': saveAfter(Expedition.start(options), moves.slice(0, -1)) });
  await says('oil and fight');
  await check('lord', DESCENT_PARTS.lord);
  expect(faults).toEqual([]);
});

test.for(quickSample(LORD_NAMES, 4, 1))(
  'the last tunnel before %s can be walked or followed',
  async (name, { visit }) => {
    const { options, turns } = descentTo(name, 1);
    const entered = turns.findLastIndex(({ before, after }) => !before.tunnel && after.status === 'tunnel');
    const moves = turns.slice(0, entered + 1).map(({ move }) => move);
    const { page, drop, keys, shows } = await visit('#/', SMALL);
    const { check, faults } = inspector(page);
    await drop({ 'tunnel.save': saveAfter(Expedition.start(options), moves) });
    await shows('tunnel');
    await check('tunnel', DESCENT_PARTS.tunnel);
    await keys('2 1 4 3 h');
    await check('walk', [...DESCENT_PARTS.tunnel, part('goal'), '.message']);
    expect(faults).toEqual([]);
  },
);

test("a walk's price is whole at the edge of the board, and goes when the walk is declined", async ({ visit }) => {
  const { page, keys, cave, click, shows } = await visitFirstRules(visit, { seed: 'oak' }, SMALL);
  const label = page.locator(`${part('price')} b`);
  await keys('1 2 3 4');
  await shows('floor', 4);
  for (const decline of [() => keys('Escape'), () => click('Not now')]) {
    await page.touchscreen.tap(...(await cave(4, 6, 7)));
    // The walk burns more than the 26 oil in hand, but it passes flasks, and the label has the net price.
    await expect(label).toHaveText('-17 oil');
    const [box, board] = [await label.boundingBox(), await page.locator(part('board')).boundingBox()];
    expect(box.x + box.width).toBeLessThanOrEqual(board.x + board.width + 1);
    await decline();
    await expect(label).toHaveCount(0);
    await shows('floor', 4);
  }
});

slowTest('a new floor opens at its top, however far the tunnel was scrolled', async ({ visit }) => {
  const tab = await visit('#/expedition?seed=oak&lord=3', SMALL);
  const { check, faults } = inspector(tab.page);
  const leavesTunnel = ({ before, after }) => before.tunnel && after.status === 'floor';
  const moves = carefulDescent({ seed: 'oak', lord: 3 }, leavesTunnel).map(({ move }) => move);
  await tab.drop({ 'tunnel.save': saveAfter(Expedition.start({ seed: 'oak', lord: 3 }), moves.slice(0, -1)) });
  await tab.shows('tunnel');
  await tab.page.locator(part('lordCard')).scrollIntoViewIfNeeded();
  await makeMove(tab, moves.at(-1));
  await tab.shows('floor');
  await check('floor', DESCENT_PARTS.floor);
  expect(faults).toEqual([]);
});

slowTest('a new floor opens at its top, however far the floor above was scrolled', async ({ visit }) => {
  const { page, keys, click, says } = await visit('#/expedition?seed=oak&lord=3', SMALL);
  const { check, faults } = inspector(page);
  await keys('1 2 3 4');
  await click('Stair', 'Take the stair');
  await says('Floor 2/5');
  await check('floor', DESCENT_PARTS.floor);
  expect(faults).toEqual([]);
});

slowTest.for(LORD_NAMES)('each stage of a descent to %s', async (name, { visit }) => {
  const { options, turns } = descentTo(name, 3);
  const tab = await visit(`#/expedition?seed=${options.seed}&lord=3`, SMALL);
  const { page, keys, shows } = tab;
  const { check, faults } = inspector(page);
  const stageOf = ({ choice, status }) => choice?.type ?? status;
  await check('muster', DESCENT_PARTS.muster);
  for (const [index, { move, before, after, fought }] of turns.entries()) {
    await makeMove(tab, move);
    if (fought) {
      await page.locator('[class*=_ranks_]').waitFor();
      await check(`${index} battle`, BATTLE);
      await keys('Escape');
    }
    if (!fought && stageOf(before) === stageOf(after)) continue;
    await shows(after.status, after.moves);
    await check(`${index} ${stageOf(after)}`, DESCENT_PARTS[stageOf(after)]);
    // The player reads what lies ahead. The next stage must still open at its top.
    if (after.status !== 'floor') await page.evaluate(() => document.querySelector('.scrolling')?.scrollTo(0, 9999));
  }
  expect(turns.map(({ move }) => move)).toContain('fight');
  expect(faults).toEqual([]);
});

const CAMPAIGN_PARTS = {
  camp: ['[class*=_departure_] .button'],
  fortune: ['[class*=_chooser_]', '[class*=_offer_] .button'],
  road: ['[class*=_crossroads_] h2', '[class*=_road_]'],
  battle: [
    '[class*=_notices_]',
    '[class*=_nameplate_]',
    '[class*=_controls_] > *',
    '[class*=_monsters_] [class*=_order_]',
  ],
  quest: BATTLE,
  won: ['[class*=_ribbon_]', '[class*=_onward_] .button'],
  lost: ['[class*=_ribbon_]', '[class*=_onward_] .button'],
};

function campaignKey(order, { party }) {
  const [verb, number] = [order.replace(/ \d+$/, ''), Number(order.split(' ').at(-1))];
  if (verb === 'set active') return '1234567890ab'[number - 1];
  if (verb === 'flee') return 'abcd'[party.indexOf(number)];
  return { quest: 'Space', rest: 'z', 'flee all': 'x', y: 'y', n: 'n' }[verb] ?? `${number}`;
}

test.for(quickSample(sample([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 3), 3))(
  "the campaign's lord %i can be fought",
  async (lord, { visit }) => {
    const options = { seed: `${lord}`, lord };
    const twin = new Campaign(CSVGameData.parse(), options);
    const moves = [
      ...Array(10).fill('rest'),
      ...[1, 2, 3, 4].map((id) => `set active ${id}`),
      'quest',
      ...Array(4).fill('take 1'),
    ];
    const { page, drop, says } = await visit('#/', SMALL);
    const { check, faults } = inspector(page);
    await drop({ 'last-day.save': saveAfter(twin, moves) });
    await says('% win');
    await check('lord', CAMPAIGN_PARTS.battle);
    expect(faults).toEqual([]);
  },
);

slowTest.for([['2', 8]])('each stage of campaign %s against lord %i', async ([seed, lord], { visit }) => {
  const { page, keys, shows } = await visit(`#/knights?rules=campaign&lord=${lord}&seed=${seed}`, SMALL);
  const { check, faults } = inspector(page);
  const twin = new Campaign(CSVGameData.parse(), { seed, lord });
  for (let turn = 1; !isOver(twin.observe()); turn++) {
    const order = nextOrder(twin.observe());
    await keys(campaignKey(order, twin.observe()));
    if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Enter');
    const { events } = twin.play(order);
    const { status } = twin.observe();
    await shows(status);
    if (events.some(({ type }) => type === 'attack')) {
      await check(`${turn} blows`, BATTLE);
      await keys('Space');
    }
    if (status === 'camp' && events.some(({ type }) => type === 'quest-ended')) {
      await check(`${turn} home`, ['[class*=_ribbon_]', '[class*=_return_] > .primary']);
      await keys('Space');
    }
    await check(`${turn} ${status}`, CAMPAIGN_PARTS[status]);
    if (status === 'battle' && (await page.locator('[class*=_flightSwitch_]').isVisible())) {
      await page.locator('[class*=_flightSwitch_]').dispatchEvent('click');
      await check(`${turn} fleeing`, [...BATTLE, '[aria-label=Knights] [class*=_order_]']);
      await page.locator('[class*=_flightSwitch_]').dispatchEvent('click');
    }
  }
  expect(faults).toEqual([]);
});
