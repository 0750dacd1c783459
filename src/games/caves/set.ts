import { fingerprint } from '../../core/dice.js';
import { expected, InputError, type Problem } from '../../core/errors.js';
import { tidyTitle } from '../../core/origin.js';
import { figure } from '../../core/text/format.js';
import { type BoardSet, MAX_SET_BOARDS } from '../../puzzle/origin.js';
import { parseSoundBoards } from './rules/board-text.js';
import type { CavesMod } from './rules/mod.js';
import type { Ruleset } from './rules/ruleset.js';
import { type CavesSetup, setupOfBoard } from './rules/setup.js';

/** A set of boards has at most this many caves in total, so that it is small enough to save after every move. */
const MAX_SET_CAVES = 200_000;

const MOD_SEED = 'mod-boards-';

interface FileOptions {
  readonly name?: string;
  /** The seed for teleports. A set of boards has a fixed default seed, so that all students have the same luck. */
  readonly seed?: string;
  /** A file of a single board gets this seed if `seed` is not given. */
  readonly freshSeed?: string;
  readonly mod?: CavesMod;
}

/** Returns a board file's first game. Several valid boards become a set. Throws `InputError` if none is valid. */
export function openBoardFile(
  text: string,
  { name = '', seed, freshSeed = '', mod }: FileOptions,
): { setup: CavesSetup; warnings: readonly Problem[] } {
  const { boards: all, warnings } = parseSoundBoards(text, mod);
  if (all.length === 1) return { setup: setupOfBoard(all[0], seed ?? freshSeed), warnings };
  let caves = 0;
  const boards = all.slice(0, MAX_SET_BOARDS).flatMap((each) => {
    const { board: rows, title } = setupOfBoard(each, '');
    caves += rows.join('').length;
    return caves <= MAX_SET_CAVES ? { rows, title } : [];
  });
  const cut = `the set is the first ${boards.length} of its ${figure(all.length)} boards. Split the file to play the rest.`;
  return {
    setup: setupInSet({ name: tidyTitle(name) || undefined, boards, number: 1 }, seed ?? ''),
    warnings: boards.length < all.length ? [...warnings, { text: cut }] : warnings,
  };
}

export function setNameOf(fileName: string): string {
  return fileName.replace(/(?<=.)\.\w+$/, '');
}

/** Keeps only the first warning and the summaries (which have no line number), for a small screen. */
export function fewWarnings(warnings: readonly Problem[]): Problem[] {
  return warnings.filter(({ line }, index) => index === 0 || !line);
}

export function setupInSet(set: BoardSet, seed: string | undefined): CavesSetup {
  const { rows, title } = expected(set.boards[set.number - 1]);
  return { board: rows, seed, title, set };
}

/** Returns the first game on a mod's own boards. Throws `InputError` if the set would leave out any of them. */
export function openModBoards(rules: Ruleset): CavesSetup {
  const options = { name: rules.name, seed: seedOfBoards(rules), mod: rules };
  const { setup, warnings } = openBoardFile(rules.boards ?? '', options);
  const limit = `${MAX_SET_BOARDS} boards and ${figure(MAX_SET_CAVES)} caves`;
  if (warnings.length > 0) throw new InputError(`A mod can have at most ${limit}. Remove some boards.`);
  return setup;
}

/** Tells whether a game was started on a mod's own boards, and the mod's author has changed those boards since. */
export function isOnOldBoards(seed: string | undefined, rules: Ruleset): boolean {
  return rules.boards !== undefined && seed?.startsWith(MOD_SEED) === true && seed !== seedOfBoards(rules);
}

function seedOfBoards({ boards = '' }: Ruleset): string {
  return MOD_SEED + fingerprint(boards);
}
