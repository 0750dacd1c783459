// `normalize` can separate the accent from a letter like é, but not simplify these characters. So they are listed here.
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ς: 'σ',
  '’': "'",
};

/** Returns a name without its capitals, accents and extra spaces, so that two names can be compared. */
export function fold(name: string): string {
  return name
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđıßæœς’]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();
}

/** Finds a knight by id, or else by exact name, or else the first whose name contains the text. */
export function findByName<T extends { readonly id: number; readonly name: string }>(
  knights: readonly T[],
  text: string,
): T | undefined {
  const wanted = fold(text);
  if (wanted === '') return undefined;
  return (
    (/^\d+$/.test(wanted) ? knights.find(({ id }) => id === Number(wanted)) : undefined) ??
    knights.find(({ name }) => fold(name) === wanted) ??
    knights.find(({ name }) => fold(name).includes(wanted))
  );
}
