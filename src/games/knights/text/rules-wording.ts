import { InputError } from '../../../core/errors.js';
import { quote } from '../../../core/text/format.js';
import type { KnightsOrigin, KnightsView } from '../model/rules.js';

/** The sentences that differ from one set of rules to another. */
export interface RulesWording {
  /** The rules in a few lines. */
  readonly rules: readonly string[];
  /** Whether the report of a move ends with the prompt. */
  readonly promptsAfterMoves: boolean;
  title(origin: KnightsOrigin): string;
  progress(state: KnightsView): string;
  /** What the player can do next. */
  prompt(state: KnightsView): string;
  questEnded(victories: number): string;
}

/** For the end of a switch that has every type. Only a program that mixes up events and reports gets there. */
export function unknownType(given: never, wanted: 'event' | 'report'): InputError {
  return new InputError(`No ${wanted} has the type ${quote(String((given as { type?: unknown }).type))}.`);
}
