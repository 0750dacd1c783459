import type { ViewOf } from '../../core/game.js';
import type { Puzzle } from '../definition.js';

/** These are the widths of half a page and of a whole page, in millimetres. They fit both A4 and Letter. */
export const ROOM = { half: 86, full: 180 } as const;

/** A picture is drawn in black on white. By default its shapes are outlines, and its text is centred on its point. */
export interface PaperPicture {
  /** The body is a string of SVG elements. The width and the height are in the body's own units. */
  readonly body: string;
  readonly width: number;
  readonly height: number;
  /** One unit of the body is printed as this many millimetres. */
  readonly scale: number;
  /** The label describes the picture for someone who can't see it. In a legend it is also printed as the name. */
  readonly label: string;
  readonly caption?: string;
}

export interface LegendEntry {
  readonly picture: PaperPicture;
  readonly rule?: string;
}

/** A printer says how one kind of puzzle looks on paper. */
export interface Printer<G extends Puzzle> {
  /** A worksheet holds these SVG shapes once, and each picture refers to them. */
  readonly shapes: string;
  /** These sentences explain the goal, the moves, and how to write an answer down. */
  readonly rules: readonly string[];
  legend(views: readonly ViewOf<G>[]): LegendEntry[];
  /** Draws an opening position, no wider than `ROOM.full`. */
  draw(view: ViewOf<G>): PaperPicture;
  /** Spaces out a written plan, so that it is easier to follow on paper. */
  tidyAnswer?(plan: string): string;
  /** Returns a warning that the picture may lack hidden things. It must not give away whether there are any. */
  caveat?(setup: G['setup']): string | undefined;
}

export function svgText(x: number, y: number, size: number, text: string | number, fill = '#000'): string {
  // Not every renderer can centre text on a line, so the baseline is lowered by half a capital.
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
