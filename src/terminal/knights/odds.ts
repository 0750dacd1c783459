import { InputError } from '../../core/errors.js';
import { count, list, percent, printable, quote } from '../../core/text/format.js';
import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import type { GameData } from '../../games/knights/model/game-data.js';
import type { Knight } from '../../games/knights/model/knight.js';
import { estimating, type Odds, USUAL_BATTLES } from '../../games/knights/odds/estimate.js';
import { splitNames } from '../../games/knights/text/shorthand.js';
import { anySeed } from '../io/flags.js';
import { paint, warn, writeJSON, writeLines } from '../io/output.js';
import { withProgress } from '../io/progress.js';
import { type DataFlags, loadFiles } from './files.js';

interface OddsFlags extends DataFlags {
  readonly party: string;
  readonly battles?: number;
  readonly seed?: string;
}

export async function printOdds(roster: string | undefined, flags: OddsFlags): Promise<void> {
  const { battles = USUAL_BATTLES, seed = anySeed() } = flags;
  const { data, summary } = loadFiles(roster, flags.data);
  warn(summary);
  const party = findParty(data, flags.party).map((knight) => knight.observe());
  const { monsters, fortunes } = data.records;

  const began = performance.now();
  const odds = await withProgress('Fighting', estimating({ party, monsters, fortunes }, { battles, seed }));
  if (flags.json) return writeJSON({ battles, ...rounded(odds), ms: Math.ceil(performance.now() - began) });
  writeLines([
    printable(list(party.map(({ name, id }) => `${name} (${id})`))),
    `Chance of winning a quest's first battle: ${paint('title', percent(odds.win, 1))}`,
    paint('quiet', `Give or take ${margin(odds)}, 19 times in 20, from ${count(battles, 'battle')}.`),
  ]);
}

function findParty(data: GameData, text: string): Knight[] {
  const names = text.includes(',') ? text.split(',').map((name) => name.trim()) : splitAtSpaces(data, text);
  if (names.length === 0 || names.includes(''))
    throw new InputError('--party takes ids or names with commas between, such as 1,2,3,4.');
  if (names.length > PARTY_SIZE) {
    throw new InputError(`A party has at most ${PARTY_SIZE} knights, and --party names ${names.length}.`);
  }
  const party: Knight[] = [];
  for (const name of names) {
    const knight = data.findKnight(name);
    if (!knight) throw new InputError(`No knight has the id or name ${quote(name)}.`);
    if (party.includes(knight)) throw new InputError(`--party names ${quote(knight.name)} twice.`);
    party.push(knight);
  }
  return party;
}

/** Splits a list of knights at spaces. This is needed because PowerShell passes 1,2,7 as "1 2 7". */
function splitAtSpaces(data: GameData, text: string): string[] {
  const names = splitNames(text, data);
  if (!names.every((name) => data.findKnight(name))) return [text.trim()];
  // A typo in one long name can make it look like two other names, so the player is told how it was read.
  if (names.length > 1 && /[^\d\s]/.test(text))
    warn(`--party has no commas, and is read as ${list(names.map(quote))}.`);
  return names;
}

/** Rounds to six decimal places, more than a simulation's accuracy. The margin of error rounds up, so it is never 0. */
export function rounded(odds: Odds): { win: number; margin: number } {
  return { win: Math.round(odds.win * 1e6) / 1e6, margin: Math.ceil(odds.margin * 1e6) / 1e6 };
}

export function margin(odds: Odds): string {
  return percent(Math.ceil(odds.margin * 1000) / 1000, 1);
}
