// A terminal reports a mouse click as a series of characters. Node's readline treats those characters as key presses.

/** This is the position of one character on the screen, counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** This escape code asks the terminal to report clicks, if possible in SGR format, which suits any window size. */
export const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

const START = '\x1b[';
/** The two older mouse report formats add this to the button's number. The oldest also adds it to x and y. */
const OFFSET = 32;

/** Returns true if Node receives mouse clicks. On Windows, that needs Node 22.17 or a later 22.x, or 24.2 or later. */
export function clicksArrive(platform: string = process.platform, node: string = process.versions.node): boolean {
  const [major = 0, minor = 0] = node.split('.').map(Number);
  return platform !== 'win32' || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

export const CLICK_KEYS = clicksArrive() ? ([['click', 'choose a member, or walk to a cave']] as const) : [];

/** Returns true if `input` is only the beginning of a mouse report, so more characters will follow. */
export function isUnfinishedReport(input: string): boolean {
  return input.startsWith(START) && /^(<[\d;]*|[\d;]+|M.{0,2})$/s.test(input.slice(START.length));
}

/** Returns the position of a click from the terminal's mouse report, or undefined if it is not a left click. */
export function clickOf(report: string): Point | undefined {
  const body = report.slice(START.length);
  // A left click at column 12, row 5 is "<0;12;5M" in SGR format, and "32;12;5M" in the urxvt terminal's format.
  const [, x, y] = /^(?:<0|32);(\d+);(\d+)M$/.exec(body) ?? [];
  if (x) return { x: Number(x) - 1, y: Number(y) - 1 };
  // The oldest format (X10) is "M", and then one character each for the button, the column and the row.
  if (body.startsWith('M ')) return { x: body.charCodeAt(2) - OFFSET - 1, y: body.charCodeAt(3) - OFFSET - 1 };
  return undefined;
}
