import type { ViewOf } from '../../core/game.js';
import type { Puzzle } from '../definition.js';

/** The room on a page, in millimetres. It fits both A4 and Letter. */
export const ROOM = { half: 86, full: 180 } as const;

/** A drawing in black on white. Shapes are outlined unless they say otherwise, and text is centred on its point. */
export interface Picture {
  /** SVG elements. */
  readonly body: string;
  /** In the body's own units. */
  readonly width: number;
  readonly height: number;
  /** Millimetres to a unit. */
  readonly scale: number;
  /** What it shows, for someone who can't see it. */
  readonly label: string;
  /** A line to go under it. */
  readonly caption?: string;
}

/** One line of a legend. The picture's label is its name. */
export interface LegendEntry {
  readonly picture: Picture;
  readonly rule?: string;
}

/** How a puzzle looks on paper. */
export interface Printer<G extends Puzzle> {
  /** SVG elements that its pictures refer to. A worksheet has them once. */
  readonly shapes: string;
  /** The goal, the moves, and how to write an answer down. */
  readonly rules: readonly string[];
  /** Explains what these positions show, and no more. */
  legend(views: readonly ViewOf<G>[]): LegendEntry[];
  /** An opening position, no wider than `ROOM.full`. */
  draw(view: ViewOf<G>): Picture;
  /** Makes a spelled plan easier to follow with a finger. */
  tidyAnswer?(plan: string): string;
  /** A warning for a puzzle that is drawn as its player knows it. It must not tell whether anything is hidden. */
  caveat?(setup: G['setup']): string | undefined;
}

export function svgText(x: number, y: number, size: number, text: string | number, fill = '#000'): string {
  // Not every renderer can centre text on a line, so the baseline is lowered by half a capital.
  return `<text x="${x}" y="${(y + 0.36 * size).toFixed(1)}" font-size="${size}" fill="${fill}">${text}</text>`;
}

export function svgUse(shape: string, x = 0, y = 0): string {
  return `<use href="#${shape}" x="${x}" y="${y}"/>`;
}

/** A table of SVG bodies, as shapes that `svgUse` finds by their keys. */
export function svgShapes(bodies: Readonly<Record<string, string>>): string {
  return Object.entries(bodies)
    .map(([id, body]) => `<g id="${id}">${body}</g>`)
    .join('\n');
}
