import { expect, test } from 'vitest';
import { clickOf, clicksArrive } from './mouse.js';

test.each(['\x1b[<0;12;5M', '\x1b[32;12;5M', '\x1b[M ,%'])('%j is a click on column 12 of row 5', (report) => {
  expect(clickOf(report)).toEqual({ x: 11, y: 4 });
});

test.each(['\x1b[<0;12;5m', '\x1b[<64;12;5M', '\x1b[96;12;5M', '\x1b[M`,%', '\x1b[M#,%'])('%j is none', (report) => {
  expect(clickOf(report)).toBeUndefined();
});

test('on Windows, only the releases of Node that pass clicks on offer them', () => {
  const releases = ['20.19.5', '22.16.0', '22.17.0', '23.11.0', '24.1.0', '24.2.0', '25.0.0'];
  expect(releases.filter((node) => clicksArrive('win32', node))).toEqual(['22.17.0', '24.2.0', '25.0.0']);
  expect(clicksArrive('linux', '20.19.5')).toBe(true);
});
