import type { ViewOf } from '../../core/game.js';
import type { Puzzle } from '../definition.js';

/** The usable widths of half a page and of a whole page, in millimetres. They fit both A4 and Letter paper. */
export const ROOM = { half: 86, full: 180 } as const;

/** A black and white picture. By default, shapes are not filled, and text is centred on its position. */
export interface PaperPicture {
  /** The body is a string of SVG elements. The width and the height are in the body's own units. */
  readonly body: string;
  readonly width: number;
  readonly height: number;
  /** One unit of the body is printed as this many millimetres. */
  readonly scale: number;
  /** Describes the picture for someone who can't see it. A legend also prints this text as the picture's name. */
  readonly label: string;
  readonly caption?: string;
}

export interface LegendEntry {
  readonly picture: PaperPicture;
  readonly rule?: string;
}

export interface Printer<G extends Puzzle> {
  /** SVG shape definitions. A worksheet includes them once, and each picture refers to them by ID. */
  readonly shapes: string;
  /** These sentences explain the goal, the moves, and how to write an answer down. */
  readonly rules: readonly string[];
  legend(views: readonly ViewOf<G>[]): LegendEntry[];
  /** Draws an opening position, no wider than `ROOM.full`. */
  draw(view: ViewOf<G>): PaperPicture;
  /** Adds spaces to a written plan, so that it is easier to follow on paper. */
  tidyAnswer?(plan: string): string;
  /** Returns a warning that the picture may omit hidden things. It must not reveal whether there are any. */
  caveat?(setup: G['setup']): string | undefined;
}

export function svgText(x: number, y: number, size: number, text: string | number, fill = '#000'): string {
  // Not every SVG renderer can centre text vertically, so this moves it down by half a capital letter's height.
  return `<text x="${x}" y="${(y + 0.36 * size).toFixed(1)}" font-size="${size}" fill="${fill}">${text}</text>`;
}

export function svgUse(shape: string, x = 0, y = 0): string {
  return `<use href="#${shape}" x="${x}" y="${y}"/>`;
}

/** Turns a table of SVG bodies into shapes, which `svgUse` can then find by their keys. */
export function svgShapes(bodies: Readonly<Record<string, string>>): string {
  return Object.entries(bodies)
    .map(([id, body]) => `<g id="${id}">${body}</g>`)
    .join('\n');
}
