import type { TraitBook } from '../battle/trait-book.js';
import { memory } from '../model/lists.js';
import { copyOf } from '../model/view.js';

const MOST_KEPT = 100;

/**
 * Returns a version of a slow function that remembers its latest results. The arguments after the book, and the result,
 * must be plain data. Each caller gets its own copy of the result.
 */
export function remembering<Rest extends unknown[], Result extends object>(
  slow: (book: TraitBook, ...rest: Rest) => Result,
): typeof slow {
  const memories = new WeakMap<TraitBook, ReturnType<typeof memory<Result>>>();
  return (book, ...rest) => {
    const remembered = memories.get(book) ?? memory<Result>(MOST_KEPT);
    memories.set(book, remembered);
    return copyOf(remembered(JSON.stringify(rest), () => slow(book, ...rest)));
  };
}
