// Makes the README's pictures: `npm run screenshots`.
import { startApp } from './app.mjs';

const { browser, address, stop } = await startApp();

const press = async (page, keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const click = (page, name) => page.getByRole('button', { name }).first().click();
const showMove = (page) => press(page, ['h']).then(() => click(page, 'Show move'));

const SCENES = {
  'caves?preset=easy&size=7x7&charted=1&seed=lantern': showMove,
  'tunnel?blue=4&orange=3': (page) => press(page, ['ArrowLeft', 'ArrowUp']).then(() => showMove(page)),
  'knights?seed=7': async (page) => {
    for (const name of ['Aldith', 'Bram', 'Cerys', 'Edda', 'Set out', 'To battle']) await click(page, name);
    await page.getByText('Round 4', { exact: true }).waitFor();
    await page.locator('.fighter.struck').waitFor();
    // Stopping the timers holds the blow in the air.
    await page.evaluate(() => {
      for (let timer = setTimeout(() => undefined); timer > 0; timer--) clearTimeout(timer);
    });
  },
};

try {
  for (const [route, act] of Object.entries(SCENES)) {
    const page = await browser.newPage({
      viewport: { width: 360, height: 640 },
      deviceScaleFactor: 1.5,
      colorScheme: 'dark',
    });
    await page.goto(`${address}#/${route}`);
    await page.waitForSelector('main[data-status]');
    await act(page);
    await page.waitForTimeout(900);
    await page.screenshot({ path: `docs/images/${route.split('?')[0]}.webp`, quality: 82 });
  }
} finally {
  await stop();
}
