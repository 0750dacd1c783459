import { useLayoutEffect, useState } from 'preact/hooks';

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
