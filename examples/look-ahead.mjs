// An Expedition player that tries each lair in imagined games to see what it may cost. It never learns the real rolls.
import { Expedition, tripsOf } from 'underhall/expedition';

const TRIES = 20;
const game = Expedition.start({ seed: process.argv[2] ?? 'oak' });
for (const id of [1, 2, 3, 4]) game.play(`take ${id}`);

// A line of `underhall expedition --json` would serve as well as this observation.
const view = game.observe();
/** @param {typeof view} seen */
const healthOf = (seen) => seen.file.reduce((sum, { hp }) => sum + hp, 0);

for (const { goal, moves } of tripsOf(view).filter(({ xp }) => xp > 0)) {
  const losses = Array.from({ length: TRIES }, (_, index) => {
    const guess = Expedition.imagine(view, { seed: `guess ${index}` });
    for (const move of moves) guess.play(move);
    return healthOf(view) - healthOf(guess.observe());
  });
  console.log(`Lair ${goal} cost from ${Math.min(...losses)} to ${Math.max(...losses)} health in ${TRIES} tries.`);
}
