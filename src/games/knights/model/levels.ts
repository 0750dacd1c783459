export function levelAt(xp: number): number {
  return Math.max(1, Math.floor(Math.sqrt(xp)));
}

export function xpFor(level: number): number {
  return level ** 2;
}

/** Each level after the first adds one to the hit modifier. */
export function hitBonus(level: number): number {
  return level - 1;
}

/** Each level after the first adds a tenth of the starting health. The result is not rounded. */
export function healthBonus(level: number, starting: number): number {
  return (starting * (level - 1)) / 10;
}
