// Makes the README's pictures: `npm run screenshots`. To make only some, name them: `npm run screenshots -- workshop`.
import { readFileSync } from 'node:fs';
import { startApp } from './app.mjs';

const { browser, address, stop } = await startApp();

const press = async (page, keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const click = (page, name) => page.getByRole('button', { name }).first().click();

/** Each picture's route, and what to do there. */
const SCENES = {
  home: [''],
  expedition: ['expedition?seed=ash', (page) => press(page, ['5', '6', '1', '4'])],
  caves: ['caves?preset=deep&grade=6&seed=b'],
  tunnel: ['tunnel?start=BOGPBOG&goal=GGPOOBB&cave=2', (page) => press(page, ['ArrowLeft', 'ArrowUp'])],
  knights: [
    'knights?seed=7',
    async (page) => {
      for (const name of ['Aldith', 'Bram', 'Cerys', 'Edda', 'Set out', 'To battle']) await click(page, name);
      await page.getByText('Round 2', { exact: true }).waitFor();
      // Stopping the timers holds the blow in the air.
      await page.evaluate(() => {
        for (let timer = setTimeout(() => undefined); timer > 0; timer--) clearTimeout(timer);
      });
    },
  ],
  workshop: [
    'workshop/caves',
    async (page) => {
      await page.setViewportSize({ width: 1366, height: 768 });
      for (const file of ['cave.ts', 'board.ts', 'character.ts', 'adventurer.ts']) {
        const model = readFileSync(`src/workshop/assignments/caves/model/${file}`, 'utf8');
        await page.getByRole('tab', { name: file }).click();
        await page.getByRole('textbox', { name: `The code of ${file}` }).press('ControlOrMeta+a');
        // This mistake lets the Adventurer walk into rock.
        await page.keyboard.insertText(model.replace('to.isOccupied() || to.isBlocked()', 'to.isOccupied()'));
      }
      await click(page, 'Step 7:');
      await page.getByText('Should be').waitFor();
      await click(page, 'Go to adventurer.ts');
    },
  ],
};
const wanted = process.argv.slice(2);

try {
  for (const [name, [route, act]] of Object.entries(SCENES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme: 'dark' });
    await page.goto(`${address}#/${route}`);
    await page.waitForSelector('main');
    await act?.(page);
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `docs/images/${name}.webp`, quality: 72 });
    await page.close();
  }
} finally {
  await stop();
}
