import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import styles from './setup-form.module.css';

interface SetupFormProps {
  onStart(): void;
  /** Set this to turn Start off while the setup can't be played. */
  blocked?: boolean;
  children: ComponentChildren;
}

export function SetupForm({ onStart, blocked, children }: SetupFormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!blocked) onStart();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <div class={clsx('row', styles.formFoot)}>
        <p class="quiet">An unfinished game stays under Saved games.</p>
        <button type="submit" class="button primary" aria-disabled={blocked || undefined}>
          Start
        </button>
      </div>
    </form>
  );
}
