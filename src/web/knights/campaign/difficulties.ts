/** Each difficulty is a name for one level of the lord. */
export const DIFFICULTIES: Readonly<Record<number, string>> = { 4: 'Gentle', 5: 'Fair', 6: 'Hard', 7: 'Grim' };
