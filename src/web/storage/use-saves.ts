import { useLayoutEffect, useState } from 'preact/hooks';
import { changes, listSaves, type SaveList } from './saves.js';

/** The saved games, kept up to date. Nothing until they are first read. */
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
