import type { JSX } from 'preact';
import type { TraitBook } from '../../../expedition/battle/trait-book.js';

/** Each trait's name, with its rule. */
export function Traits({ names, book }: { names: readonly string[]; book: TraitBook }): JSX.Element {
  return (
    <>
      {names.map((name) => (
        <span key={name} class="trait">
          <b>{name}</b> {book.get(name).rule}{' '}
        </span>
      ))}
    </>
  );
}
