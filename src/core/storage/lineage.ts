// Tells how one save stands to another, so that an import neither loses a game nor rolls one back.
import type { Game, GameDefinition, Standing } from '../game.js';
import { fingerprintOf, historyOf, parseSave } from '../save.js';
import type { Session } from '../session.js';

/** All that is needed to compare a save with others. It is much smaller than the open game. */
export interface Lineage {
  /** The game's name and the version of its rules. */
  readonly rules: string;
  /** The fingerprint of the earliest setup that the save knows of, and every entry since, a line each. */
  readonly start: string;
  readonly lines: string;
  readonly finished: boolean;
  /** The fingerprint of the present snapshot, for a game that has them. */
  readonly snapshot?: string;
  readonly standing?: Standing & { readonly identity: string };
}

/** `apart` is for another game, and for the same one played on in two ways. */
export type Relation = 'ahead' | 'equal' | 'behind' | 'apart';

/** What to do with one incoming save. `stored` is the index of the stored game that it continues. */
export type ImportStep = { readonly action: 'add' | 'skip' } | { readonly action: 'replace'; readonly stored: number };

export function lineageOf({ definition, session }: { definition: GameDefinition; session: Session<Game> }): Lineage {
  const standing = definition.standing?.(session.game);
  return {
    ...lineageOfText(session.save()),
    finished: session.finished,
    snapshot: session.game.snapshot && fingerprintOf(session.game.snapshot()),
    standing: standing && { identity: fingerprintOf(standing.identity), counts: standing.counts },
  };
}

/** For a save that can't be played here, such as a mod's. */
export function lineageOfText(text: string): Lineage {
  const save = parseSave(text);
  const { start, entries } = historyOf(save);
  return { rules: `${save.game} ${save.rules}`, start, lines: [...entries, ''].join('\n'), finished: false };
}

/** Where `save` stands, seen from `other`. */
export function relationOf(save: Lineage, other: Lineage): Relation {
  if (save.rules !== other.rules) return 'apart';
  if (save.snapshot && save.snapshot === other.snapshot) return 'equal';
  if (save.start !== other.start) return outgrows(save, other) ? 'ahead' : outgrows(other, save) ? 'behind' : 'apart';
  if (save.lines === other.lines) return 'equal';
  return save.lines.startsWith(other.lines) ? 'ahead' : other.lines.startsWith(save.lines) ? 'behind' : 'apart';
}

/** For saves whose histories don't reach back to one start: the same game, with more of something and less of nothing. */
function outgrows({ standing }: Lineage, { standing: other, finished }: Lineage): boolean {
  if (!standing || !other || finished || standing.identity !== other.identity) return false;
  const pairs = standing.counts.map((count, index) => [count, other.counts[index] ?? Infinity] as const);
  return pairs.every(([count, old]) => count >= old) && pairs.some(([count, old]) => count > old);
}

/** One step for each incoming save. Games that were kept side by side stay so: none of them replaces another. */
export function planImport(incoming: readonly Lineage[], stored: readonly Lineage[]): ImportStep[] {
  const spokenFor = new Set(stored.filter((old) => incoming.some((save) => relationOf(save, old) === 'equal')));
  return incoming.map((save): ImportStep => {
    const relations = stored.map((old) => relationOf(save, old));
    if (relations.includes('equal') || relations.includes('behind')) return { action: 'skip' };
    const continued = stored.find((old, index) => relations[index] === 'ahead' && !spokenFor.has(old));
    if (!continued) return { action: 'add' };
    spokenFor.add(continued);
    return { action: 'replace', stored: stored.indexOf(continued) };
  });
}
