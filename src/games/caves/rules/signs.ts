import { TEAM } from './team.js';
import { type Sign, TERRAIN } from './terrain.js';

const terrains = Object.values(TERRAIN);

/** Every sign of a board file: the ground, then the team, then what a board has one of. */
export const SIGNS: readonly Sign[] = [
  ...terrains
    .filter(({ limit }) => !limit)
    .flatMap((terrain) => (terrain.hidden ? [terrain.hidden, terrain] : terrain)),
  ...Object.values(TEAM),
  ...terrains.filter(({ limit }) => limit),
];

const BY_CHARACTER: ReadonlyMap<string | undefined, Sign> = new Map(SIGNS.map((each) => [each.sign, each]));

export function findSign(character: string | undefined): Sign | undefined {
  return BY_CHARACTER.get(character);
}
