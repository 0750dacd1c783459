// An import must never lose a game or any of its moves. Two saves are copies of one game if they have the same id. One
// copy replaces another only if it has all of the other copy's moves, and more.
import { historyOf, idOf, parseSave } from '../save.js';

export interface Lineage {
  /** The game's name, the version of its rules and its id. */
  readonly identity: string;
  /** The hash of the save's earliest setup, and then every later entry (such as a move), one on each line. */
  readonly history: string;
}

/** What to do with one imported save. `stored` is an existing copy of that game, which is kept or replaced. */
export type ImportStep<Stored> =
  { readonly action: 'add' } | { readonly action: 'skip' | 'replace'; readonly stored: Stored };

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
