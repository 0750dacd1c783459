// A bot that wants to look ahead must not use the real game, because that game knows the secrets: where the hidden
// teleports are, and where they lead. These functions help `CavesGame.imagine` to invent those secrets from a seed.

import * as v from 'valibot';
import { checkArgument, checkOptions } from '../../../core/arguments.js';
import { Dice } from '../../../core/dice.js';
import { inFile } from '../../../core/errors.js';
import { checked, whole } from '../../../core/schema.js';
import type { Board } from './board.js';
import { SIGNS } from './cave.js';
import type { Ruleset } from './ruleset.js';

/** These options say how to invent what an observation of Caves does not show. */
export interface ImagineOptions {
  /** The seed decides where the hidden teleports are, and where every teleport leads. */
  readonly seed: string;
  /**
   * The board has this many teleports, counting the marked ones. By default a tenth of the caves are teleports, as on
   * a classic board, but a board with the terrain of Deep Caves hides none. Pass 0 for a board that hides none.
   */
  readonly teleports?: number;
}

const CLASSIC_SHARE = 0.1;
const DEEP_KINDS = ['bedrock', 'plate', 'gate', 'twin'];

const viewSchema = v.object({
  moves: whole(0),
  board: v.array(v.string()),
  terrain: v.array(v.string()),
  team: v.array(v.object({ letter: v.string(), at: v.nullable(v.object({})) })),
  mod: v.optional(v.string()),
});

/** Throws `InputError` unless the view is a whole observation of a game with these rules. */
export function checkImagined(view: unknown, options: ImagineOptions, rules: Ruleset): void {
  checkOptions(options, "{ seed: 'oak' }");
  const { seed, teleports = 0 } = options;
  checkArgument(typeof seed === 'string', 'The seed must be text.');
  checkArgument(v.is(whole(0), teleports), 'The number of teleports must be a whole number, 0 or more.');
  const { board, terrain, mod } = inFile('The observation', () => checked(viewSchema, view));
  const shapeOf = (rows: readonly string[]): string => rows.map((row) => row.length).join();
  checkArgument(shapeOf(board) === shapeOf(terrain), "The observation's board and terrain differ in size.");
  checkArgument(mod === rules.name, 'Pass the same mod that the observed game has, or none if it has none.');
}

/** A new board needs every member and the treasure. This puts each sign that the rows lack into an open cave. */
export function withSigns(rows: readonly string[], signs: readonly string[]): string[] {
  let text = rows.join('\n');
  for (const sign of signs) if (!text.includes(sign)) text = text.replace(SIGNS.open, () => sign);
  return text.split('\n');
}

/** Turns some empty open caves into hidden teleports. The board looks the same afterwards. */
export function hideTeleports({ caves }: Board, { seed, teleports }: ImagineOptions): void {
  // No real board has both a boulder and a hidden teleport, since a refused push would reveal the teleport.
  if (caves.some(({ item }) => item === 'boulder')) return;
  const usual = caves.some(({ kind }) => DEEP_KINDS.includes(kind)) ? 0 : Math.round(caves.length * CLASSIC_SHARE);
  const hidden = Math.max(0, (teleports ?? usual) - caves.filter(({ kind }) => kind === 'teleport').length);
  const empty = caves.filter(({ kind, occupied, item }) => kind === 'open' && !occupied && !item);
  for (const cave of Dice.fromSeed(seed, 'hidden teleports').shuffle(empty).slice(0, hidden)) {
    cave.kind = 'teleport';
    cave.marked = false;
  }
}
