import { quote } from '../../../core/text/format.js';
import { ModError } from '../../../mod-support/checks.js';
import type { Place } from './directions.js';
import { type CaveKind, TERRAIN, type Terrain } from './terrain.js';

/** Whoever stands in a cave. */
export interface Occupant {
  readonly name: string;
  readonly letter: string;
}

type Terrains = Readonly<Record<CaveKind, Terrain>>;

/** One square of the board. It holds one person. */
export class Cave implements Place {
  /** Counted from 0, north to south. */
  readonly row: number;
  /** Counted from 0, west to east. */
  readonly column: number;
  kind: CaveKind;
  /** What lies on the ground here, such as a boulder. */
  item: CaveKind | undefined;
  /** Whether the team knows of the teleport here. */
  marked: boolean;
  occupant: Occupant | undefined;
  readonly #terrains: Terrains;

  /** `terrains` says what each kind means, on a board whose mod has added some. */
  constructor(row: number, column: number, kind: CaveKind = 'open', marked = false, terrains: Terrains = TERRAIN) {
    this.#terrains = terrains;
    this.row = row;
    this.column = column;
    this.kind = kind;
    this.marked = marked;
  }

  get occupied(): boolean {
    return this.occupant !== undefined;
  }

  /** The row and column alone, safe to hand to a view. */
  get place(): Place {
    return { row: this.row, column: this.column };
  }

  /** The ground's sign as the player sees it: an unmarked teleport looks open. */
  get appearance(): string {
    const { terrain } = this;
    return (terrain.hidden && !this.marked ? TERRAIN.open : terrain).sign;
  }

  /** @internal The rules of its ground. */
  get terrain(): Terrain {
    return this.#lookUp(this.kind);
  }

  /** @internal The rules of what lies on it. */
  get itemTerrain(): Terrain | undefined {
    return this.item === undefined ? undefined : this.#lookUp(this.item);
  }

  #lookUp(kind: CaveKind): Terrain {
    const terrain = this.#terrains[kind];
    if (terrain) return terrain;
    throw new ModError(`a cave was made ${quote(String(kind))}, and there is no such terrain.`, String(kind));
  }
}
