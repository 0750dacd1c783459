import { expect } from './browser.js';

/** Adds to a browser tab the things that a student does in the Workshop. */
export function student(tab) {
  const { page } = tab;
  const editor = page.getByRole('textbox', { name: 'The code of' });
  const file = (name) => page.getByRole('tab', { name: new RegExp(`^${name}`) });
  return {
    ...tab,
    editor,
    file,
    checks: page.getByRole('region', { name: 'Checks' }),
    step: (number) => page.getByRole('navigation').getByRole('button', { name: `Step ${number}:` }),
    /** Opens the student's puzzle, and waits until it can take keys. */
    async play() {
      await tab.click('Play your game');
      await expect(page.getByRole('region', { name: 'Your game' }).locator('.stage')).toBeFocused();
    },
    /** Replaces the whole text of a file. */
    async write(name, text) {
      await tab.tap(file(name));
      await expect(editor).toHaveAccessibleName(`The code of ${name}`);
      await editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
  };
}
