// These numbers are the same in every descent. Changing any of them changes the game that each seed gives. The numbers
// that depend on the rung are in the view's `terms`.

export const FLOORS = 5;
/** This floor and the later ones are the deep floors. */
export const DEEP_FLOOR = 3;
export const KNIGHTS_OFFERED = 6;

export const FLASK_OIL = 8;
/** Leaving a floor without reaching its stair costs this many steps. */
export const DETOUR_STEPS = 30;

/** The spring restores this fraction of each knight's maximum health. */
export const SPRING_HEALS = 0.35;

export const XP_A_LEVEL = 4;
/** A knight has at most this many traits. Otherwise the player would teach every trait to the best knight. */
export const MOST_TRAITS = 3;
