// A bot that wants to look ahead must not use the real game, because that game's seed decides every roll and every later
// floor. This file builds a descent from an observation. What the observation does not show comes from the bot's seed.

import { CavesGame } from '../../games/caves/rules/game.js';
import { HIDDEN_TELEPORT, TERRAIN } from '../../games/caves/rules/terrain.js';
import { PARTY_SIZE } from '../../games/knights/model/attributes.js';
import { wounded } from '../../games/knights/model/condition.js';
import { cardOf, Fortune } from '../../games/knights/model/fortune.js';
import { healthBonus, hitBonus } from '../../games/knights/model/knight.js';
import { Companion } from '../battle/fighters.js';
import type { TraitBook } from '../battle/trait-book.js';
import type { Edition } from '../edition/edition.js';
import type { FloorPlan } from '../floor/floor.js';
import { FLOOR_RULES, LAIR_SIGNS } from '../floor/terrain.js';
import type { ExpeditionSetup, FighterRecord } from '../model/setup.js';
import type { CompanionView, ExpeditionView, FoeView } from '../model/view.js';
import { tunnelAt } from '../tunnel/passing.js';
import { Descent } from './descent.js';
import { cavesOf } from './outlook.js';

/** Returns a descent that looks like `view`. `drawn` is a new setup from the bot's seed, for the same rung. */
export function imagineDescent(
  drawn: ExpeditionSetup,
  book: TraitBook,
  edition: Edition,
  view: ExpeditionView,
): Descent {
  const knights = knightsOnOffer(view, edition.knights(drawn));
  // A new descent makes its first floor at once. These rules give it the floor that the player sees instead.
  const descent = new Descent(drawn, book, {
    ...edition,
    knights: () => knights,
    lord: () => view.lord,
    deepTrait: (setup) => view.deepTrait ?? edition.deepTrait(setup, view.lord),
    floor: (setup, floor) => (floor > view.floor ? edition.floor(setup, floor) : seenFloor(view, setup, edition)),
    lairs: (setup, floor, ...more) => (floor > view.floor ? edition.lairs(setup, floor, ...more) : calmLairs(view)),
  });
  const { status, choice, chronicle, tunnel, oil, xp } = view;
  const { company } = descent;
  Object.assign(descent, { status, choice, chronicle, number: view.floor });
  Object.assign(company, { oil, xp });
  company.line = view.file.map(
    (knight) => (view.offered && company.offered[knight.id - 1]) || companionOf(knight, view.level, book),
  );
  for (let battle = 0; battle < battlesOn(view); battle++) descent.floor?.rouse();
  if (!view.board) descent.floor = undefined;
  if (tunnel) descent.tunnel = { ...tunnel, game: tunnelAt(tunnel) };
  return descent;
}

/** Later monsters are matched to all the knights on offer. After the muster, `others` replace those left behind. */
function knightsOnOffer({ offered, file, level }: ExpeditionView, others: readonly FighterRecord[]): FighterRecord[] {
  const seen = (offered ?? file).map((knight) => recordOf(knight, level));
  if (offered || seen.length < PARTY_SIZE) return seen;
  const unseen = others.filter((other) => !seen.some(({ name }) => name === other.name));
  return [...seen, ...unseen.slice(0, Math.max(0, others.length - seen.length))];
}

/** Works out a knight's starting stats, by taking away what his level and his fortune card have added. */
function recordOf(knight: CompanionView, level: number): FighterRecord {
  const { name, maxHp, armor, hitModifier, ownDie, fortune, traits } = knight;
  return {
    name,
    maxHp: Math.ceil((10 * (maxHp - (fortune?.hpBonus ?? 0))) / (10 + healthBonus(level, 10))),
    armor: armor - (fortune?.armorBonus ?? 0),
    hitModifier: hitModifier - (fortune?.hitBonus ?? 0) - hitBonus(level),
    damageDie: ownDie,
    trait: traits[0] ?? '',
  };
}

function companionOf(view: CompanionView, level: number, book: TraitBook): Companion {
  const knight = new Companion(view.id, { ...recordOf(view, level), xp: view.xp }, view.traits.map(book.get));
  knight.level = level;
  if (view.fortune) knight.activeFortune = new Fortune(cardOf(view.fortune));
  return wounded(knight, view);
}

function seenFloor(view: ExpeditionView, setup: ExpeditionSetup, edition: Edition): FloorPlan {
  const [shown, usual] = [cavesOf(view), edition.floor(setup, view.board ? view.floor : 1)];
  if (!shown) return usual;
  // The floor has as many teleports as another floor of the same depth.
  const teleports = usual.board.join('').split(HIDDEN_TELEPORT.sign).length - 1;
  const caves = CavesGame.imagine(
    { ...shown, moves: 0, mod: FLOOR_RULES.name },
    { seed: setup.seed, teleports },
    FLOOR_RULES,
  );
  // `board` is used only to count steps at the stair. It has no twins, since a member may hide one of the pair.
  const board = shown.board.map((row) => row.replaceAll(TERRAIN.twin.sign, TERRAIN.open.sign));
  const cards = view.chest.map(cardOf);
  const hoards = LAIR_SIGNS.map((sign) => view.lairs.find((lair) => lair.sign === sign)?.oil ?? 0);
  return { board, trick: view.trick, hoards, seen: { caves, cards } };
}

/**
 * Counts the battles fought on this floor: one for each lair that is gone. With no oil, each step costs health, so the
 * knights can lose as they enter a lair. That lair is gone without a battle, and the count would be wrong. A lost game
 * therefore counts 0, which leaves the monsters' health as the observation shows it.
 */
const battlesOn = ({ status, lairs }: ExpeditionView): number =>
  status === 'lost' ? 0 : LAIR_SIGNS.length - lairs.length;

/** Returns each lair's monsters as they were before the battles on this floor gave them more health. */
function calmLairs(view: ExpeditionView): FoeView[][] {
  const growth = 1 + view.terms.roused * battlesOn(view);
  return LAIR_SIGNS.map((sign) => {
    const monsters = view.lairs.find((lair) => lair.sign === sign)?.monsters ?? [];
    return monsters.map((monster) => ({ ...monster, maxHp: Math.round(monster.maxHp / growth) }));
  });
}
