// An import must neither lose a game nor roll one back. Two saves are copies of one game if they have the same id, and
// a copy replaces another only if it has all of the other's moves and more.
import { historyOf, idOf, parseSave } from '../save.js';

export interface Lineage {
  /** The game's name, the version of its rules and its id. */
  readonly identity: string;
  /** The fingerprint of the earliest setup that the save knows of, followed by every later entry on its own line. */
  readonly history: string;
}

/** What to do with one incoming save. `stored` is the game that already has its moves, or that it continues. */
export type ImportStep<Stored> =
  { readonly action: 'add' } | { readonly action: 'skip' | 'replace'; readonly stored: Stored };

/** Throws `InputError` if the text is not a save. */
export function lineageOf(text: string): Lineage {
  const save = parseSave(text);
  const { start, entries } = historyOf(save);
  return { identity: `${save.game} ${save.rules} ${idOf(save)}`, history: [start, ...entries, ''].join('\n') };
}

/** Gives one step for each incoming save. If a backup has two copies of one game, neither replaces the other. */
export function planImport<Stored extends Lineage>(
  incoming: readonly Lineage[],
  stored: readonly Stored[],
): ImportStep<Stored>[] {
  const byIdentity = new Map<string, Stored[]>();
  const copiesOf = ({ identity }: Lineage): Stored[] => byIdentity.get(identity) ?? [];
  for (const game of stored) byIdentity.set(game.identity, [...copiesOf(game), game]);
  const equalTo = (save: Lineage): Stored | undefined => copiesOf(save).find((copy) => copy.history === save.history);

  const mustStay = new Set(incoming.map(equalTo));
  return incoming.map((save): ImportStep<Stored> => {
    const asFar = equalTo(save) ?? copiesOf(save).find((copy) => copy.history.startsWith(save.history));
    if (asFar) return { action: 'skip', stored: asFar };
    const behind = copiesOf(save).find((copy) => save.history.startsWith(copy.history) && !mustStay.has(copy));
    if (!behind) return { action: 'add' };
    mustStay.add(behind);
    return { action: 'replace', stored: behind };
  });
}
