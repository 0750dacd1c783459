// A terminal reports a click as a run of characters. Node's readline does not know them, and passes them on as keys.

/** This is the position of one character on the screen, counted from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** This code asks the terminal to report the mouse. It prefers the SGR form, which works in a window of any size. */
export const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1000l';

const START = '\x1b[';
/** The two older forms of report add this to a button's number. The oldest also adds it to the column and the row. */
const OFFSET = 32;

/** On Windows, Node passes mouse reports on only from 22.17, and from 24.2 in the later lines. */
export function clicksArrive(platform: string = process.platform, node: string = process.versions.node): boolean {
  const [major = 0, minor = 0] = node.split('.').map(Number);
  return platform !== 'win32' || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

/** The help offers clicks only where they work. */
export const CLICK_KEYS = clicksArrive() ? ([['click', 'choose a member, or walk to a cave']] as const) : [];

/** Says whether some input is only the beginning of a report, so that more will follow. */
export function isUnfinishedReport(input: string): boolean {
  return input.startsWith(START) && /^(<[\d;]*|[\d;]+|M.{0,2})$/s.test(input.slice(START.length));
}

/** If a report tells of a press of the left button, this returns its position. */
export function clickOf(report: string): Point | undefined {
  const body = report.slice(START.length);
  // The SGR form is "<0;12;5M", and that of urxvt is "32;12;5M".
  const [, x, y] = /^(?:<0|32);(\d+);(\d+)M$/.exec(body) ?? [];
  if (x) return { x: Number(x) - 1, y: Number(y) - 1 };
  // The X10 form is "M" and a character each for the button, the column and the row.
  if (body.startsWith('M ')) return { x: body.charCodeAt(2) - OFFSET - 1, y: body.charCodeAt(3) - OFFSET - 1 };
  return undefined;
}
