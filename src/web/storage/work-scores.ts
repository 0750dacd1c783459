// The latest score of each Workshop assignment is stored apart from the work, so a page can show it without a check.
import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { parseJSON } from '../../core/save.js';
import { whole } from '../../core/schema.js';
import { readLocal, writeLocal } from '../ui/local.js';

const KEY = 'underhall/work-scores';

export interface WorkScore {
  readonly score: number;
  readonly outOf: number;
}

type WorkScores = Readonly<Record<string, WorkScore>>;

const schema = v.fallback(v.record(v.string(), v.object({ score: whole(0), outOf: whole(0) })), {});
const read = (): WorkScores => v.parse(schema, parseJSON(readLocal(KEY) ?? ''));

/** Maps an assignment's name to its latest score. An assignment that was never checked has no entry. */
export const workScores: Signal<WorkScores> = signal(read());

addEventListener('storage', ({ key }) => {
  if (key === KEY) workScores.value = read();
});

export function storeWorkScore(assignment: string, { score, outOf }: WorkScore): void {
  workScores.value = { ...workScores.peek(), [assignment]: { score, outOf } };
  writeLocal(KEY, JSON.stringify(workScores.peek()));
}
