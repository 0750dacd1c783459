import type { CompanionView } from '../model/view.js';

/** Returns a knight's first name, or the whole name if the first word is like "Sir" or another knight shares it. */
export function callOf(knight: CompanionView | undefined, others: readonly CompanionView[]): string {
  const first = ({ name }: CompanionView): string => name.split(' ')[0] ?? name;
  if (!knight) return '';
  const isOwn =
    !/^(the|sir|lady|dame)$/i.test(first(knight)) && others.filter((each) => first(each) === first(knight)).length <= 1;
  return isOwn ? first(knight) : knight.name;
}
