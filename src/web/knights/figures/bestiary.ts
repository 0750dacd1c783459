import type { MobView } from '../../../games/knights/model/mob.js';
import { byChance, byWords } from './guess.js';
import type { Bearing, Body } from './kit/body.js';
import { basilisk } from './monsters/basilisk.js';
import { bat } from './monsters/bat.js';
import { beetle } from './monsters/beetle.js';
import { dragon } from './monsters/dragon.js';
import { eye } from './monsters/eye.js';
import { fiend } from './monsters/fiend.js';
import { goblin } from './monsters/goblin.js';
import { golem } from './monsters/golem.js';
import { hound } from './monsters/hound.js';
import { lizard } from './monsters/lizard.js';
import { moth } from './monsters/moth.js';
import { ogre } from './monsters/ogre.js';
import { rat } from './monsters/rat.js';
import { skeleton } from './monsters/skeleton.js';
import { slime } from './monsters/slime.js';
import { snake } from './monsters/snake.js';
import { spider } from './monsters/spider.js';
import { troll } from './monsters/troll.js';
import { worm } from './monsters/worm.js';
import { wraith } from './monsters/wraith.js';

const BODIES: readonly (readonly [RegExp, Body])[] = [
  [/dragon|drake|wyvern/, dragon],
  [/wyrm|worm|hydra|leech|maggot|grub/, worm],
  [/basilisk|cockatrice/, basilisk],
  [/lizard|newt|salamander|croc|toad|frog/, lizard],
  [/\brats?\b|mouse|vermin|mole\b|weasel/, rat],
  [/\bmoths?\b|fly\b|wasp|hornet|\bbees?\b/, moth],
  [/\bbats?\b|vampire|harpy|crow\b|raven/, bat],
  [/adder|snake|viper|serpent|cobra|naga|\beel/, snake],
  [/goblin|gremlin|kobold|gnoll|bandit|thief/, goblin],
  [/slime|ooze|jelly|gelatin|blob|pudding/, slime],
  [/spider|widow|tarantula|\btick/, spider],
  [/hound|wolf|wolves|\bdog|warg|jackal|\bfox|boar\b|\blion|tiger/, hound],
  [/skelet|\blich|zombie|mummy|undead/, skeleton],
  [/beetle|hulk|scarab|crab|scorpion|roach|\bants?\b/, beetle],
  [/wraith|ghost|spect|shade\b|phantom|banshee|wight|spirit|witch|wizard|\bmage|\bmind/, wraith],
  [/troll|bear\b|ghoul|yeti/, troll],
  [/golem|elemental|statue|gargoyle|colossus/, golem],
  [/\beye|behold|squid|kraken/, eye],
  [/\bimps?\b|demon|devil|fiend/, fiend],
  // These also describe other monsters, as in a giant rat or a bone dragon, so they come last.
  [/ogre|\borcs?\b|giant|cyclop|minotaur|titan/, ogre],
  [/bone|skull/, skeleton],
];

const HIDES: readonly (readonly [RegExp, string])[] = [
  [/\b(red|fire|flame|blood|lava)\b/, 'var(--red-59)'],
  [/\b(frost|ice|snow|blue|storm)\b/, 'var(--blue-79)'],
  [/\b(stone|rock|iron|gr[ae]y)\b/, 'var(--dusk-68)'],
  [/\b(green|orc|swamp|bog|poison)\b/, 'var(--green-65)'],
  [/\b(black|dark|shadow|night)\b/, 'var(--dusk-48)'],
  [/\b(brown|umber|kobold|bugbear)\b/, 'var(--brown-60)'],
  [/\b(purple|mind|void)\b/, 'var(--purple-56)'],
  [/\b(white|pale)\b/, 'var(--slate-84)'],
  [/\b(gold|golden|sand|yellow)\b/, 'var(--gold-75)'],
];

/** For a name that says nothing: a body that suits the monster's health, and its armor if that is very high or low. */
function suited({ maxHp, armor }: MobView): readonly [Body, ...Body[]] {
  if (armor <= 7) return [slime];
  if (armor >= 17) return maxHp < 60 ? [beetle, skeleton] : [golem, dragon];
  if (maxHp < 25) return [rat, bat, snake, goblin];
  return maxHp < 65 ? [fiend, hound, spider, wraith, eye] : [ogre, troll, lizard, worm];
}

/** Anyone's monsters may turn up, so a body is guessed from the name, or else from the stats. */
export function bodyOf(monster: MobView): Body {
  const named = byWords(monster.name, BODIES);
  const body = named ?? byChance(monster.name, suited(monster));
  const usual = named ? body.hide : byChance(`${monster.name}'s hide`, [body.hide, ...HIDES.map(([, hide]) => hide)]);
  return { ...body, hide: byWords(monster.name, HIDES) ?? usual };
}

/** Its kind's size, pulled toward what its health suggests, so that a giant rat is large but no dragon. */
export function bearingOf(monster: MobView): Bearing {
  const { size, gait } = bodyOf(monster);
  const byHealth = Math.min(Math.max(Math.sqrt(monster.maxHp / 38), 0.4), 2.4);
  return { size: Math.round(70 * size + 30 * byHealth) / 100, gait };
}
