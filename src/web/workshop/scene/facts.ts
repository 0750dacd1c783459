import { capitalize } from '../../../core/text/format.js';
import type { Place } from '../../../games/caves/rules/directions.js';
import type { BattlePicture, CavesPicture, Scene, TunnelPicture } from '../../../workshop/scene.js';

export type Picture = Scene[number]['should'];

/** This maps each thing in a picture, such as a cave or a fighter, to words that say how that thing is. */
export type Facts = ReadonlyMap<string, readonly string[]>;

const KINDS: Readonly<Record<string, string>> = { '#': 'blocked', O: 'a pit', '*': 'a teleport', $: 'the treasure' };
const MEMBERS: Readonly<Record<string, string>> = { A: 'Adventurer', M: 'Miner', F: 'Filler' };

/** The assignment counts rows and columns from 0, so this name does too. */
export function caveName({ row, column }: Place): string {
  return `row ${row}, column ${column}`;
}

/** Gives each fighter a name that no other fighter has. */
export function fighterNames({ knights, monsters }: BattlePicture): string[] {
  const names = [...knights, ...monsters].map(({ name }) => name);
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} ${earlier + 1}` : name;
  });
}

function cavesFacts({ terrain, team, occupied, marked }: CavesPicture): Facts {
  const facts = new Map<string, string[]>();
  for (const { letter, at } of team) facts.set(MEMBERS[letter] ?? letter, [at ? `in ${caveName(at)}` : 'lost']);
  const [isOccupied, isMarked] = [new Set(occupied.map(caveName)), new Set(marked.map(caveName))];
  for (const [row, signs] of terrain.entries()) {
    for (const [column, sign] of [...signs].entries()) {
      const name = caveName({ row, column });
      const states = [isOccupied.has(name) ? 'occupied' : 'vacant', isMarked.has(name) ? 'marked' : 'unmarked'];
      facts.set(name, [KINDS[sign] ?? 'open', ...states]);
    }
  }
  return facts;
}

function tunnelFacts({ queue, side, cave, moves, solved }: TunnelPicture): Facts {
  const facts = { queue: `"${queue}"`, side, cave: `"${cave}"`, moves, solved };
  return new Map(Object.entries(facts).map(([name, value]) => [name, [String(value)]]));
}

function battleFacts(picture: BattlePicture): Facts {
  const names = fighterNames(picture);
  return new Map(
    [...picture.knights, ...picture.monsters].map(({ hp, maxHP, xp }, index) => [
      names[index] ?? '',
      [`health ${hp}/${maxHP}`, ...(xp === undefined ? [] : [`${xp} XP`])],
    ]),
  );
}

export function factsOf(picture: Picture): Facts {
  if (picture.game === 'caves') return cavesFacts(picture);
  return picture.game === 'tunnel' ? tunnelFacts(picture) : battleFacts(picture);
}

/** Returns those facts of `own` that `other` does not have. A thing that only `other` has is called absent. */
export function differing(own: Facts, other: Facts): Facts {
  const facts = new Map<string, readonly string[]>();
  for (const name of new Set([...own.keys(), ...other.keys()])) {
    if (String(own.get(name)) === String(other.get(name))) continue;
    facts.set(name, own.get(name)?.filter((words) => !other.get(name)?.includes(words)) ?? ['absent']);
  }
  return facts;
}

export function sentencesOf(facts: Facts): string[] {
  return Array.from(facts, ([name, words]) => `${capitalize(name)}: ${words.join(', ')}.`);
}
