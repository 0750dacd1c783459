// This file does not use the packages wrap-ansi and cli-truncate, because they would add about 70 ms to every start.
// Even this small package takes 2 ms to load, so a puzzle's line mode does not import this file.
import stringWidth from 'fast-string-width';

/** Returns a text's width in a terminal. Colour codes take no columns, and Chinese characters and emoji take two. */
export function widthOf(text: string): number {
  return stringWidth(text);
}

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Shortens plain text that is wider than `width`, and ends it with "...". No character is cut in half. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (widthOf(kept + segment) > width - 3) break;
    kept += segment;
  }
  return `${kept}...`;
}

/** Lays out rows of cells as a table. `align` has one letter for each column: `l` for left, or `r` for right. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const sizes = rows.map((row) => row.map(widthOf));
  const widths = [...align].map((_, column) => sizes.reduce((most, row) => Math.max(most, row[column] ?? 0), 0));
  return rows.map((row, index) =>
    row
      .map((cell, column) => {
        const gap = ' '.repeat((widths[column] ?? 0) - (sizes[index]?.[column] ?? 0));
        return align[column] === 'r' ? gap + cell : cell + gap;
      })
      .join('  ')
      .trimEnd(),
  );
}

export function sideBySide(blocks: readonly (readonly string[])[]): string[] {
  const height = Math.max(...blocks.map((block) => block.length));
  const rows = Array.from({ length: height }, (_, line) => blocks.map((block) => block[line] ?? ''));
  return table(rows, 'l'.repeat(blocks.length));
}

/** Breaks plain text into lines at spaces. A word that is longer than `width` gets a line of its own. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
