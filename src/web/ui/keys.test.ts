import { expect, test } from 'vitest';
import { shortcutsOf } from './keys.js';

test.for([
  ['a capital', 'U', 'KeyU', 'shift', ['u']],
  ['an arrow', 'ArrowUp', 'ArrowUp', '', ['arrowup']],
  ['Russian', 'г', 'KeyU', '', ['u']],
  ['Greek', 'Μ', 'KeyM', 'shift', ['m']],
  ['a Hindi vowel sign', 'ो', 'KeyA', '', ['a']],
  ['Dvorak', 'u', 'KeyF', '', ['u']],
  ['a sign on a Dvorak letter key', '.', 'KeyE', '', ['.']],
  ['AZERTY', 'a', 'KeyQ', '', ['a']],
  ['a Turkish letter', 'ı', 'KeyR', '', ['ı']],
  ['an AZERTY digit key', 'é', 'Digit2', '', ['é', '2']],
  ['a sign above a digit', '$', 'Digit4', 'shift', ['$']],
  ['AltGr on Windows', '#', 'Digit3', 'ctrl alt', ['#']],
  ['Option on a Mac', '#', 'Digit3', 'alt', ['#']],
  ['Ctrl+Z', 'z', 'KeyZ', 'ctrl', ['u']],
  ['Ctrl+Z on QWERTZ', 'z', 'KeyY', 'ctrl', ['u']],
  ['Ctrl+Z in Russian', 'я', 'KeyZ', 'ctrl', ['u']],
  ['Command+Shift+Z', 'z', 'KeyZ', 'meta shift', ['r']],
  ['Ctrl+Y', 'y', 'KeyY', 'ctrl', ['r']],
  ["Command+Y, the browser's history", 'y', 'KeyY', 'meta', []],
  ["Ctrl+R, the browser's reload", 'r', 'KeyR', 'ctrl', []],
  ["Alt+Left, the browser's back", 'ArrowLeft', 'ArrowLeft', 'alt', []],
  ["Alt+F, the browser's menu", 'f', 'KeyF', 'alt', []],
] as const)('%s', ([, key, code, held, shortcuts]) => {
  const [ctrlKey, metaKey] = [held.includes('ctrl'), held.includes('meta')];
  const [altKey, shiftKey] = [held.includes('alt'), held.includes('shift')];
  expect(shortcutsOf({ key, code, ctrlKey, metaKey, altKey, shiftKey })).toEqual(shortcuts);
});
