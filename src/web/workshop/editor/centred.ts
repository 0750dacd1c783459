/** Scrolls a row so that one item is in its middle, and again when the row's size changes. Returns a function that stops. */
export function keepCentred(item: HTMLElement): () => void {
  const row = item.parentElement as HTMLElement;
  const observer = new ResizeObserver(() =>
    row.scrollTo(item.offsetLeft - (row.clientWidth - item.offsetWidth) / 2, 0),
  );
  observer.observe(row);
  return () => observer.disconnect();
}
