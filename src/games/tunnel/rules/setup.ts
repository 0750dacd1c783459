import * as v from 'valibot';
import { Dice } from '../../../core/dice.js';
import { InputError } from '../../../core/errors.js';
import { checked } from '../../../core/schema.js';
import { quote } from '../../../core/text/format.js';
import { type Origin, puzzleOriginFields } from '../../../puzzle/origin.js';

export const MAX_MINERS = 12;
export const MAX_DEPTH = 3;
export const MAX_CREW = 6;

export const TUNNEL_PRESETS = ['classic', 'deep'] as const;

/** A preset chooses the sort of random tunnel: `classic` has two crews of miners, and `deep` has more. */
export type TunnelPreset = (typeof TUNNEL_PRESETS)[number];

export const CREWS = { B: 'blue', O: 'orange', G: 'green', P: 'purple' } as const;
export type Crew = keyof typeof CREWS;

/** A setup is all the data that starts a game of Tunnel. */
export interface TunnelSetup extends Origin {
  /** The miners at the start, from left to right. Each is a letter: B (blue), O (orange), G (green) or P (purple). */
  readonly start: string;
  /** The goal has the same miners, in the order that the player must reach. */
  readonly goal: string;
  /** The cave holds from 1 to 3 miners. The default is 1. */
  readonly cave?: number;
  /** This is `deep` if the `deep` preset generated the tunnel. */
  readonly preset?: 'deep';
}

/** `blue` and `orange` are the numbers of miners in each crew. If one is missing, the seed picks from 1 to 4. */
export interface CrewOptions {
  readonly seed: string;
  readonly blue?: number;
  readonly orange?: number;
}

const setupSchema = v.object({
  ...puzzleOriginFields,
  start: v.string(),
  goal: v.string(),
  cave: v.optional(v.number()),
  preset: v.optional(v.literal('deep')),
});

export function classicSetup({ seed, blue, orange }: CrewOptions): TunnelSetup {
  // Always pick both random sizes, so that giving one size does not change what the seed picks for the other.
  const dice = Dice.fromSeed(seed, 'tunnel crews');
  const drawn = { blue: dice.between(1, 4), orange: dice.between(1, 4) };
  const [blues, oranges] = [crew('B', blue ?? drawn.blue), crew('O', orange ?? drawn.orange)];
  const chosen = blue !== undefined && orange !== undefined;
  return { start: blues + oranges, goal: oranges + blues, cave: 1, ...(chosen ? {} : { seed }) };
}

/** Counts the blue and the orange miners, if the setup is a classic one, in which those two crews swap sides. */
export function classicCrews({ start, goal }: TunnelSetup): { blue: number; orange: number } | undefined {
  const [, blues, oranges] = /^(B+)(O+)$/.exec(start) ?? [];
  return blues && oranges && goal === oranges + blues ? { blue: blues.length, orange: oranges.length } : undefined;
}

function crew(letter: Crew, size: number): string {
  if (Number.isInteger(size) && size >= 1 && size <= MAX_CREW) return letter.repeat(size);
  throw new InputError(`The ${CREWS[letter]} crew has 1 to ${MAX_CREW} miners, not ${size}.`);
}

/** Returns the setup with capital letters and with `cave` filled in. Throws `InputError` if it can't be played. */
export function checkSetup(given: TunnelSetup): TunnelSetup & { readonly cave: number } {
  const setup = checked(setupSchema, given);
  const [start, goal] = [parseQueue(setup.start, 'start'), parseQueue(setup.goal, 'goal')];
  const { cave = 1 } = setup;
  if (!Number.isInteger(cave) || cave < 1 || cave > MAX_DEPTH) {
    throw new InputError(`The cave holds 1 to ${MAX_DEPTH} miners, not ${cave}.`);
  }
  if ([...start].sort().join() !== [...goal].sort().join()) {
    throw new InputError(`The goal ${goal} must have the same miners as the start ${start}.`);
  }
  if (start === goal) throw new InputError(`The start ${start} is already the goal, so there is nothing to do.`);
  return { ...setup, start, goal, cave };
}

function parseQueue(text: string, which: string): string {
  const queue = text.replace(/\s/g, '').toUpperCase();
  const stranger = /[^BOGP]/u.exec(queue)?.[0];
  if (stranger) throw new InputError(`The ${which} has ${quote(stranger)}, but the crews are B, O, G and P.`);
  if (queue.length >= 2 && queue.length <= MAX_MINERS) return queue;
  throw new InputError(`A tunnel has 2 to ${MAX_MINERS} miners, but the ${which} has ${queue.length}.`);
}
