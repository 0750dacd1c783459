// Tells a new puzzle from a copy, or a near copy, of one that is already kept.
import { orientations, type Rows, widthOf } from './grid.js';

/** Boards are alike if this share of the pieces of either stand in the same places on the other. */
const MOST_IN_COMMON = 0.7;

/** Turns each piece into one number, made from its sign and its place relative to the treasure. */
function piecesOf(rows: Rows): number[] {
  const [text, width] = [rows.join(''), widthOf(rows)];
  const place = (cave: number) => 32 * Math.floor(cave / width) + (cave % width);
  const treasure = place(text.indexOf('$'));
  return [...text].flatMap((sign, cave) => (sign === '.' ? [] : [128 * (place(cave) - treasure) + sign.charCodeAt(0)]));
}

/** Numbers a plan's members and directions in order of appearance. So a turned board gives the same text. */
function shapeOf(plan: readonly string[]): string {
  const letters = [...new Set(plan.join(''))];
  return [...plan.join('')].map((letter) => letters.indexOf(letter)).join('');
}

export class DistinctBoards {
  readonly #shapes = new Set<string>();
  /** The number of pieces of each kept board in each orientation, and which of these hold a given piece. */
  readonly #sizes: number[] = [];
  readonly #holders = new Map<number, number[]>();

  /** Keeps a board and returns true, unless a board that is already kept looks like it or has the same solution. */
  add(rows: Rows, plan: readonly string[]): boolean {
    if (this.#shapes.has(shapeOf(plan)) || this.#hasLookalike(piecesOf(rows))) return false;
    this.#shapes.add(shapeOf(plan));
    for (const pieces of orientations(rows).map(piecesOf)) {
      for (const piece of pieces) {
        const holders = this.#holders.get(piece) ?? [];
        holders.push(this.#sizes.length);
        this.#holders.set(piece, holders);
      }
      this.#sizes.push(pieces.length);
    }
    return true;
  }

  #hasLookalike(pieces: readonly number[]): boolean {
    const common = new Uint8Array(this.#sizes.length);
    for (const piece of pieces) for (const kept of this.#holders.get(piece) ?? []) (common[kept] as number)++;
    return this.#sizes.some((size, kept) => (common[kept] as number) >= MOST_IN_COMMON * Math.min(size, pieces.length));
  }
}
