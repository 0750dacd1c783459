import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Calls `load` whenever one of the `inputs` changes, and returns its latest result. At first that is undefined. */
export function useLoaded<T>(load: () => Promise<T> | undefined, inputs: readonly unknown[]): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  useLayoutEffect(() => {
    let current = true;
    void load()?.then((result) => current && setLoaded(result));
    return () => {
      current = false;
    };
  }, inputs);
  return loaded;
}

/**
 * Calls `make` whenever one of the `inputs` changes, but only after the browser has painted that change. Until then it
 * returns the earlier result. Use it for a slow detail that must not delay a move.
 */
export function useAfterPaint<T>(make: () => T, inputs: readonly unknown[]): T {
  const [made, setMade] = useState(make);
  useEffect(() => setMade(make), inputs);
  return made;
}

/** Listens on the window while the component is on screen. With `capture`, the listener runs before any element's. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, listen, capture);
    return () => removeEventListener(type, listen, capture);
  }, [type, capture]);
}
