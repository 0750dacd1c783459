import { svgText } from '../../../puzzle/print/printer.js';
import type { BuiltInKind } from '../rules/cave.js';

/** A cave is this many units wide and high in these pictures. */
export const CAVE = 20;

/** Each terrain has a shape of its own and no grey, so that it is still clear at 4 mm and on a photocopy. */
export const TERRAIN_PICTURES: Readonly<Record<BuiltInKind, string>> = {
  open: '',
  rock: '<path d="M0 5 5 0M0 10 10 0M0 15 15 0M0 20 20 0M5 20 20 5M10 20 20 10M15 20 20 15"/>',
  pit: '<ellipse cx="10" cy="10" rx="7.5" ry="5.5" fill="#000"/>',
  teleport:
    '<path d="M10 10a1.5 1.5 0 0 1 3 0a3.2 3.2 0 0 1-6.4 0a4.9 4.9 0 0 1 9.8 0a6.6 6.6 0 0 1-13.2 0" stroke-width="1.3" stroke-linecap="round"/>',
  treasure:
    '<path d="M10 1.5 12.3 7.6 18.7 7.8 13.6 11.8 15.4 18 10 14.4 4.6 18 6.4 11.8 1.3 7.8 7.7 7.6Z" fill="#000" stroke="none"/>',
  bedrock:
    '<path d="M0 0h20v20H0Z" fill="#000" stroke="none"/><path d="M0 0h20v20H0Z" stroke="#fff" stroke-width=".5"/>',
  plate: '<path d="M3.5 3.5h13v13h-13Z" stroke-width="1.2"/><path d="M7.5 7.5h5v5h-5Z" fill="#000"/>',
  gate: '<path d="M1 6h18M1 14h18M4 1v18M10 1v18M16 1v18" stroke-width="1.9"/>',
  boulder:
    '<path d="M2.5 11 5 4.5 11 2.5 16.5 5.5 17.8 12 14 17.3 6 17Z" fill="#fff" stroke-width="1.3"/><path d="M17.8 12 14 17.3 6 17 12.5 13.5 16.5 5.5Z" fill="#000"/><path d="M6.5 9 8 6.5 11 5.8"/>',
  twin: '<path d="M3 6.5h12M17 13.5H5" stroke-width="1.6"/><path d="M13 3l5 3.5-5 3.5ZM7 10l-5 3.5 5 3.5Z" fill="#000" stroke="none"/>',
};

const RING = '<circle cx="10" cy="10" r="8.4" fill="#fff" stroke-width="1.7"/>';

/** A member is drawn as a ring round the letter that stands for it in a move. */
export function memberPicture(letter: string): string {
  return RING + svgText(10, letter === 'A' ? 9.6 : 10, 12, letter);
}

/** On paper a mod's terrain is drawn as its sign, because its own picture is in colour. */
export function signPicture(sign: string): string {
  return svgText(10, 10, 16, `&#${sign.charCodeAt(0)};`);
}
