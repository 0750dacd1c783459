import { SIDES } from '../../../games/knights/model/attributes.js';
import type { FortuneView } from '../../../games/knights/model/fortune.js';
import type { IconName } from '../../art/icon.js';
import { byChance, byWords } from '../figures/guess.js';

export type CardEmblem = IconName | 'whetstone';

const EMBLEMS: readonly (readonly [RegExp, CardEmblem])[] = [
  [/broken|shatter|blunt/, 'shattered-sword'],
  [/breakfast|feast|meal|supper|bread/, 'hot-meal'],
  [/\bbear/, 'bear-head'],
  [/\bwind|breath|haste/, 'whirlwind'],
  [/\bmail|armou?r/, 'breastplate'],
  [/shield|defen[cs]e/, 'templar-shield'],
  [/medal|honou?r|amulet/, 'medal'],
  [/whet|grind|sharp/, 'whetstone'],
  [/forge|smith|anvil/, 'anvil-impact'],
  [/stone|wall\b|persever/, 'stone-wall'],
  [/\bowl|\beye|sight/, 'owl'],
  [/lantern|lamp|torch/, 'old-lantern'],
  [/blade|sword/, 'relic-blade'],
  [/maul|hammer/, 'thor-hammer'],
  [/dagger|knife|knives/, 'daggers'],
  [/fury|\brage|wrath/, 'enrage'],
  [/\baxe/, 'battle-axe'],
  [/letter|\blove/, 'love-letter'],
  [/\bmap\b/, 'treasure-map'],
  [/queen|\bking|crown|nobility|noble/, 'queen-crown'],
  [/oath|blood|sacrifice/, 'cut-palm'],
  [/foot|boot|march/, 'boots'],
  [/fever|poison|plague|sick/, 'poison-bottle'],
  [/buckle|belt|\brust/, 'belt-buckles'],
  [/sleep|\bnight|weary/, 'night-sleep'],
  [/raven|omen\b|curse/, 'raven'],
  [/justice|\blaw|account/, 'scales'],
  [/valou?r|brave|\blion/, 'lion'],
  [/courage|banner/, 'knight-banner'],
  [/loyal|friend|faithful/, 'shaking-hands'],
  [/faith|holy|bless|grail/, 'holy-grail'],
  [/wisdom|wise|lore\b|book/, 'open-book'],
  [/largesse|gener|gold|coin/, 'two-coins'],
  [/charity|mercy|peace/, 'dove'],
  [/kindness|\brose/, 'rose'],
  [/humility|hope|candle/, 'candle-light'],
  [/excellen|glory|victor/, 'laurels'],
  [/luck/, 'horseshoe'],
];

/** A fortune card whose name matches nothing in EMBLEMS gets a picture from here, by its suit (its main bonus). */
const SUITS = {
  ill: ['raven', 'poison-bottle', 'broken-bone', 'hourglass'],
  health: ['health-potion', 'shiny-apple', 'hot-meal', 'rose', 'holy-grail'],
  armor: ['breastplate', 'templar-shield', 'knight-banner', 'stone-wall', 'ring'],
  hit: ['archery-target', 'bow-arrow', 'feather', 'owl', 'horseshoe'],
  weapon: ['spiked-mace', 'crossed-swords', 'battle-axe', 'relic-blade', 'thor-hammer'],
} as const;
export type Suit = keyof typeof SUITS;

/** Returns the name of a card's greatest bonus, or 'ill' if it has none. Five health count as one armor or one hit. */
export function suitOf({ hpBonus, armorBonus, hitBonus, damageDie }: FortuneView): Suit {
  const gifts: [Suit, number][] = [
    ['ill', 0],
    ['health', hpBonus / 5],
    ['armor', armorBonus],
    ['hit', hitBonus],
    ['weapon', damageDie ? SIDES[damageDie] - 8 : 0],
  ];
  return gifts.reduce((best, gift) => (gift[1] > best[1] ? gift : best))[0];
}

export function emblemOf(fortune: FortuneView): CardEmblem {
  return byWords(fortune.name, EMBLEMS) ?? byChance<IconName>(fortune.name, SUITS[suitOf(fortune)]);
}
