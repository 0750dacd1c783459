import { fingerprint } from '../../../core/dice.js';
import type { IconName } from '../../art/icon.js';

const HELMS: readonly IconName[] = [
  'visored-helm',
  'black-knight-helm',
  'elf-helmet',
  'dwarf-face',
  'viking-helmet',
  'cowled',
  'barbute',
  'light-helm',
  'crested-helmet',
  'closed-barbute',
  'spartan-helmet',
  'centurion-helmet',
  'dwarf-helmet',
  'warlord-helmet',
  'horned-helm',
  'heavy-helm',
  'brutal-helm',
];

/** Anyone's monsters may turn up, so a portrait is guessed from the name. */
const BEASTS: readonly (readonly [RegExp, IconName])[] = [
  [/dragon|drake/, 'dragon-head'],
  [/wyrm|worm|serpent|hydra/, 'sea-serpent'],
  [/basilisk|lizard|newt|kobold/, 'horned-reptile'],
  [/\brat\b|mouse|vermin/, 'rat'],
  [/moth|butterfly/, 'butterfly'],
  [/adder|snake|viper/, 'sand-snake'],
  [/goblin|gremlin/, 'goblin-head'],
  [/slime|ooze|jelly|gelatin/, 'slime'],
  [/spider/, 'spider-alt'],
  [/hound|wolf|dog/, 'wolf-head'],
  [/bone|skelet|lich/, 'skeleton'],
  [/beetle|hulk|scarab/, 'scarab-beetle'],
  [/wraith|ghost|spect|shade/, 'spectre'],
  [/troll/, 'troll'],
  [/ogre|bear/, 'ogre'],
  [/golem/, 'rock-golem'],
  [/giant/, 'giant'],
  [/\borc/, 'orc-head'],
  [/\bbat\b|vampire/, 'bat'],
  [/eye|behold|cyclop/, 'cyclops'],
  [/mind|squid|kraken/, 'squid-head'],
];
const STRANGERS: readonly IconName[] = ['evil-minion', 'imp', 'daemon-skull'];

export function helmOf(id: number): IconName {
  return HELMS[(id - 1) % HELMS.length] ?? 'visored-helm';
}

/** A hue for the knight's colours. Steps of the golden angle keep neighbours apart. */
export function hueOf(id: number): number {
  return (id * 137.5 + 80) % 360;
}

export function beastOf(name: string): IconName {
  const known = BEASTS.find(([pattern]) => pattern.test(name.toLowerCase()));
  return known?.[1] ?? STRANGERS[Number.parseInt(fingerprint(name).slice(0, 7), 36) % STRANGERS.length] ?? 'imp';
}
