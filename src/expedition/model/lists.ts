export function sum(figures: readonly number[]): number {
  return figures.reduce((total, each) => total + each, 0);
}

/** Returns a function that remembers the results for its latest keys, and calls `make` for any other key. */
export function memory<Result>(size: number): (key: string, make: () => Result) => Result {
  const known = new Map<string, Result>();
  return (key, make) => {
    if (known.has(key)) return known.get(key) as Result;
    const result = make();
    if (known.size >= size) known.clear();
    known.set(key, result);
    return result;
  };
}

/** Returns the items in every order. */
export function permutations<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}
