import type { ComponentChildren, JSX } from 'preact';

/** The form of a new game. `blocked` turns Start off while the setup can't be played. */
export function SetupForm({
  onStart,
  blocked,
  children,
}: {
  onStart(): void;
  blocked?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!blocked) onStart();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <div class="row ends form-foot">
        <p class="quiet">An unfinished game stays under Saved games.</p>
        <button type="submit" class="button primary" aria-disabled={blocked || undefined}>
          Start
        </button>
      </div>
    </form>
  );
}
