import { useLayoutEffect, useState } from 'preact/hooks';
import { changes, listSaves, type SaveList } from './saves.js';

/** Returns the saved games, and keeps them up to date. It returns undefined until they have been read. */
export function useSaves(): SaveList | undefined {
  const [list, setList] = useState<SaveList>();
  useLayoutEffect(() => {
    let current = true;
    void listSaves().then((read) => current && setList(read));
    return () => {
      current = false;
    };
  }, [changes.value]);
  return list;
}
