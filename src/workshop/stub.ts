// A stub is the `throw` that the starter has in place of a body.

import { splitLines } from '../core/text/format.js';
import type { CodePlace, Files } from './files.js';

export interface Stub {
  readonly code: string;
  /** The student has written code of his own beside the stub. */
  readonly isLeftOver: boolean;
}

/** Returns the stub that a line holds, if it holds one. `starter` is the starter's text of the same file. */
export function stubIn(line: string, starter = ''): string | undefined {
  return starter.match(/throw new Error\(.*\);/g)?.find((code) => line.includes(code));
}

export function stubAt({ file, line }: CodePlace, files: Files, starter: Files): Stub | undefined {
  const lines = splitLines(files[file] ?? '');
  const code = stubIn(lines[line - 1] ?? '', starter[file]);
  if (!code) return undefined;
  const [left = '', right = ''] = lines[line - 1]?.split(code) ?? [];
  const codeOf = (parts: string[]): string[] => parts.map((part) => part.split('//')[0]?.trim() ?? '').filter(Boolean);
  // The starter itself may call `super` before a stub.
  const before = codeOf([...lines.slice(0, line - 1), left]).findLast((part) => !part.startsWith('super('));
  const [after] = codeOf([right, ...lines.slice(line)]);
  return { code, isLeftOver: !(before?.endsWith('{') && after?.startsWith('}')) };
}
