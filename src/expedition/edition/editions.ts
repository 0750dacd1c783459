import type { Edition } from './edition.js';
import { FIRST_EDITION } from './first.js';
import { SECOND_EDITION } from './second.js';

/** A save's `rulesVersion` is the place of its edition in this list, counted from 1. */
export const EDITIONS: readonly Edition[] = [FIRST_EDITION, SECOND_EDITION];
