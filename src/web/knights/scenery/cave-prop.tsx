import type { ComponentChildren, JSX } from 'preact';

/** A thing in the cave, drawn as the figures are. */
export function CaveProp({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg class={`cave-prop ${name}`} viewBox="0 0 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}
