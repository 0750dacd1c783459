import type { Place } from '../../../../games/caves/rules/directions.js';
import type { Invention } from '../../../extra.js';
import { Board } from '../model/board.js';
import type { Cave } from '../model/cave.js';
import { asCave, KIND_SIGNS, KINDS, kindOf, MAKERS } from './caves.js';

const SMALLEST_SIDE = 2;

/** This is a kind of cave that the student has added for extra credit. */
export interface OwnKind extends Invention {
  make(row: number, col: number): Cave;
}

/** A cavern is the student's `Board`, with its caves set to match the rows of a board file. */
export class Cavern {
  /** The places are listed row by row. */
  readonly places: readonly (readonly Place[])[];
  readonly treasure: Place | undefined;
  readonly #board: Board;
  readonly #placeOfCave = new Map<Cave, Place>();
  /** A board file may have one row or one column, but a `Board` may not. Nobody enters the caves that are added. */
  readonly #added = new Set<Cave>();
  readonly #corner: Cave | undefined;
  readonly #ownKinds: readonly OwnKind[];
  /** A `Board` can't be given a cave, so the caves of the student's own kinds are kept here, by row and column. */
  readonly #own: ({ readonly kind: OwnKind; readonly cave: Cave } | undefined)[][];

  constructor(rows: readonly string[], ownKinds: readonly OwnKind[] = []) {
    this.#ownKinds = ownKinds;
    this.#own = rows.map(() => []);
    this.places = rows.map((signs, row) => [...signs].map((_, column) => ({ row, column })));
    this.treasure = this.places.flat().find(({ row, column }) => rows[row]?.[column] === '$');
    const height = Math.max(rows.length, SMALLEST_SIDE);
    const width = Math.max(rows[0]?.length ?? 0, SMALLEST_SIDE);
    this.#board = new Board(height, width);
    this.#corner = this.caveAt({ row: height - 1, column: width - 1 });
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const cave = this.caveAt({ row, column });
        if (cave) this.#furnish(cave, this.places[row]?.[column], rows[row]?.[column] ?? KIND_SIGNS.blocked);
      }
    }
  }

  caveAt({ row, column }: Place): Cave | undefined {
    return this.#own[row]?.[column]?.cave ?? asCave(this.#board.getCave(row, column));
  }

  ownKindAt(place: Place | undefined): OwnKind | undefined {
    return place && this.#own[place.row]?.[place.column]?.kind;
  }

  /** Gives a place the ground that `sign` stands for, and returns the cave that is there afterwards. */
  change(place: Place, sign: string): Cave | undefined {
    delete this.#own[place.row]?.[place.column];
    const cave = this.caveAt(place);
    cave?.setMarked(false);
    if (cave) this.#furnish(cave, place, sign);
    return this.caveAt(place);
  }

  /** Returns the cave that a step leads to, or undefined if the student's board says that there is none. */
  caveToEnter(place: Place): Cave | undefined {
    const cave = this.#board.ok(place.row, place.column) ? this.caveAt(place) : undefined;
    return cave && this.#added.has(cave) ? undefined : cave;
  }

  /** Returns one of `places`. A cave that is not one of the board's own is asked for its row and column. */
  placeOf(cave: Cave | undefined): Place | undefined {
    if (!cave) return undefined;
    return this.#placeOfCave.get(cave) ?? this.places[cave.getRow()]?.[cave.getCol()];
  }

  /** Returns the sign that the player sees for the ground. A place that has no cave looks like rock. */
  signAt(place: Place): string {
    if (place === this.treasure) return '$';
    const own = this.ownKindAt(place);
    if (own) return own.sign;
    const cave = this.caveAt(place);
    const kind = cave ? kindOf(cave) : 'blocked';
    return KIND_SIGNS[kind === 'teleport' && !cave?.isMarked() ? 'open' : kind];
  }

  /** Asks the student's board where a teleport leads. Returns undefined if there is no cave to land in. */
  drawLanding(): Cave | undefined {
    const treasure = this.treasure && this.caveAt(this.treasure);
    const isFree = (cave: Cave): boolean =>
      cave !== treasure && cave !== this.#corner && cave.isOpen() && !cave.isOccupied();
    if (![...this.#placeOfCave.keys()].some(isFree)) return undefined;
    // The board knows nothing about the treasure, so that cave is occupied while the board picks.
    treasure?.setOccupied(true);
    const landing = asCave(this.#board.getUnoccupiedOpenLocation());
    treasure?.setOccupied(false);
    return landing;
  }

  #furnish(cave: Cave, place: Place | undefined, sign: string): void {
    const kind = sign === '?' ? 'teleport' : (KINDS.find((each) => KIND_SIGNS[each] === sign) ?? 'open');
    const own = this.#ownKinds.find((each) => each.sign === sign);
    // The board's cave is blocked while one of the student's own covers it, so that no teleport leads there.
    cave[MAKERS[own ? 'blocked' : kind]]();
    const row = place && this.#own[place.row];
    if (own && row) row[place.column] = { kind: own, cave: own.make(place.row, place.column) };
    if (sign === KIND_SIGNS.teleport) cave.setMarked(true);
    if (place) this.#placeOfCave.set(cave, place);
    else this.#added.add(cave);
  }
}
