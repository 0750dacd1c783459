// A page starts with only the code that the first move needs. The rest is fetched later, with `import()`.
import { signal } from '@preact/signals';
import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { InputError } from '../../core/errors.js';
import { Problems } from './fault.js';
import { route } from './router.js';

const NOT_LOADED = "A part of Underhall didn't load. Check your connection, then reload this page. Your game is kept.";

/** Waits for code that is being fetched. Throws `InputError` if the code does not arrive. */
export function arrival<Code>(fetching: Promise<Code>): Promise<Code> {
  return fetching.catch(() => Promise.reject(new InputError(NOT_LOADED)));
}

/**
 * Waits for code that is being fetched. If the player opens another screen in the meantime, it returns `undefined`, so
 * that the caller does not act on the wrong screen. Throws `InputError` if the code does not arrive.
 */
export async function arrivalHere<Code>(fetching: Promise<Code>): Promise<Code | undefined> {
  const { visit } = route.peek();
  const code = await arrival(fetching);
  return route.peek().visit === visit ? code : undefined;
}

const NotLoaded = (): JSX.Element => <Problems problems={[NOT_LOADED]} />;

/**
 * Makes a component whose code is fetched at the player's first key press or tap, so it is usually ready before it is
 * shown. The component draws nothing while it waits, and a message if the code does not arrive. Its `ready`
 * method fetches the code now.
 */
export function late<Component extends (props: never) => ComponentChildren>(
  load: () => Promise<Component>,
): Component & { ready(): Promise<void> } {
  const loaded = signal<FunctionComponent>();
  const fetchCode = async (): Promise<void> => {
    loaded.value = (await load().catch(() => NotLoaded)) as FunctionComponent;
  };
  let fetching: Promise<void> | undefined;
  const ready = (): Promise<void> => (fetching ??= fetchCode());
  for (const input of ['pointerdown', 'keydown']) addEventListener(input, ready, { capture: true, once: true });

  const StandIn = (props: object): ComponentChildren => {
    void ready();
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
  return Object.assign(StandIn as unknown as Component, { ready });
}
