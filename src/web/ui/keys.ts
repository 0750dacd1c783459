type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const SIGN = /^[!-/:-@[-`{-~]$/;
const OTHER_ALPHABET = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/**
 * Returns the shortcuts that a key press may mean, in lower case and with the likeliest first. Ctrl+Z gives `u`, and
 * Ctrl+Y gives `r`. Any other key that is pressed with Ctrl or Cmd belongs to the browser, and gives no shortcut.
 */
export function shortcutsOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: Press): string[] {
  // Many layouts type signs with Option, or with AltGr, which Windows reports as Ctrl and Alt.
  if (altKey) return !metaKey && SIGN.test(key) ? [key] : [];

  // A Latin letter counts wherever its layout puts it. In another alphabet, a key stands for its QWERTY letter.
  const letter = OTHER_ALPHABET.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  const typed = (letter ?? key).toLowerCase();
  if (ctrlKey || metaKey) {
    if (typed === 'z') return [shiftKey ? 'r' : 'u'];
    return typed === 'y' && ctrlKey && !shiftKey ? ['r'] : [];
  }

  // AZERTY and others type something else on the digit keys, unless Shift is down.
  const digit = shiftKey ? undefined : /^Digit(.)$/.exec(code)?.[1];
  return digit && digit !== typed ? [typed, digit] : [typed];
}
