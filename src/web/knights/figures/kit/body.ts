import type { JSX } from 'preact';

export interface Bearing {
  /** Beside a knight, who is 1. */
  readonly size: number;
  readonly gait: 'walks' | 'crawls' | 'flies' | 'floats' | 'oozes';
}

/** One kind of monster, drawn facing right in a square of 100, on the ground at 96. */
export interface Body extends Bearing {
  /** Its colour, unless its name gives another. */
  readonly hide: string;
  /** The top of its head, where a lord's crown sits. */
  readonly brow: readonly [x: number, y: number];
  draw(): JSX.Element;
}
