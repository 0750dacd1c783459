// The dice of a forecast, by quasi-Monte Carlo: a randomly shifted rank-1 lattice. A trial is a point, and each roll in
// it is a dimension. Within one trial the rolls are as good as independent. Across trials each roll is spread evenly
// over its range, so good and bad luck cancel sooner than they would with independent trials.
import { advance, output } from '../odds/draws.js';

/** The van der Corput sequence, 0, 1/2, 1/4, 3/4 and so on, in 32 bits. It is evenly spread wherever it stops. */
export function pointOf(trial: number): number {
  let point = 0;
  for (let rest = trial, bit = 31; rest > 0; rest >>= 1, bit--) point |= (rest & 1) << bit;
  return point;
}

/** A point's place in one dimension, as a fraction of 27 bits. */
export function coordinate(point: number, dimension: number): number {
  const hash = output(output(advance(dimension)));
  // An odd multiplier shuffles the points and keeps them evenly spread. The shift makes each of them uniform.
  return (Math.imul(point, hash | 1) + hash) >>> 5;
}

/** A coordinate as a whole number from 0 up to, but not including, `limit`. */
export function below(limit: number, point: number, dimension: number): number {
  return (coordinate(point, dimension) * limit * 2 ** -27) | 0;
}
