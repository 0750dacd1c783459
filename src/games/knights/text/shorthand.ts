// A player may type names, or a whole party in one command. This file turns such text into moves like `set active 3`.
import leven from 'leven';
import { didYouMean, nearest } from '../../../core/commands.js';
import { type Refusal, refuse } from '../../../core/game.js';
import { list, quote } from '../../../core/text/format.js';
import { PARTY_SIZE } from '../model/attributes.js';
import type { GameData } from '../model/game-data.js';
import type { Knight } from '../model/knight.js';
import { fold } from '../model/names.js';
import { type KnightsMove, type KnightsView, PARTY_FULL } from '../model/rules.js';

/** This length fits four of the longest names. Longer input is refused, because splitting it could be very slow. */
const LONGEST_PARTY = 410;

const NUMBERED: Partial<Record<KnightsView['status'], string>> = { fortune: 'take', road: 'road', battle: 'attack' };

/** Splits text into knights' names, which may contain spaces. Each name is the longest series of words that matches. */
export function splitNames(text: string, data: GameData): string[] {
  const words = text.match(/\S+/g) ?? [];
  const names: string[] = [];
  while (words.length > 0) {
    const last = words.findLastIndex((_, index) => data.findKnight(words.slice(0, index + 1).join(' ')));
    names.push(words.splice(0, Math.max(0, last) + 1).join(' '));
  }
  return names;
}

export function noSuchKnight(name: string, { knights }: GameData): Refusal {
  const wanted = fold(name);
  const distanceTo = (knight: Knight): number => {
    const whole = fold(knight.name);
    return Math.min(...[whole, ...whole.split(' ')].map((part) => leven(part, wanted, { maxDistance: 3 })));
  };
  const guess = didYouMean(wanted.length > 100 ? undefined : nearest(knights, distanceTo, wanted.length)?.name);
  return refuse('no-such-knight', `No knight is called ${quote(name)}. ${guess}Type ls to see them all.`);
}

/**
 * Returns the moves that make the party exactly the named knights, in that order. If the rules would refuse one of the
 * moves, only that move is returned, so that the party is never left half changed.
 */
export function partyMoves(text: string, data: GameData, { status, party }: KnightsView): KnightsMove[] | Refusal {
  if (text.length > LONGEST_PARTY) return noSuchKnight(text, data);
  const names = text.includes(',') ? text.split(',').filter((name) => name.trim()) : splitNames(text, data);
  if (names.length === 0) return noSuchKnight(text, data);
  if (names.length > PARTY_SIZE) return refuse(PARTY_FULL.code, 'A party has at most four knights. Name fewer.');
  const wanted: Knight[] = [];
  for (const name of names) {
    const knight = data.findKnight(name);
    if (!knight) return noSuchKnight(name.trim(), data);
    if (wanted.includes(knight)) return refuse('in-party', `${knight.name} is named twice. Name each knight once.`);
    wanted.push(knight);
  }
  const barred = wanted.find(({ standing }) => status !== 'camp' || !standing);
  if (barred) return [`set active ${barred.id}`];

  // New knights join at the end of the party. So keep the members who match the start of `joining`; remove the rest.
  const joining = wanted.map(({ id }) => id);
  const moves: KnightsMove[] = [];
  for (const id of party) {
    if (id === joining[0]) joining.shift();
    else moves.push(`remove ${id}`);
  }
  return [...moves, ...joining.map((id): KnightsMove => `set active ${id}`)];
}

/** Turns a bare number into a campaign move: `take`, `road` or `attack`, depending on the game's status. */
export function numberMoves(line: string, { status }: KnightsView): KnightsMove[] | undefined {
  const word = NUMBERED[status];
  return word && /^\d+$/.test(line) ? [`${word} ${line}` as KnightsMove] : undefined;
}

/** Returns the move that takes a card by number, name or part of a name. A part must fit only one card's name. */
export function takeMoves(text: string, { status, campaign }: KnightsView): KnightsMove[] | Refusal {
  if (/^\d+$/.test(text)) return [`take ${text}` as KnightsMove];
  // No card can be chosen now. Return any `take` move, so that the rules refuse it and tell the player what to do.
  if (!campaign || status !== 'fortune') return ['take 1'];
  const names = campaign.offer.map(({ name }) => name);
  const kinds = [...new Set(names)];
  const exact = names.filter((name) => fold(name) === fold(text)).slice(0, 1);
  const fits = exact.length > 0 ? exact : kinds.filter((name) => fold(name).includes(fold(text)));
  const [first, second] = fits;
  if (first === undefined)
    return refuse('no-such-card', `No card on the table is called ${quote(text)}. It has ${list(kinds)}.`);
  if (second !== undefined) return refuse('no-such-card', `${quote(text)} fits ${list(fits)}. Say which.`);
  return [`take ${names.indexOf(first) + 1}`];
}
