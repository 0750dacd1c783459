import { type Context, createContext } from 'preact';
import { Ruleset } from '../../../games/caves/rules/ruleset.js';
import { modFor } from '../../ui/mod.js';

/** These are the usual rules of Caves, with the additions of the page's mod if it has one. */
export const rules: Ruleset = Ruleset.of(modFor('caves'));

/** This context tells the pictures of a board what its signs stand for. */
export const Rules: Context<Ruleset> = createContext(rules);

/** Returns a style that sets the CSS variable `--coat` to a member's colour. */
export function coatOf(letter: string, ruleset: Ruleset): Record<string, string> {
  return { '--coat': `var(--${ruleset.findSign(letter)?.tone})` };
}
