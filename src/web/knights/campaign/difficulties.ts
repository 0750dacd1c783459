/** By the lord's level. */
export const DIFFICULTIES: Readonly<Record<number, string>> = { 4: 'Gentle', 5: 'Fair', 6: 'Hard', 7: 'Grim' };
