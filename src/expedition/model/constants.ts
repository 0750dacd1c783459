// These are the figures of the rules. Changing any of them changes the game that each seed gives.

export const FLOORS = 5;
export const KNIGHTS_OFFERED = 6;

export const STARTING_OIL = 26;
/** The lantern holds at most this much, or a company could save enough oil to burn the lord without a battle. */
export const MOST_OIL = 50;
export const FLASK_OIL = 8;
export const MINER_OIL = 14;
/** Each drop of oil that is left at the end burns this share of the lord's health. */
export const BURN_A_DROP = 0.01;
/** Leaving a floor without reaching its stair costs this many steps. */
export const DETOUR_STEPS = 30;
/** Having the miner lead the knights into a new order costs this many steps. */
export const GUIDE_STEPS = 2;

/** The spring and the stair restore these shares of each knight's maximum health. */
export const SPRING_HEALS = 0.35;
export const STAIR_HEALS = 0.1;

/** Each battle adds this share to the health of the floor's other lairs, so that few floors are worth clearing. */
export const ROUSED = 0.2;

export const XP_A_LEVEL = 4;
/** A knight has at most this many traits, or the best knight would be taught everything. */
export const MOST_TRAITS = 3;
/** A chest holds this many cards, and a new level offers this many traits. */
export const OFFER = 3;
