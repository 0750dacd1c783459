import type { Problem } from '../core/errors.js';
import { splitLines } from '../core/text/format.js';

const CURLY_QUOTE = /[‘’“”]/;

/** Explains an error that a parser threw while it read `text`. */
export function syntaxProblem({ message, loc }: Error & { loc?: { line: number } }, text: string): Problem {
  const line = loc?.line ?? 0;
  // Remove strings and comments before looking for curly quotes, because a curly quote is harmless inside them.
  const bare = splitLines(text)[line - 1]?.replace(/(['"`]).*?\1|\/\/.*/g, '') ?? '';
  const [curly] = CURLY_QUOTE.exec(bare) ?? [];
  if (curly)
    return { line, text: `${curly} is a curly quote, which word processors put in. Type a straight one: ' or ".` };
  return { line, text: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}` };
}
