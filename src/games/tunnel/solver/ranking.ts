/**
 * Numbers the orders of a given set of miners 0, 1, 2… with no gaps. An order is packed two bits a miner. Twelve
 * miners have 16 million packings but only 369,600 orders, so ranking lets a plain array stand in for a hash table.
 */
export class Ranking {
  readonly orders: number;
  readonly #lowBits: number;
  /** For each first half: how many orders begin with an earlier first half. */
  readonly #before: Int32Array;
  /** For each second half: its place among the second halves of the same miners. */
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

/** How many miners of each crew there are, five bits a crew, so that one census can be taken from another. */
function census(packed: number, miners: number): number {
  let crews = 0;
  for (let miner = 0; miner < miners; miner++) crews += 1 << (5 * ((packed >> (2 * miner)) & 3));
  return crews;
}
