import { expect, test } from 'vitest';
import { INKS } from './output.js';

/** The red, green and blue of a colour in the palette's cube, which runs from 16 to 231. */
const colorOf = (ink) => [36, 6, 1].map((step) => [0, 95, 135, 175, 215, 255][Math.floor((ink - 16) / step) % 6]);

/** Luminance and contrast are as WCAG defines them. */
function luminance(color) {
  const [r, g, b] = color.map((v) => (v <= 10 ? v / 255 / 12.92 : ((v / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colors) {
  const sides = colors.map((color) => luminance(color) + 0.05);
  return Math.max(...sides) / Math.min(...sides);
}

test.each([
  ['white', [255, 255, 255], 3.75],
  ['black', [0, 0, 0], 4.4],
  ['cream', [253, 246, 227], 3.5],
  ['dark grey', [30, 30, 30], 3.5],
])('every colour can be read on %s', (_name, ground, least) => {
  for (const [name, ink] of Object.entries(INKS)) expect(contrast(colorOf(ink), ground), name).toBeGreaterThan(least);
});
