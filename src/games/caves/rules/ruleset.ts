import { checkOptions } from '../../../core/arguments.js';
import { nameOfMod } from '../../../mod-support/identity.js';
import { DIRECTIONS } from './directions.js';
import { type CavesMod, teamOf, terrainOf } from './mod.js';
import type { CavesMove } from './moves.js';
import type { Letter, TeamPlace } from './team.js';
import { type BuiltInKind, type CaveKind, type Sign, TERRAIN, type Terrain } from './terrain.js';

const ofMods = new WeakMap<CavesMod, Ruleset>();

/**
 * The terrain and the team that a game is played with: the usual ones, and whatever its mod adds. Board files, links,
 * wording and pictures all look signs up here. It may be passed wherever a mod is taken.
 */
export class Ruleset implements CavesMod {
  /** The mod's name, if there is a mod. */
  readonly name: string | undefined;
  readonly fingerprint: string | undefined;
  readonly boards: string | undefined;
  readonly terrain: Readonly<Record<CaveKind, Terrain>>;
  /** In the order of choosing. */
  readonly team: readonly TeamPlace[];
  readonly letters: readonly Letter[];
  readonly moves: readonly CavesMove[];
  /** Every sign of a board file: the ground, then the team, then what a board has one of. */
  readonly signs: readonly Sign[];
  readonly #signs: ReadonlyMap<string | undefined, Sign>;
  readonly #kinds: ReadonlyMap<string | undefined, CaveKind>;

  /** `replaced` is for a game that has its own kind of a built-in terrain. */
  constructor(mod?: CavesMod, replaced?: Partial<Record<BuiltInKind, Terrain>>) {
    this.name = mod && nameOfMod(mod);
    this.fingerprint = mod?.fingerprint;
    this.boards = mod?.boards;
    this.team = Object.values(teamOf(mod ?? {}));
    this.letters = this.team.map(({ sign }) => sign);
    this.terrain = { ...terrainOf(mod ?? {}, this.letters), ...replaced };
    this.moves = this.letters.flatMap((letter) => DIRECTIONS.map((direction): CavesMove => `${letter}${direction}`));

    const withHidden = (terrain: Terrain): Sign[] => (terrain.hidden ? [terrain.hidden, terrain] : [terrain]);
    const terrains = Object.values(this.terrain);
    this.signs = [
      ...terrains.filter(({ limit }) => !limit).flatMap(withHidden),
      ...this.team,
      ...terrains.filter(({ limit }) => limit),
    ];
    this.#signs = new Map(this.signs.map((each) => [each.sign, each]));
    this.#kinds = new Map(
      Object.entries(this.terrain).flatMap(([kind, terrain]) => withHidden(terrain).map(({ sign }) => [sign, kind])),
    );
  }

  /** Throws `ModError` for a mod that can't be used. */
  static of(mod: CavesMod | undefined): Ruleset {
    if (mod instanceof Ruleset) return mod;
    // `texts.map(parseBoards)` passes an index in the mod's place.
    if (mod === undefined || typeof mod === 'number') return STANDARD;
    checkOptions(mod, '{ cast: { A: Leaper } }');
    const rules = ofMods.get(mod) ?? new Ruleset(mod);
    ofMods.set(mod, rules);
    return rules;
  }

  findSign(sign: string | undefined): Sign | undefined {
    return this.#signs.get(sign);
  }

  nameOf(sign: string): string {
    return this.findSign(sign)?.name ?? sign;
  }

  isLetter(sign: string): boolean {
    return this.letters.includes(sign);
  }

  /** The kind of cave that a sign of a board file stands for. Members stand in open caves. */
  kindOf(sign: string | undefined): CaveKind {
    return this.#kinds.get(sign) ?? 'open';
  }

  terrainOf(sign: string | undefined): Terrain {
    return this.terrain[this.kindOf(sign)] ?? TERRAIN.open;
  }
}

/** Caves with no mod. */
export const STANDARD: Ruleset = new Ruleset();
