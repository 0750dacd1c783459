import { checkOptions } from '../../../core/arguments.js';
import { nameOfMod } from '../../../mod-support/identity.js';
import type { BuiltInKind, CaveKind } from './cave.js';
import { DIRECTIONS, type Place, placeName } from './directions.js';
import { type CavesMod, teamOf, terrainsOf } from './mod.js';
import { type CavesMove, moveOf } from './moves.js';
import type { Letter, TeamPlace } from './team.js';
import { HIDDEN_TELEPORT, type Sign, TERRAIN, type Terrain } from './terrain.js';

const rulesOfMods = new WeakMap<CavesMod, Ruleset>();

/**
 * A ruleset holds the terrain and the team of one game, including what its mod adds. Other code asks the ruleset what a
 * board character (a "sign") means. Any function that accepts a mod also accepts a ruleset.
 */
export class Ruleset implements CavesMod {
  /** The name of the mod, or `undefined` if the game has no mod. */
  readonly name: string | undefined;
  readonly fingerprint: string | undefined;
  readonly boards: string | undefined;
  readonly terrain: Readonly<Record<CaveKind, Terrain>>;
  readonly team: readonly TeamPlace[];
  readonly letters: readonly Letter[];
  readonly moves: readonly CavesMove[];
  /** All the characters that a board file may use: first the terrain, then the team, and last the treasure. */
  readonly signs: readonly Sign[];
  readonly signsByKind: Readonly<Record<string, string>>;
  /** The player sees this number on the top row and on the left column. */
  readonly firstNumber: number = 1;
  readonly #signs: ReadonlyMap<string | undefined, Sign>;
  readonly #kinds = new Map<string | undefined, CaveKind>([[HIDDEN_TELEPORT.sign, 'teleport']]);

  /** `replaced` gives substitutes for built-in terrains. The Expedition uses it to make the treasure a stair. */
  constructor(mod?: CavesMod, replaced?: Partial<Record<BuiltInKind, Terrain>>) {
    this.name = mod && nameOfMod(mod);
    this.fingerprint = mod?.fingerprint;
    this.boards = mod?.boards;
    this.team = teamOf(mod ?? {});
    this.letters = this.team.map(({ sign }) => sign);
    this.terrain = { ...terrainsOf(mod ?? {}, this.letters), ...replaced };
    this.moves = this.letters.flatMap((letter) => DIRECTIONS.map((direction) => moveOf(letter, direction)));

    const terrains = Object.values(this.terrain).flatMap((each) =>
      each === TERRAIN.teleport ? [HIDDEN_TELEPORT, each] : each,
    );
    this.signs = [...terrains.filter(({ limit }) => !limit), ...this.team, ...terrains.filter(({ limit }) => limit)];
    this.signsByKind = Object.fromEntries(Object.entries(this.terrain).map(([kind, { sign }]) => [kind, sign]));
    this.#signs = new Map(this.signs.map((each) => [each.sign, each]));
    for (const [kind, sign] of Object.entries(this.signsByKind)) this.#kinds.set(sign, kind);
  }

  /** Returns the ruleset for a mod, or the standard one if there is no mod. Throws `ModError` for an invalid mod. */
  static of(mod: CavesMod | undefined): Ruleset {
    if (mod instanceof Ruleset) return mod;
    // A call such as `texts.map(parseBoards)` passes an index as `mod`, so a number also means "no mod".
    if (mod === undefined || typeof mod === 'number') return STANDARD;
    checkOptions(mod, '{ cast: { A: Leaper } }');
    const rules = rulesOfMods.get(mod) ?? new Ruleset(mod);
    rulesOfMods.set(mod, rules);
    return rules;
  }

  findSign(sign: string | undefined): Sign | undefined {
    return this.#signs.get(sign);
  }

  nameOf(sign: string): string {
    return this.findSign(sign)?.name ?? sign;
  }

  /** Returns the words for a member inside a sentence, such as "the Miner". */
  mention(letter: string, name: string = this.nameOf(letter)): string {
    return `the ${name}`;
  }

  placeName(place: Place): string {
    return placeName(place, this.firstNumber);
  }

  isLetter(sign: string): boolean {
    return this.letters.includes(sign);
  }

  /** Returns the kind of cave that a board character means. The cave under a member's letter is open. */
  kindOf(sign: string | undefined): CaveKind {
    return this.#kinds.get(sign) ?? 'open';
  }

  terrainOf(sign: string | undefined): Terrain {
    return this.terrain[this.kindOf(sign)] ?? TERRAIN.open;
  }
}

export const STANDARD: Ruleset = new Ruleset();
