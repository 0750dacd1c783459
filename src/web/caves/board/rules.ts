import { type Context, createContext } from 'preact';
import { Ruleset } from '../../../games/caves/rules/ruleset.js';
import { modFor } from '../../ui/mod.js';

/** These are the usual rules of Caves, with the additions of the page's mod if it has one. */
export const rules: Ruleset = Ruleset.of(modFor('caves'));

/** This context gives the rules to the board's pictures, which look up what each character of the board means. */
export const Rules: Context<Ruleset> = createContext(rules);

/** Returns a style that sets the CSS variable `--coat` to the colour of the team member with this letter. */
export function coatOf(letter: string, ruleset: Ruleset): Record<string, string> {
  return { '--coat': `var(--${ruleset.findSign(letter)?.tone})` };
}
