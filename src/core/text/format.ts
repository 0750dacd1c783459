// biome-ignore lint/suspicious/noControlCharactersInRegex: The name \p{Cc} would load Unicode's tables at every start.
const CONTROL_CHARACTERS = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

export function splitLines(text: string, most?: number): string[] {
  return text.replace(/^\ufeff/, '').split(/\r\n|\r|\n/, most);
}

/** Puts a typed line in lower case and removes extra spaces, because commands ignore both. */
export function tidyCommand(line: string): string {
  return line.trim().toLowerCase().replace(/\s+/g, ' ');
}

export function isQuit(line: string): boolean {
  return ['quit', 'q', 'exit', 'bye', 'goodbye'].includes(tidyCommand(line));
}

/** Replaces the characters that could redraw a terminal, or reverse the direction of the text after them. */
export function printable(text: string): string {
  return text.replace(CONTROL_CHARACTERS, '\ufffd');
}

/** Puts a user's input in quotes, and makes it safe and short enough to repeat in a message. */
export function quote(text: string): string {
  const short = text.length > 40 ? `${text.slice(0, 37)}...` : text;
  return `"${printable(short.replaceAll('\t', ' '))}"`;
}

/** Writes a whole number with commas between the thousands, such as 12,345, in every locale. */
export function figure(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${figure(number)} ${number === 1 ? one : many}`;
}

export function list(items: readonly string[], word = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

export function signed(number: number): string {
  return number < 0 ? String(number) : `+${number}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Writes a fraction from 0 to 1 as a percentage, such as "75%". No other value is rounded to 0% or 100%. */
export function percent(share: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const shown = share > 0 && share < 1 ? Math.min(100 - least, Math.max(least, 100 * share)) : 100 * share;
  return `${shown.toFixed(decimals)}%`;
}

const MAX_PROBLEMS = 20;

/** Cuts a long list of messages short, and ends it with a line such as "and 3 more warnings." */
export function firstFew<T>(messages: readonly T[], others: string): (T | string)[] {
  const rest = messages.length - MAX_PROBLEMS;
  return [...messages.slice(0, MAX_PROBLEMS), ...(rest > 0 ? [`and ${count(rest, others)}.`] : [])];
}
