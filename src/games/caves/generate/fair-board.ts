// The generator keeps a board only if it passes this test. The test decides which board a seed gets, so it must never
// change. For the same reason it asks no solver, since a solver may be tuned.

/**
 * A board is fair if it can surely be won, and surely needs a helper (or both helpers). A doubtful board is not fair.
 */
export function isFair(signs: readonly string[], columns: number, needsBoth: boolean): boolean {
  const reach = (cells: readonly string[], from: string, through: string): number[] =>
    flood(cells, columns, cells.indexOf(from), through);
  const wins = (cells: readonly string[], through: string): boolean =>
    reach(cells, 'A', `${through}$`).some((cave) => cells[cave] === '$');
  const dig = (cells: string[], helper: string, through: string): boolean => {
    const opened = reach(cells, helper, through).filter((cave) => cells[cave] === '#' || cells[cave] === 'O');
    for (const cave of opened) cells[cave] = '.';
    return opened.length > 0;
  };

  // This test lets the members walk through each other. A board that fails it must fail in real play too.
  const mightWinWith = (helper: string, obstacle: string): boolean => {
    const cells = [...signs];
    dig(cells, helper, `.AMF${obstacle}`);
    return wins(cells, '.?MF');
  };
  if (wins(signs, '.?MF')) return false;
  if (needsBoth && (mightWinWith('M', '#') || mightWinWith('F', 'O'))) return false;

  // This part finds a real plan. Each helper in turn opens all that it can reach and walks back to its place, until the
  // Adventurer has a way round them.
  const cells = [...signs];
  while (!wins(cells, '.?')) {
    const dug = dig(cells, 'M', '.#');
    if (!dig(cells, 'F', '.O') && !dug) return false;
  }
  return true;
}

function flood(cells: readonly string[], columns: number, start: number, through: string): number[] {
  const reached = [start];
  const seen = new Uint8Array(cells.length);
  seen[start] = 1;
  for (const cave of reached) {
    const west = cave % columns > 0 ? cave - 1 : -1;
    const east = cave % columns < columns - 1 ? cave + 1 : -1;
    for (const next of [cave - columns, cave + columns, west, east]) {
      const sign = cells[next];
      if (sign === undefined || seen[next] || !through.includes(sign)) continue;
      seen[next] = 1;
      reached.push(next);
    }
  }
  return reached;
}
