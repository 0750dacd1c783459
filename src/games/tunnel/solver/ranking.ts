/**
 * This class numbers the orders of a set of miners 0, 1, 2 and so on, with no gaps. An order is packed into two bits
 * for each miner. Twelve miners have 16 million packings but only 369,600 orders, so an array with one place for each
 * order is small. To find the number, the order is cut in two, and each half is looked up in a table.
 */
export class OrderRanking {
  readonly orders: number;
  readonly #lowBits: number;
  /** For each first half, this table counts the orders that begin with an earlier first half. */
  readonly #before: Int32Array;
  /** For each second half, this table gives its place among the second halves that have the same miners. */
  readonly #place: Int32Array;

  constructor(packed: number, miners: number) {
    const low = miners >> 1;
    const high = miners - low;
    this.#lowBits = 2 * low;

    const halves = new Map<number, number>();
    this.#place = new Int32Array(4 ** low).map((_, half) => {
      const crews = census(half, low);
      const place = halves.get(crews) ?? 0;
      halves.set(crews, place + 1);
      return place;
    });

    const everyone = census(packed, miners);
    let orders = 0;
    this.#before = new Int32Array(4 ** high).map((_, half) => {
      const before = orders;
      orders += halves.get(everyone - census(half, high)) ?? 0;
      return before;
    });
    this.orders = orders;
  }

  rank(packed: number): number {
    const bits = this.#lowBits;
    return (this.#before[packed >> bits] as number) + (this.#place[packed & ((1 << bits) - 1)] as number);
  }
}

/** Counts the miners of each crew, in five bits for each crew, so that one census can be subtracted from another. */
function census(packed: number, miners: number): number {
  let crews = 0;
  for (let miner = 0; miner < miners; miner++) crews += 1 << (5 * ((packed >> (2 * miner)) & 3));
  return crews;
}
