// A bookmark is the file and the line at which the student last worked. The page opens there again.
import type { Assignment } from '../../../workshop/assignment.js';
import type { CodePlace } from '../../../workshop/files.js';
import { readLocal, writeLocal } from '../../ui/local.js';

const keyOf = ({ name }: Assignment): string => `underhall/workshop-place/${name}`;

export function readBookmark(assignment: Assignment): CodePlace {
  const [, line = 0, file = ''] = /^(\d+) (.+)$/.exec(readLocal(keyOf(assignment)) ?? '') ?? [];
  return { file, line: Number(line) };
}

export function writeBookmark(assignment: Assignment, { file, line }: CodePlace): void {
  writeLocal(keyOf(assignment), `${line} ${file}`);
}
