import { type Attributes, type GameRecords, hittingFaces } from '../model/attributes.js';
import { firstFew } from './table.js';

/** Names each knight that no monster can hit, and each monster that no knight can hit even with the best fortune. */
export function findUnhittable({ knights, monsters, fortunes }: GameRecords): string[] {
  const bestHit = (side: readonly Attributes[]): number =>
    side.reduce((best, { hitModifier }) => Math.max(best, hitModifier), -Infinity);
  const [monsterHit, knightHit] = [bestHit(monsters), bestHit(knights) + bestHit(fortunes)];
  const safeKnights = knights.filter(({ armor }) => hittingFaces(monsterHit, armor) === 0);
  const safeMonsters = monsters.filter(({ armor }) => hittingFaces(knightHit, armor) === 0);
  return firstFew(
    [
      ...safeKnights.map(({ name, armor }) => `No monster can hit ${name}, whose armor is ${armor}.`),
      ...safeMonsters.map(({ name, armor }) => `No knight can hit ${name}, whose armor is ${armor}.`),
    ],
    'more warning',
  );
}
