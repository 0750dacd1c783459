// This file stores the boards of the Caves editor. Every tab works on the same boards, and a backup includes them.
import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { InputError } from '../../core/errors.js';
import { parseJSON } from '../../core/save.js';
import { readLocal, writeLocal } from '../ui/local.js';
import { notify } from '../ui/notices.js';

const KEY = 'underhall/editor';

/** A sketch is a board that is being drawn. It may still lack the Adventurer or the treasure. */
export interface Sketch {
  readonly rows: readonly string[];
  readonly title: string;
}

export interface StoredDraft {
  readonly now: Sketch;
  /** Earlier versions of the board, for undo. */
  readonly past: readonly Sketch[];
  /** Other boards, which were kept when the player opened a different board. The latest comes first. */
  readonly earlier: readonly Sketch[];
}

// This checks only the types. The editor checks the board's characters and size, so other screens need no Caves code.
const sketchSchema = v.object({ rows: v.array(v.string()), title: v.string() });
const sketches = v.optional(v.array(sketchSchema), []);
const schema = v.object({ version: v.literal(1), now: sketchSchema, past: sketches, earlier: sketches });

function parse(text: string | undefined): StoredDraft | undefined {
  const result = v.safeParse(schema, parseJSON(text ?? ''));
  return result.success ? result.output : undefined;
}

const make = (draft: StoredDraft): string => JSON.stringify({ version: 1, ...draft });

/** This is undefined until a board has been drawn. If storage fails, the draft lasts until the tab closes. */
export const storedDraft: Signal<StoredDraft | undefined> = signal(parse(readLocal(KEY)));

addEventListener('storage', ({ key }) => {
  if (key === KEY) storedDraft.value = parse(readLocal(KEY)) ?? storedDraft.value;
});

let warned = false;

export function storeDraft(draft: StoredDraft): void {
  storedDraft.value = draft;
  if (writeLocal(KEY, make(draft)) || warned) return;
  warned = true;
  notify("This browser's storage is full or forbidden, so export the board before you leave.");
}

const textOf = ({ title, rows }: Sketch): string => JSON.stringify([title, rows]);

export function sameSketch(a: Sketch, b: Sketch): boolean {
  return textOf(a) === textOf(b);
}

/** Returns the boards without repeats, and without any that is the same as `now`. */
export function otherSketches(boards: readonly Sketch[], now: Sketch): Sketch[] {
  const distinct = new Map(boards.map((board) => [textOf(board), board]));
  distinct.delete(textOf(now));
  return [...distinct.values()];
}

export function exportDrafts(): string[] {
  return storedDraft.value ? [make({ ...storedDraft.value, past: [] })] : [];
}

/** Adds a backup's boards to the editor's `earlier` list. Returns true if any board was new. Throws `InputError`. */
export function importDraft(text: string): boolean {
  const [ours, theirs] = [storedDraft.value, parse(text)];
  if (!theirs) throw new InputError("the editor's board is damaged, or from a later release of Underhall.");
  const merged = ours
    ? { ...ours, earlier: otherSketches([...ours.earlier, theirs.now, ...theirs.earlier], ours.now) }
    : theirs;
  if (merged.earlier.length === ours?.earlier.length) return false;
  storeDraft(merged);
  return true;
}
