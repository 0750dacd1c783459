// The planner knows no rules of a mod. It learns what a member does in a kind of cave by a trial on a tiny board.

import type { CaveKind } from '../rules/cave.js';
import { DIRECTIONS } from '../rules/directions.js';
import { CavesGame } from '../rules/game.js';
import { moveOf } from '../rules/moves.js';
import type { Ruleset } from '../rules/ruleset.js';
import { TERRAIN } from '../rules/terrain.js';
import { playIfSafe } from './search.js';

/** A member stops in the cave, `clears` it as the Miner clears rock, `crosses` it as on ice, or is `barred` from it. */
export type Habit = 'stops' | 'clears' | 'crosses' | 'barred';

/** These kinds need other caves in order to work, so they have no trial. The planner has its own code for each. */
const UNTRIED: readonly CaveKind[] = ['gate', 'twin', 'boulder', 'treasure'];

const known = new WeakMap<Ruleset, Record<string, Record<CaveKind, Habit>>>();

export function habitOf(rules: Ruleset, letter: string, kind: CaveKind): Habit {
  let team = known.get(rules);
  if (!team) {
    team = Object.fromEntries(rules.letters.map((each) => [each, Object.create(null)]));
    known.set(rules, team);
  }
  const habits = team[letter] as Record<CaveKind, Habit>;
  habits[kind] ??= UNTRIED.includes(kind) ? 'stops' : trial(rules, letter, kind);
  return habits[kind];
}

/** Surrounds the member with one kind of cave, and reports the first step that is safe. */
function trial(rules: Ruleset, letter: string, kind: CaveKind): Habit {
  const sign = rules.signsByKind[kind];
  const corner = letter === 'A' ? '.' : 'A';
  const rows = [
    `${corner}....`,
    `..${sign}..`,
    `.${sign}${letter}${sign}.`,
    `..${sign}..`,
    `....${TERRAIN.treasure.sign}`,
  ];
  try {
    const game = new CavesGame({ board: rows }, rules);
    const [member, centre] = [game.board.member(letter), game.board.caveAt(2, 2)];
    const direction = DIRECTIONS.find((each) => playIfSafe(game, moveOf(letter, each)));
    const entered = centre && direction && game.board.neighbour(centre, direction);
    if (!entered) return 'barred';
    if (member?.location !== entered) return 'crosses';
    return (entered.item ?? entered.kind) === kind ? 'stops' : 'clears';
  } catch {
    // A mod may work only on its own boards. If its error also happens on the player's board, it is reported there.
    return 'stops';
  }
}
