import { useLayoutEffect } from 'preact/hooks';
import { go, hashOf } from './router.js';

/** The page that opens each type of dropped file. The app goes there if the page on screen can't open the file. */
const PAGES = { boards: 'caves/levels', csv: 'knights', work: 'workshop' } as const;

type FileKind = keyof typeof PAGES;
type OnDrop = (files: readonly File[]) => void;

const openers = new Map<FileKind, OnDrop>();
/** Files wait here while their page is loading. */
const waiting = new Map<FileKind, readonly File[]>();

/** While the calling component is on screen, `onDrop` receives the dropped files of the given type. */
export function useFileDrop(kind: FileKind, onDrop: OnDrop): void {
  useLayoutEffect(() => {
    const files = waiting.get(kind);
    waiting.delete(kind);
    openers.set(kind, onDrop);
    if (files) onDrop(files);
    return () => void openers.delete(kind);
  }, []);
}

export function pageOpens(kind: FileKind): boolean {
  return openers.has(kind);
}

/** Gives the files to the page on screen, or else goes to the page that opens them. */
export function handToPage(kind: FileKind, files: readonly File[]): void {
  const open = openers.get(kind);
  if (open) open(files);
  else takeToPage(kind, files, PAGES[kind]);
}

/** Goes to another page, which gets the files when it has loaded. */
export function takeToPage(kind: FileKind, files: readonly File[], page: string): void {
  waiting.set(kind, files);
  go(hashOf(page));
}
