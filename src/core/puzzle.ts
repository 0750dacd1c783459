import * as v from 'valibot';
import type { Analyst } from './coach/analyst.js';
import type { EventOf, Game, GameKind, MoveOf, ViewOf } from './game.js';
import type { Level } from './levels.js';
import { shownText, whole } from './schema.js';
import { count, printable } from './text.js';

/** What the two puzzles' observations share. */
export interface PuzzleView {
  readonly status: 'playing' | 'won' | 'lost';
  readonly moves: number;
}

/** Where a puzzle came from. */
export interface Origin {
  /** Any text. It decides everything that is left to chance. */
  readonly seed?: string;
  readonly title?: string;
  /** Its number in the course, if it is a level. */
  readonly level?: number;
  /** Its date, if it is a daily. */
  readonly daily?: string;
}

const MAX_TITLE = 200;

/** Anyone's text, as a title that is safe to show and that a save will take. */
export function tidyTitle(text: string): string {
  return printable(text).slice(0, MAX_TITLE);
}

export const originFields = {
  seed: v.optional(v.string()),
  title: v.optional(shownText(MAX_TITLE)),
  level: v.optional(whole(1)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
};

/** A game whose moves can be taken back. */
export interface Puzzle extends Game<string, unknown, PuzzleView> {
  readonly setup: Origin;
  takeBack(): void;
}

/** How people talk to a puzzle and about it: all that a front end needs besides the rules. */
export interface PuzzleKit<G extends Puzzle> {
  readonly kind: GameKind<G>;
  readonly analyst: Analyst<G>;
  readonly help: readonly string[];
  /** The moves that a tidied line asks for, if it is a move at all. */
  parseMoves(line: string): MoveOf<G>[] | undefined;
  /** Whether an event stops a run of several steps. */
  interrupts(event: EventOf<G>): boolean;
  describe(events: readonly EventOf<G>[]): string;
  /** The position in words, for someone who can't see the picture. */
  look(view: ViewOf<G>): string;
  /** A short name for this game, such as "Classic 10×10, seed 7". */
  title(setup: G['setup']): string;
  readonly levels: readonly Level[];
  /** Throws `InputError` if there is no such level. */
  level(number: number): G;
  /** A fresh game of the same sort. */
  another(setup: G['setup'], seed: string): G;
}

/** How far along a puzzle is, for a list of saves. */
export function progressOf({ status, moves }: PuzzleView): string {
  return `${{ playing: '', won: 'won in ', lost: 'lost after ' }[status]}${count(moves, 'move')}`;
}

/** The name of a level, a daily, or a puzzle with a title of its own. */
export function givenTitle({ level, daily, title }: Origin): string | undefined {
  if (daily) return `Daily ${daily}`;
  return level ? `Level ${level}, ${title}` : title;
}
