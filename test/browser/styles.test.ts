import { expect, slowTest } from '../support/browser.js';

slowTest('reduced motion stills the scrolling of a large board', async ({ visit }) => {
  const { page } = await visit('#/caves?seed=7&size=40x40');
  await expect(page.locator('.stage')).toHaveCSS('scroll-behavior', 'auto');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('.stage')).toHaveCSS('scroll-behavior', 'smooth');
});
