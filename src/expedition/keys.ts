// The terminal and the browser use the same keys for trips and orders.

import type { Trip } from './rules/trips.js';

/** Each of these keys makes the trip to a goal of the `go` command. */
export const TRIP_KEYS: Readonly<Record<string, string>> = {
  x: 'x',
  y: 'y',
  z: 'z',
  c: 'chest',
  w: 'spring',
  s: 'stair',
  o: 'oil',
};

/** These keys choose the listed orders. The first order is always the present one. */
export const ORDER_KEYS: readonly string[] = ['k', 'a', 'b', 'c'];

/** Returns the key that makes a trip. A flask's key is its number among the flasks. */
export function keyOfTrip(trip: Trip, trips: readonly Trip[]): string {
  const letter = Object.keys(TRIP_KEYS).find((key) => TRIP_KEYS[key] === trip.goal.toLowerCase());
  return letter ?? `${trips.filter(({ sign }) => sign === trip.sign).indexOf(trip) + 1}`;
}
