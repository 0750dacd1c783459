// These numbers define the rules. Changing any of them changes the game that each seed gives.

export const FLOORS = 5;
export const KNIGHTS_OFFERED = 6;

export const STARTING_OIL = 26;
/** The lantern holds at most this much oil. Without a limit, thrown oil alone could beat the lord (the final enemy). */
export const MOST_OIL = 50;
export const FLASK_OIL = 8;
export const MINER_OIL = 14;
/** Before the final battle, each unit of leftover oil removes this fraction of the final enemy's health. */
export const BURN_A_DROP = 0.01;
/** Leaving a floor without reaching its stair costs this many steps. */
export const DETOUR_STEPS = 30;
/** In a tunnel, the `follow` move, which reorders the knights automatically, costs this many extra steps. */
export const GUIDE_STEPS = 2;

/** The spring and the stair restore these fractions of each knight's maximum health. */
export const SPRING_HEALS = 0.35;
export const STAIR_HEALS = 0.1;

/** Each battle adds this fraction to the health of the floor's other monsters, so fighting them all is rarely wise. */
export const ROUSED = 0.2;

export const XP_A_LEVEL = 4;
/** A knight has at most this many traits. Otherwise the player would teach every trait to the best knight. */
export const MOST_TRAITS = 3;
/** A chest holds this many cards, and a new level offers this many traits. */
export const OFFER = 3;
