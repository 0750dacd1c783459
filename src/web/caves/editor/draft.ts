import { MAX_SIDE, type Size } from '../../../games/caves/generate/generator.js';
import { type Place, placesOf } from '../../../games/caves/rules/directions.js';
import { TERRAIN } from '../../../games/caves/rules/terrain.js';
import {
  otherSketches,
  type Sketch,
  type StoredDraft,
  sameSketch,
  storeDraft,
  storedDraft,
} from '../../storage/draft.js';
import { rules } from '../board/rules.js';

const UNDO_KEPT = 100;

const OPEN = TERRAIN.open.sign;
const BLANK: Sketch = { rows: Array(6).fill(OPEN.repeat(6)), title: '' };

function isSound({ rows }: Sketch): boolean {
  const width = rows[0]?.length ?? 0;
  const fits = width > 0 && Math.max(width, rows.length) <= MAX_SIDE;
  return fits && rows.every((row) => row.length === width && [...row].every((sign) => rules.findSign(sign)));
}

const isEmpty = ({ rows, title }: Sketch): boolean => !title && rows.join('').replaceAll(OPEN, '') === '';

/** Writes the character `sign` into some caves. If the board allows no more of them, the nearest one is moved. */
export function painted(before: readonly string[], places: readonly Place[], sign: string): readonly string[] {
  const most = sign === TERRAIN.twin.sign ? 2 : rules.findSign(sign)?.limit && 1;
  const rows = [...before];
  const put = ({ row, column }: Place, newSign: string): void => {
    rows[row] = [...(rows[row] ?? '')].with(column, newSign).join('');
  };
  for (const place of places.filter(({ row, column }) => rows[row]?.[column])) {
    const distance = ({ row, column }: Place): number => Math.hypot(row - place.row, column - place.column);
    const farthestFirst = most ? placesOf(rows, sign).sort((a, b) => distance(b) - distance(a)) : [];
    for (const spare of farthestFirst.slice((most ?? 1) - 1)) put(spare, OPEN);
    put(place, sign);
  }
  return rows;
}

/** A draft is the editor's board with its undo history. Each change is stored, so all tabs show the same draft. */
export class Draft {
  /** This is the last change that this tab made. If another tab changes the draft, there is nothing to redo here. */
  #last: { stored: StoredDraft; future: readonly Sketch[]; run: symbol | undefined } | undefined;

  get now(): Sketch {
    const now = storedDraft.value?.now;
    return now && isSound(now) ? now : BLANK;
  }

  get earlier(): readonly Sketch[] {
    return storedDraft.value?.earlier.filter(isSound) ?? [];
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get #past(): readonly Sketch[] {
    return storedDraft.value?.past ?? [];
  }

  get #future(): readonly Sketch[] {
    return this.#last && this.#last.stored === storedDraft.value ? this.#last.future : [];
  }

  /** Changes that follow each other with the same `run`, such as the letters of a title, are undone together. */
  change(change: Partial<Sketch>, run?: symbol): void {
    const now = { ...this.now, ...change };
    if (!sameSketch(now, this.now)) this.#store({ now, past: this.#inRun(run) ? this.#past : this.#pushed() }, [], run);
  }

  paint(places: readonly Place[], sign: string): void {
    this.change({ rows: painted(this.now.rows, places, sign) });
  }

  /** Resizes from the board before this `run` of changes, so that the 1 of a typed 15 does not erase the board. */
  resize({ rows, columns }: Size, run: symbol): void {
    const old = ((this.#inRun(run) && this.#past.at(-1)) || this.now).rows;
    const cut = (row: number): string => (old[row] ?? '').padEnd(columns, OPEN).slice(0, columns);
    this.change({ rows: Array.from({ length: rows }, (_, row) => cut(row)) }, run);
  }

  clear(): void {
    this.change({ rows: this.now.rows.map((signs) => OPEN.repeat(signs.length)), title: '' });
  }

  /** Puts another board in the editor. Returns true if the replaced board was added to the `earlier` list. */
  open(now: Sketch): boolean {
    if (sameSketch(now, this.now)) return false;
    const replaced = isEmpty(this.now) ? [] : [this.now];
    this.#store({ now, past: this.#pushed(), earlier: otherSketches([...replaced, ...this.earlier], now) }, []);
    return replaced.length > 0;
  }

  undo(): void {
    const now = this.#past.at(-1);
    if (now) this.#store({ now, past: this.#past.slice(0, -1) }, [...this.#future, this.now]);
  }

  redo(): void {
    const now = this.#future.at(-1);
    if (now) this.#store({ now, past: this.#pushed() }, this.#future.slice(0, -1));
  }

  #inRun(run: symbol | undefined): boolean {
    return run !== undefined && run === this.#last?.run && this.#last.stored === storedDraft.value;
  }

  #pushed(): Sketch[] {
    return [...this.#past.slice(1 - UNDO_KEPT), this.now];
  }

  #store(change: Omit<StoredDraft, 'earlier'> & Partial<StoredDraft>, future: readonly Sketch[], run?: symbol): void {
    // A board that uses a mod's characters can't be shown without that mod. It is kept in `earlier` for later.
    const { now, earlier = [] } = storedDraft.value ?? {};
    const foreign = [...(now ? [now] : []), ...earlier].filter((sketch) => !isSound(sketch));
    const stored = { ...change, earlier: [...(change.earlier ?? this.earlier), ...foreign] };
    this.#last = { stored, future, run };
    storeDraft(stored);
  }
}
