import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { parseJSON } from '../../../core/save.js';
import { MAX_SIDE, type Size } from '../../../games/caves/generate/generator.js';
import type { Place } from '../../../games/caves/rules/directions.js';
import { findSign } from '../../../games/caves/rules/signs.js';
import { TERRAIN } from '../../../games/caves/rules/terrain.js';
import { notify } from '../../ui/notices.js';

const KEY = 'underhall/editor';
const UNDO_KEPT = 100;

/** A board being drawn. Unlike a game's, it may lack the Adventurer or the treasure. */
export interface Sketch {
  readonly rows: readonly string[];
  readonly title: string;
}

const OPEN = TERRAIN.open.sign;
const BLANK: Sketch = { rows: Array(6).fill(OPEN.repeat(6)), title: '' };

const rowSchema = v.pipe(
  v.string(),
  v.minLength(1),
  v.maxLength(MAX_SIDE),
  v.check((row) => [...row].every(findSign)),
);
const sketchSchema = v.object({
  rows: v.pipe(v.array(rowSchema), v.minLength(1), v.maxLength(MAX_SIDE)),
  title: v.string(),
});
const storedSchema = v.object({ version: v.literal(1), now: sketchSchema, past: v.array(sketchSchema) });

/** The editor's board and its history. Both are stored at every change, so a reload loses neither. */
export class Draft {
  readonly now: Signal<Sketch> = signal(BLANK);
  #past: readonly Sketch[] = [];
  #future: readonly Sketch[] = [];
  #warned = false;

  constructor() {
    try {
      const { now, past } = v.parse(storedSchema, parseJSON(localStorage.getItem(KEY) ?? ''));
      this.now.value = now;
      this.#past = past;
    } catch {
      // There is no draft yet, or storage is forbidden; the first change tells the player if it is that.
    }
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** With `sameStroke`, it is undone together with the change before. Says whether anything changed. */
  change(change: Partial<Sketch>, sameStroke = false): boolean {
    const next = { ...this.now.value, ...change };
    if (JSON.stringify(next) === JSON.stringify(this.now.value)) return false;
    if (!sameStroke) this.#past = [...this.#past.slice(1 - UNDO_KEPT), this.now.value];
    this.#future = [];
    this.#show(next);
    return true;
  }

  /** There is one of each member and one treasure, so placing one moves it. */
  paint({ row, column }: Place, sign: string, sameStroke = false): boolean {
    const rows = this.now.value.rows.map((signs) => (findSign(sign)?.limit ? signs.replace(sign, OPEN) : signs));
    return this.change({ rows: rows.with(row, [...(rows[row] ?? '')].with(column, sign).join('')) }, sameStroke);
  }

  resize({ rows, columns }: Size): void {
    const old = this.now.value.rows;
    this.change({
      rows: Array.from({ length: rows }, (_, row) => (old[row] ?? '').padEnd(columns, OPEN).slice(0, columns)),
    });
  }

  clear(): void {
    this.change({ rows: this.now.value.rows.map((signs) => OPEN.repeat(signs.length)), title: '' });
  }

  undo(): void {
    const earlier = this.#past.at(-1);
    if (!earlier) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.now.value]];
    this.#show(earlier);
  }

  redo(): void {
    const later = this.#future.at(-1);
    if (!later) return;
    [this.#past, this.#future] = [[...this.#past, this.now.value], this.#future.slice(0, -1)];
    this.#show(later);
  }

  #show(now: Sketch): void {
    this.now.value = now;
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: 1, now, past: this.#past }));
    } catch {
      if (!this.#warned) notify("This browser's storage is full or forbidden, so export the board before you leave.");
      this.#warned = true;
    }
  }
}
