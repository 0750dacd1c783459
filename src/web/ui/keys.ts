type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const SIGN = /^[!-/:-@[-`{-~]$/;
const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/**
 * Returns the shortcuts that a key press may mean, in lower case and with the likeliest first. Ctrl+Z gives `u`, and
 * Ctrl+Y gives `r`. Any other key that is pressed with Ctrl or Cmd belongs to the browser, and gives no shortcut.
 */
export function shortcutsOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Press): string[] {
  // With Alt, accept only punctuation. Many keyboards type it with Option or AltGr (Ctrl and Alt on Windows).
  if (altKey) return !metaKey && SIGN.test(key) ? [key] : [];

  // Use a Latin letter as typed. For another alphabet, use the letter that a QWERTY keyboard has on that key.
  const letter = OTHER_ALPHABET.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  const typed = (letter ?? key).toLowerCase();
  if (ctrlKey || metaKey) {
    if (typed === 'z') return [shiftKey ? 'r' : 'u'];
    return typed === 'y' && ctrlKey && !shiftKey ? ['r'] : [];
  }

  // On AZERTY and some other keyboards, digit keys type other characters without Shift. So return the key's digit too.
  const digit = shiftKey ? undefined : /^Digit(.)$/.exec(code)?.[1];
  return digit && digit !== typed ? [typed, digit] : [typed];
}
