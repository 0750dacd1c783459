// The figures that the rules turn on. Changing any of them changes every seed's game.

export const FLOORS = 5;
export const KNIGHTS_OFFERED = 6;
export const DEFAULT_LORD = 5;
export const MAX_LORD = 10;

export const STARTING_OIL = 26;
/** Without a limit, a thrifty company would burn the lord down before the battle. */
export const MOST_OIL = 50;
export const FLASK_OIL = 8;
export const MINER_OIL = 14;
/** The share of the lord's health that each drop left burns. A fixed figure would be worth more with some files than others. */
export const BURN_A_DROP = 0.01;
/** In steps: the price of leaving a floor without reaching its stair. */
export const DETOUR_STEPS = 30;
/** In steps: the price of having the miner lead the way to a new order. */
export const GUIDE_STEPS = 2;

/** Shares of a knight's maximum health. */
export const SPRING_HEALS = 0.35;
export const STAIR_HEALS = 0.1;

/** The share that each battle adds to the health of the floor's other lairs, so that few floors are worth clearing. */
export const ROUSED = 0.2;

export const XP_A_LEVEL = 4;
/** Without a limit, the best knight would be taught everything. */
export const MOST_TRAITS = 3;
/** How many cards a chest holds, and how many traits a new level offers. */
export const OFFER = 3;
