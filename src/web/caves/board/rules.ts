import { type Context, createContext } from 'preact';
import { Ruleset } from '../../../games/caves/rules/ruleset.js';
import { modFor } from '../../ui/mod.js';

/** What this page's Caves is played with. */
export const rules: Ruleset = Ruleset.of(modFor('caves'));

/** What a board's signs stand for. */
export const Rules: Context<Ruleset> = createContext(rules);

/** The style that gives a member's colour to CSS. */
export function coatOf(letter: string, ruleset: Ruleset): Record<string, string> {
  return { '--coat': `var(--${ruleset.findSign(letter)?.tone})` };
}
