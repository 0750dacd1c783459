/**
 * Which of a fighter's next eight attacks are threats: rolls high enough to hit at least the worst armored foe. One
 * draw settles all eight, by Walker's alias method. Each of the 256 patterns has an equally likely column; a pattern
 * rarer than that keeps only part of its column, and gives the rest to a common one, its alias.
 */

const PATTERNS = 256;

let made: Int32Array | undefined;

/** A column for each pattern and number of faces, 0 to 20: the share kept in its high 24 bits, the alias in the low 8. */
export function threatTable(): Int32Array {
  if (made) return made;
  const table = new Int32Array(21 * PATTERNS);
  for (let faces = 0; faces <= 20; faces++) fillColumns(table.subarray(faces * PATTERNS), faces / 20);
  made = table;
  return table;
}

/** Eight bits, one for each round, and each set with a chance of `faces` in 20. */
export function drawThreats(table: Int32Array, faces: number, draw: number): number {
  const own = draw >>> 24;
  const column = table[(faces << 8) | own] as number;
  // All ones or all zeros. The processor would guess an `if` wrong half the time.
  const kept = ((draw & 0xffffff) - (column >>> 8)) >> 31;
  return (own & kept) | (column & 0xff & ~kept);
}

function fillColumns(columns: Int32Array, chance: number): void {
  const shares = new Float64Array(PATTERNS).fill(PATTERNS);
  const rare: number[] = [];
  const common: number[] = [];
  const sort = (pattern: number): number => ((shares[pattern] as number) < 1 ? rare : common).push(pattern);
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    for (let bit = 1; bit < PATTERNS; bit *= 2) (shares[pattern] as number) *= pattern & bit ? chance : 1 - chance;
    // Until it gives some away, a pattern is its own alias and so has the whole column.
    columns[pattern] = pattern;
    sort(pattern);
  }
  while (rare.length > 0 && common.length > 0) {
    const pattern = rare.pop() as number;
    const alias = common.pop() as number;
    const share = shares[pattern] as number;
    columns[pattern] = (Math.floor(share * 2 ** 24) << 8) | alias;
    (shares[alias] as number) -= 1 - share;
    sort(alias);
  }
}
