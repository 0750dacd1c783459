/** On a normal curve, 95% of the values lie within this many standard deviations of the mean. */
const Z = 1.959964;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Returns Wilson's 95% confidence interval for a rate of wins. It works even if no game or every game was won. */
export function wilsonInterval(share: number, trials: number): [low: number, high: number] {
  const centre = share * trials + Z ** 2 / 2;
  const reach = Z * Math.sqrt(share * (1 - share) * trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  return [share === 0 ? 0 : (centre - reach) / scale, share === 1 ? 1 : (centre + reach) / scale];
}

/** Returns the chance that coin tosses split at least as unevenly as `better` and `worse` (two-sided sign test). */
export function signTest(better: number, worse: number): number {
  const tosses = better + worse;
  // The chance is kept as a logarithm, because 2 ** -tosses rounds to 0 from 1,075 tosses on.
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(better, worse); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}
