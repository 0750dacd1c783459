import { MAX_SIDE, type Size } from '../../../games/caves/generate/generator.js';
import { type Place, placesOf } from '../../../games/caves/rules/directions.js';
import { TERRAIN } from '../../../games/caves/rules/terrain.js';
import { type Sketch, type StoredDraft, sameSketch, setAside, storeDraft, storedDraft } from '../../storage/draft.js';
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

function withSign(rows: readonly string[], { row, column }: Place, sign: string): readonly string[] {
  return rows.with(row, [...(rows[row] ?? '')].with(column, sign).join(''));
}

/** There is one of each member, one treasure and two twins, so placing another moves the nearest. */
export function painted(before: readonly string[], places: readonly Place[], sign: string): readonly string[] {
  const most = sign === TERRAIN.twin.sign ? 2 : rules.findSign(sign)?.limit && 1;
  return places.reduce((rows, place) => {
    if (!rows[place.row]?.[place.column]) return rows;
    const distance = ({ row, column }: Place): number => Math.hypot(row - place.row, column - place.column);
    const others = most ? placesOf(rows, sign).sort((a, b) => distance(b) - distance(a)) : [];
    const spare = others.slice((most ?? 1) - 1);
    return withSign(
      spare.reduce((left, other) => withSign(left, other, OPEN), rows),
      place,
      sign,
    );
  }, before);
}

/** The editor's board and its history. Both are stored at every change, and another tab's changes show here. */
export class Draft {
  /** What this tab last stored. Its redo and its run of changes hold only while that is still the draft. */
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

  /** Each size of a run is cut from the board as it was before the run, since typing 15 passes through 1. */
  resize({ rows, columns }: Size, run: symbol): void {
    const old = ((this.#inRun(run) && this.#past.at(-1)) || this.now).rows;
    const cut = (row: number): string => (old[row] ?? '').padEnd(columns, OPEN).slice(0, columns);
    this.change({ rows: Array.from({ length: rows }, (_, row) => cut(row)) }, run);
  }

  clear(): void {
    this.change({ rows: this.now.rows.map((signs) => OPEN.repeat(signs.length)), title: '' });
  }

  /** Puts another board in the editor. Says whether that set one aside. */
  open(now: Sketch): boolean {
    if (sameSketch(now, this.now)) return false;
    const replaced = isEmpty(this.now) ? [] : [this.now];
    this.#store({ now, past: this.#pushed(), earlier: setAside([...replaced, ...this.earlier], now) }, []);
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
    // A board that was drawn with a mod is kept for when the mod is back.
    const { now, earlier = [] } = storedDraft.value ?? {};
    const foreign = [...(now ? [now] : []), ...earlier].filter((sketch) => !isSound(sketch));
    const stored = { ...change, earlier: [...(change.earlier ?? this.earlier), ...foreign] };
    this.#last = { stored, future, run };
    storeDraft(stored);
  }
}
