// Walks through every screen and dialog of the browser app.

/** Each tour calls `check` at every screen that it reaches. */
export const TOURS = {
  async shell({ open, click, keys }, check) {
    await open('#/');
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

  async deep({ open, click, keys, menu, says }, check) {
    await open('#/caves?board=Asp1-.bbb-.g.x-M1bF&charted=1&seed=1');
    await keys('h');
    await says('Ask again');
    await check('every terrain');
    await menu('How to play');
    await check('its rules');
    await keys('Escape S N E W S S E E E');
    await says('2 moves wasted');
    await click('Review');
    await says('The better line');
    await check('a better line');
    await open('#/caves/levels?preset=deep');
    await click('New');
    await check('a new deep game');
    await open('#/caves/calendar');
    await check('the calendar');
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
    await says('trip through the cave');
    await check('a deep tunnel');
    await click('New');
    await check('new tunnel');
  },

  async campaign({ open, click, keys, says, page, main }, check) {
    await open('#/knights?rules=campaign&seed=7');
    for (const card of [0, 1, 2, 3]) await page.locator('[class*=_knightCard_]').nth(card).click();
    await says('fall');
    await check('camp');
    if (await page.locator('[class*=_outlookSwitch_]').isVisible()) await click(/^Roads/).then(() => check('the map'));
    await page.locator('[class*=_road_]').first().click();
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
    await keys('Space');
    await check('a victory');
    await keys('n');
    await check('home again');
  },

  async expedition({ open, click, keys, says }, check) {
    await open('#/expedition?seed=oak');
    await check('the muster');
    await keys('5 6 1 4');
    await says('Reach the stair');
    await check('a floor');
    for (const floor of [1, 2]) await says(`Floor ${floor}/5`).then(() => click('Detour', 'Take the detour'));
    await says('Keep the order');
    await check('a tunnel');
    await keys('2 1 4 3');
    await says('Follow the miner');
    await check("a tunnel's goal");
  },

  async knights({ open, click, menu, upload, says, page }, check) {
    await open('#/knights?seed=4');
    await click('Aldith', 'Edda', 'Orla', 'Cerys');
    await says('% to win');
    if (await page.locator('[class*=_outlookSwitch_]').isVisible())
      await check('camp').then(() => click('Against each monster'));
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
