import type { Edition } from './edition.js';
import { FIRST_EDITION } from './first.js';
import { SECOND_EDITION } from './second.js';

/** New descents are played by this version of the rules. No release had version 2, so that number is not used. */
export const RULES_VERSION = 3;

/** This maps the version of the rules in a save to its edition. */
export const EDITIONS: ReadonlyMap<number, Edition> = new Map([
  [1, FIRST_EDITION],
  [RULES_VERSION, SECOND_EDITION],
]);
