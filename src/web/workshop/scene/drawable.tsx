import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';

/**
 * The games' art was made for positions that the real rules allow. If it fails on a student's position, this keeps the
 * rest of the page alive. It tries again when `of` changes.
 */
export function Drawable({ of, children }: { of: unknown; children: ComponentChildren }): ComponentChildren {
  const [error, tryAgain] = useErrorBoundary();
  useLayoutEffect(tryAgain, [of]);
  return error ? <p class="quiet">Your classes made a position that can’t be drawn.</p> : children;
}
