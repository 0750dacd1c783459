// A failed check may come with a scene: a few steps, each with a picture of what should have followed and a picture of
// what did. A picture is plain data. It comes out of the sandbox, so it is checked against these schemas first.

import * as v from 'valibot';
import { shownText, whole } from '../core/schema.js';

const few = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most));
const spelled = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const place = v.object({ row: whole(0, 39), column: whole(0, 39) });

const cavesPicture = v.object({
  game: v.literal('caves'),
  /** Each row has the signs of a board file, without the team. */
  terrain: few(spelled(/^[.#O*$]{1,40}$/), 40),
  team: few(v.object({ letter: spelled(/^[AMF]$/), at: v.nullable(place) }), 3),
  /** These caves say that they are occupied, whether or not a member stands there. */
  occupied: few(place, 1600),
  /** These caves say that they are marked, whether or not they are teleports. */
  marked: few(place, 1600),
});

const tunnelPicture = v.object({
  game: v.literal('tunnel'),
  queue: spelled(/^[BO]{0,12}$/),
  side: v.picklist(['left', 'middle', 'right']),
  cave: spelled(/^[BO]{0,4}$/),
  goal: spelled(/^[BO]{2,8}$/),
  moves: v.number(),
  solved: v.boolean(),
});

const fighter = v.object({ name: shownText(60), hp: v.number(), maxHP: v.number(), xp: v.optional(v.number()) });
const battlePicture = v.object({ game: v.literal('knights'), knights: few(fighter, 8), monsters: few(fighter, 8) });

const picture = v.variant('game', [cavesPicture, tunnelPicture, battlePicture]);

/** The first step of a scene shows the start. The last step shows the difference. */
export const sceneSchema = few(v.object({ caption: shownText(300), should: picture, yours: picture }), 60);

export type CavesPicture = v.InferOutput<typeof cavesPicture>;
export type TunnelPicture = v.InferOutput<typeof tunnelPicture>;
export type BattlePicture = v.InferOutput<typeof battlePicture>;
export type Scene = v.InferOutput<typeof sceneSchema>;
