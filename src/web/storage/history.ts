// A history holds the versions of one file that a student writes in the Workshop. The latest version is the file's
// present text. Two copies of a history are merged by joining their versions, so the order of merges does not matter.
// That one rule serves the database, other tabs and backups.
import * as v from 'valibot';
import { parseJSON } from '../../core/save.js';

const FORMAT_VERSION = 1;

/** These things can replace a version. If two copies of a version disagree, the later one in this list is kept. */
const CAUSES = ['typing', 'deleting', 'import', 'open', 'restore', 'remove', 'restart'] as const;
export type Cause = (typeof CAUSES)[number];

export interface Version {
  /** A version keeps its id while one tab goes on typing in it. Only its time and its text change. */
  readonly id: string;
  readonly time: number;
  /** Null means that the file is as in the starter. If the starter has no such file, the file was removed. */
  readonly text: string | null;
  /** An earlier version lacks this field if the next version was written elsewhere, without sight of this one. */
  readonly replacedBy?: Cause;
  /** If one action replaced several files, their earlier versions all have the same time here. */
  readonly replacedAt?: number;
}

export interface History {
  readonly assignment: string;
  readonly file: string;
  /** The latest version comes first. */
  readonly versions: readonly Version[];
}

/** Each kind of earlier version has its own limit, so versions of one kind never push out those of another. */
export const KEPT = { typing: 10, hours: 20, deleting: 10, others: 40 } as const;
const HOUR_MS = 3_600_000;

/** Accepts the name of a TypeScript file that stays inside its folder when a zip is unpacked. */
export function isCodeFile(name: string): boolean {
  return /^[^\\:\p{Cc}]+\.ts$/u.test(name) && name.split('/').every((part) => !/^\.*$/.test(part));
}

/** A `Date` holds no later time. A far larger number would not grow by 1, so no new version could follow it. */
const time = v.pipe(v.number(), v.finite(), v.maxValue(8.64e15));
const versionSchema = v.object({
  id: v.string(),
  time,
  text: v.nullable(v.string()),
  replacedBy: v.optional(v.picklist(CAUSES)),
  replacedAt: v.optional(time),
});
const schema = v.object({
  version: v.literal(FORMAT_VERSION),
  assignment: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  file: v.pipe(v.string(), v.check(isCodeFile)),
  versions: v.pipe(v.array(versionSchema), v.nonEmpty()),
});

/** Returns undefined if the text is damaged, or from a later release. */
export function parseHistory(text: string): History | undefined {
  const result = v.safeParse(schema, parseJSON(text));
  return result.success ? result.output : undefined;
}

export function makeHistory({ assignment, file, versions }: History): string {
  return JSON.stringify({ version: FORMAT_VERSION, assignment, file, versions });
}

/** Keeps the first version for each key. */
export function distinct(versions: readonly Version[], keyOf: (version: Version) => unknown): Version[] {
  const seen = new Set<unknown>();
  return versions.filter((version) => !seen.has(keyOf(version)) && seen.add(keyOf(version)));
}

const rankOf = ({ replacedBy }: Version): number => (replacedBy ? CAUSES.indexOf(replacedBy) : -1);

/** Takes versions of one file from any number of copies. Returns those that are kept, with the latest first. */
export function mergeVersions(versions: readonly Version[]): Version[] {
  const sorted = versions.toSorted(
    (a, b) => b.time - a.time || +(a.id < b.id) - +(a.id > b.id) || rankOf(b) - rankOf(a),
  );
  const all = distinct(sorted, ({ id }) => id);
  const earlier = all.slice(1);
  const typed = earlier.filter(({ replacedBy }) => replacedBy === 'typing');
  const others = earlier.filter(({ replacedBy }) => replacedBy !== 'typing' && replacedBy !== 'deleting');
  const kept = new Set([
    all[0],
    ...typed.slice(0, KEPT.typing),
    ...distinct(typed, ({ time }) => Math.floor(time / HOUR_MS)).slice(0, KEPT.hours),
    ...earlier.filter(({ replacedBy }) => replacedBy === 'deleting').slice(0, KEPT.deleting),
    ...distinct(others, ({ text }) => text).slice(0, KEPT.others),
  ]);
  return all.filter((version) => kept.has(version));
}

/** Returns true if a merge found that the file was changed in two places, and so set one of the two texts aside. */
export function diverged(before: readonly Version[], [latest, ...earlier]: readonly Version[]): boolean {
  const known = new Set([null, latest?.text, ...before.slice(1).map(({ text }) => text)]);
  return before.length > 0 && earlier.some(({ replacedBy, text }) => !replacedBy && !known.has(text));
}
