// A player's own file may hold any monster, so a monster's picture is guessed from its name and its stats.

import type { JSX } from 'preact';
import type { MobView } from '../../../games/knights/model/mob.js';
import { Flat, GOLD, oval, Patch } from '../../art/drawing.js';
import { byChance, byWords } from './guess.js';
import { type Body, Figure } from './kit/parts.js';
import { bat, hound, rat } from './monsters/beasts.js';
import { fiend, goblin, ogre, troll } from './monsters/brutes.js';
import { beetle, moth, spider, worm } from './monsters/bugs.js';
import { eye, golem, skeleton, slime, wraith } from './monsters/horrors.js';
import { basilisk, dragon, lizard, snake } from './monsters/reptiles.js';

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
  // These words come last because they also describe other monsters, such as a giant rat or a bone dragon.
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

/** Lists the pictures that fit a monster's stats. Very high or very low armor decides first, then health. */
function suited({ maxHp, armor }: MobView): readonly [Body, ...Body[]] {
  if (armor <= 7) return [slime];
  if (armor >= 17) return maxHp < 60 ? [beetle, skeleton] : [golem, dragon];
  if (maxHp < 25) return [rat, bat, snake, goblin];
  return maxHp < 65 ? [fiend, hound, spider, wraith, eye] : [ogre, troll, lizard, worm];
}

export function bodyOf(monster: MobView): Body {
  const named = byWords(monster.name, BODIES);
  const body = named ?? byChance(monster.name, suited(monster));
  const usual = named ? body.hide : byChance(`${monster.name}'s hide`, [body.hide, ...HIDES.map(([, hide]) => hide)]);
  return { ...body, hide: byWords(monster.name, HIDES) ?? usual };
}

/** A monster's size depends mostly on its picture and partly on its health, so no rat is as large as a dragon. */
export function monsterSize(monster: MobView): number {
  const byHealth = Math.min(Math.max(Math.sqrt(monster.maxHp / 38), 0.4), 2.4);
  return Math.round(70 * bodyOf(monster).size + 30 * byHealth) / 100;
}

interface MonsterFigureProps {
  monster: MobView;
  lord?: boolean;
  class?: string;
}

export function MonsterFigure({ monster, lord, class: extra }: MonsterFigureProps): JSX.Element {
  const { draw: Picture, hide, size, brow } = bodyOf(monster);
  // A large monster is scaled up on screen. Its outline is drawn thinner, so that it matches the other outlines.
  return (
    <Figure class={extra} style={{ '--hide': hide, '--outline': `${5 / Math.sqrt(size)}px` }}>
      <Picture />
      {lord && (
        <g transform={`translate(${brow.join(' ')})`}>
          <Flat d="M-9 2L-12-11L-5-6L0-14L5-6L12-11L9 2Z" tone={GOLD} />
          <Patch d={oval(0, -3, 2.2)} tone="var(--red-54)" />
        </g>
      )}
    </Figure>
  );
}
