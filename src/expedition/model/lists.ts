/** Returns every way to pick `size` of the items. The picked items keep their order. */
export function subsets<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]));
}

/** Returns the items in every order. */
export function orders<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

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
