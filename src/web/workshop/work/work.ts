// This folder keeps a student's files for one assignment. `Work` turns each change into a version in the file's history
// (see storage/history.ts), so no change destroys a text. `Work` can also show somebody else's files for a while. That
// is a visit, and nothing that happens in a visit reaches the student's own files or score.
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { InputError } from '../../../core/errors.js';
import { quote } from '../../../core/text/format.js';
import type { Assignment } from '../../../workshop/assignment.js';
import { type Files, looseName } from '../../../workshop/files.js';
import { type Cause, type History, isCodeFile, type Version } from '../../storage/history.js';
import { newId } from '../../storage/saves.js';
import { flushWork, histories, loadWork, versionsOf, writeWork } from '../../storage/work.js';
import { storeWorkScore, type WorkScore } from '../../storage/work-scores.js';
import { keepForTab, keptForTab } from '../../ui/local.js';

/** Typing changes one version for this long, and then begins the next version. */
const VERSION_MS = 2 * 60_000;
/** One edit that deletes this many characters also begins a version, since the edit may be an accident. */
const LARGE_DELETION = 100;

export interface Visit {
  /** This says where the files came from, such as `ada.zip` or `a link`. */
  readonly from: string;
  readonly files: Files;
  readonly edited?: boolean;
}

export async function openWork(assignment: Assignment): Promise<Work> {
  await loadWork();
  void flushWork();
  return new Work(assignment);
}

export class Work {
  /** These are the files to show and check. They may change from outside, as when another tab edits them. */
  readonly files: ReadonlySignal<Files>;
  /** These are the student's own files, even during a visit. */
  readonly own: ReadonlySignal<Files>;
  readonly histories: ReadonlySignal<readonly History[]>;
  /** This number grows whenever a visit begins or ends. A visit's name would not do, because two zips may share it. */
  readonly switches: Signal<number> = signal(0);
  readonly #visit: Signal<Visit | undefined>;
  /** For each file, this has the version that this tab is typing in, when that began, and the version before it. */
  readonly #typing = new Map<string, { id: string; began: number; previous: Version[] }>();

  constructor(readonly assignment: Assignment) {
    this.#visit = signal(keptForTab<{ visit: Visit }>(this.#visitKey, assignment.name).visit);
    this.histories = computed(() =>
      [...histories.value.values()].filter((each) => each.assignment === assignment.name),
    );
    let own = assignment.starter;
    this.own = computed(() => {
      const written = this.histories.value.flatMap(({ file, versions: [latest] }) =>
        typeof latest?.text === 'string' ? [[file, latest.text]] : [],
      );
      const files: Files = { ...assignment.starter, ...Object.fromEntries(written) };
      // The same object is returned while no text changes, so that the page does not check the same files again.
      if (differences(own, files).length > 0) own = files;
      return own;
    });
    this.files = computed(() => this.#visit.value?.files ?? this.own.value);
  }

  /** This is undefined while the student's own files are shown. A component that reads it follows its changes. */
  get visit(): Visit | undefined {
    return this.#visit.value;
  }

  edit(file: string, text: string): void {
    const old = this.files.peek()[file] ?? '';
    if (text !== old) this.#change(file, text, deletedLength(old, text) < LARGE_DELETION ? 'typing' : 'deleting');
  }

  /** Adds a file, unless it is there already. Throws `InputError` for a name that a hand-in could not carry. */
  add(file: string, text = ''): void {
    if (!isCodeFile(file) || file.endsWith('.d.ts'))
      throw new InputError(`${quote(file)} can't be a file's name. Try a name like helpers.ts.`);
    const twin = Object.keys(this.files.peek()).find((name) => looseName(name) === looseName(file));
    if (!twin) this.#change(file, text, 'open');
    else if (twin !== file) throw new InputError(`${quote(file)} is too much like ${twin}. Choose another name.`);
  }

  /** Removes a file that the student added. A file of the assignment goes back to the starter's text. */
  remove(file: string): void {
    if (this.files.peek()[file] !== undefined) this.#change(file, null, 'remove');
  }

  /** Ends any visit, and makes these the student's own files. A file that is left out goes back to the starter. */
  replace(files: Files, cause: Cause): void {
    const { starter } = this.assignment;
    const now = Date.now();
    batch(() => {
      this.endVisit();
      for (const file of differences(this.own.peek(), { ...starter, ...files }))
        this.#store(file, files[file] ?? null, cause, now);
    });
  }

  /** Returns the texts that one call of `replace` took away, apart from those that are back already. */
  replacedAt(time: number): Files {
    const texts = this.histories.value.flatMap(({ file, versions }) => {
      const text = versions.find(({ replacedAt }) => replacedAt === time)?.text;
      return typeof text === 'string' && text !== this.own.value[file] ? [[file, text]] : [];
    });
    return Object.fromEntries(texts);
  }

  /** Stores the score of the files that were checked, but only if those are the student's own, present files. */
  keepScore(checked: Files, score: WorkScore): void {
    if (checked === this.own.peek() && this.histories.peek().length > 0) storeWorkScore(this.assignment.name, score);
  }

  /** Shows somebody else's files, from a zip or a link. The starter stands in for a file that they lack. */
  beginVisit(visit: Visit): void {
    this.#switchTo({ ...visit, files: { ...this.assignment.starter, ...codeIn(visit.files) } });
  }

  endVisit(): void {
    if (this.#visit.peek()) this.#switchTo(undefined);
  }

  #switchTo(visit: Visit | undefined): void {
    batch(() => {
      this.#setVisit(visit);
      this.switches.value++;
    });
  }

  get #visitKey(): string {
    return `underhall/visit/${this.assignment.name}`;
  }

  #setVisit(visit: Visit | undefined): void {
    // The old visit is cleared first, so that it can't come back at a reload if the new visit is too large to store.
    for (const kept of [{}, { visit }]) keepForTab(this.#visitKey, this.assignment.name, kept);
    this.#visit.value = visit;
  }

  #change(file: string, text: string | null, cause: Cause): void {
    const visit = this.#visit.peek();
    if (!visit) {
      this.#store(file, text, cause);
      return;
    }
    const { [file]: _removed, ...rest } = visit.files;
    const files = text === null ? { ...this.assignment.starter, ...rest } : { ...visit.files, [file]: text };
    this.#setVisit({ ...visit, edited: true, files });
  }

  #store(file: string, text: string | null, cause: Cause, replacedAt?: number): void {
    const [place, now] = [{ assignment: this.assignment.name, file }, Date.now()];
    const [latest] = versionsOf(place);
    const typing = this.#typing.get(file);
    const goesOn = cause === 'typing' && typing && typing.id === latest?.id && now - typing.began < VERSION_MS;
    const run = goesOn
      ? typing
      : { id: newId(), began: now, previous: latest ? [{ ...latest, replacedBy: cause, replacedAt }] : [] };
    if (cause === 'typing' || cause === 'deleting') this.#typing.set(file, run);
    // The new version must be the latest, even if this computer's clock is behind.
    const time = Math.max(now, (latest?.time ?? 0) + 1);
    writeWork({ ...place, versions: [{ id: run.id, time, text }, ...run.previous] }, run.id);
  }
}

/** Leaves out the files whose names can't be stored. */
export function codeIn(files: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([file]) => isCodeFile(file)));
}

/** Names the files that only one side has, or whose texts differ. */
export function differences(a: Files, b: Files): string[] {
  return Object.keys({ ...a, ...b }).filter((file) => a[file] !== b[file]);
}

/** Counts the characters of `old` that lie between the start and the end that both texts share. */
function deletedLength(old: string, text: string): number {
  const shortest = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === text[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === text.at(-1 - end)) end++;
  return old.length - start - end;
}
