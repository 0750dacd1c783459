import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './buttons.js';

/** An input that comes sooner than this after the screen has changed was meant for the screen before. */
export const REACTION_MS = 600;

/**
 * Use this for a button that may appear under a finger which is already on its way down. It ignores taps and clicks
 * until the player has had time to see it. A key presses it at once.
 */
export function FreshButton(props: Omit<ComponentProps<typeof Button>, 'off'>): JSX.Element {
  const [seen, setSeen] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSeen(true), REACTION_MS);
    return () => clearTimeout(timer);
  }, []);
  return <Button {...props} off={!seen && 'to-pointers'} />;
}
