export const COMPANY_SIZE = 12;
export const DAYS = 10;
/** A party chooses from this many more fortunes (cards that change a knight's stats) than it has knights. */
export const SPARE_CARDS = 2;
/** One command fights at most this many rounds, even if nothing important happens. */
export const ROUNDS_AN_ORDER = 100;
/** A knight regains these fractions of maximum health in a day of rest, and at a healing spring. */
export const REST_HEALS = 1 / 3;
export const ROAD_SPRING_HEALS = 1 / 5;
