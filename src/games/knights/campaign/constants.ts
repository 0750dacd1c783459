export const COMPANY_SIZE = 12;
export const DAYS = 10;
export const DEFAULT_LORD = 5;
export const MAX_LORD = 10;
/** How many more fortunes are dealt than the party has knights. */
export const SPARE_CARDS = 2;
/** However little happens, one order lasts no longer than this. */
export const ROUNDS_AN_ORDER = 100;
/** The share of his maximum health that a knight regains in a day of rest, and at a spring. */
export const REST_HEALS = 1 / 3;
export const ROAD_SPRING_HEALS = 1 / 5;
