// The checks of Caves describe a few caves and their people as plain data, which is called a world. A check works out
// the world that should follow a call, reads the world that did follow, and puts the first difference into words.

import type { Place } from '../../../../games/caves/rules/directions.js';
import type { CavesPicture, Scene } from '../../../scene.js';
import { type CaveState, KIND_SIGNS, KINDS, type Kind } from '../interface/caves.js';
import { ROLES } from '../interface/game.js';

export interface World {
  readonly columns: number;
  /** The caves are listed row by row. The other fields name a cave by its index in this list. */
  readonly caves: readonly CaveState[];
  /** This maps each member's letter to his cave, or to null if he is in none. */
  readonly team: Readonly<Record<string, number | null>>;
  readonly treasure?: number;
}

export const OPEN: CaveState = { kind: 'open', occupied: false, marked: false };

/** These are all the states of a vacant cave. The plainest come first, so that a failure shows the smallest case. */
export const VACANT: readonly CaveState[] = [false, true].flatMap((marked) =>
  KINDS.map((kind) => ({ kind, marked, occupied: false })),
);

/** Each text completes "the cave is". */
export const KIND_WORDS: Readonly<Record<Kind, string>> = {
  open: 'open',
  blocked: 'blocked',
  pit: 'a pit',
  teleport: 'a teleport',
};

/** Returns words such as "a marked teleport". They don't say whether the cave is occupied. */
export function describeCave({ kind, marked }: CaveState): string {
  const noun = kind === 'open' || kind === 'blocked' ? `${kind} cave` : kind;
  if (marked) return `a marked ${noun}`;
  return `${kind === 'open' ? 'an' : 'a'} ${noun}`;
}

export function placeAt(index: number, columns: number): Place {
  return { row: Math.floor(index / columns), column: index % columns };
}

/** The assignment counts rows and columns from 0, so these words do too. */
export function describePlace({ row, column }: Place): string {
  return `row ${row}, column ${column}`;
}

export interface Difference {
  readonly about: keyof CaveState | 'team';
  readonly text: string;
}

/** Finds the first difference between two worlds. `nameOf` gives the words for a cave, such as "the old cave". */
export function differenceOf(should: World, yours: World, nameOf: (index: number) => string): Difference | undefined {
  const where = (index: number | null = null): string => (index === null ? 'lost in a pit' : `in ${nameOf(index)}`);
  for (const { letter, name } of ROLES) {
    const [right, own] = [should.team[letter], yours.team[letter]];
    if (right !== own) return { about: 'team', text: `expected the ${name} to be ${where(right)}, not ${where(own)}.` };
  }
  for (let index = 0; index < should.caves.length; index++) {
    const right = should.caves[index] as CaveState;
    const own = yours.caves[index] as CaveState;
    if (right.kind === own.kind && right.occupied === own.occupied && right.marked === own.marked) continue;
    const about = (['kind', 'occupied'] as const).find((key) => right[key] !== own[key]) ?? 'marked';
    const words = ({ kind, occupied, marked }: CaveState): string =>
      ({ kind: KIND_WORDS[kind], occupied: occupied ? 'occupied' : 'vacant', marked: marked ? 'marked' : 'unmarked' })[
        about
      ];
    return { about, text: `expected ${nameOf(index)} to be ${words(right)}, but it is ${words(own)}.` };
  }
  return undefined;
}

function pictureOf({ columns, caves, team, treasure }: World): CavesPicture {
  const signs = caves.map(({ kind }, index) => (index === treasure ? '$' : KIND_SIGNS[kind])).join('');
  const placesThatAre = (key: 'occupied' | 'marked'): Place[] =>
    caves.flatMap((cave, index) => (cave[key] ? placeAt(index, columns) : []));
  return {
    game: 'caves',
    terrain: Array.from({ length: caves.length / columns }, (_, row) =>
      signs.slice(row * columns, (row + 1) * columns),
    ),
    team: Object.entries(team).map(([letter, index]) => ({
      letter,
      at: index === null ? null : placeAt(index, columns),
    })),
    occupied: placesThatAre('occupied'),
    marked: placesThatAre('marked'),
  };
}

/** A frame is one step of a scene. If `yours` is left out, the student's world is as it should be. */
export type Frame = readonly [caption: string, should: World, yours?: World];

export function sceneOf(...frames: readonly Frame[]): Scene {
  return frames.map(([caption, should, yours = should]) => ({
    caption,
    should: pictureOf(should),
    yours: pictureOf(yours),
  }));
}
