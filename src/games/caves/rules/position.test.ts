import { expect, test } from 'vitest';
import { CavesGame } from './game.js';
import { Adventurer, Miner } from './members.js';

/** Leaps one pit a game, and the far side crumbles into rock as she leaves it. */
class Leaper extends Adventurer {
  leaps = 1;

  destination(from, direction) {
    const next = super.destination(from, direction);
    return next?.kind === 'pit' && this.leaps > 0 ? super.destination(next, direction) : next;
  }

  move(direction) {
    const from = this.location;
    const outcome = super.move(direction);
    if (outcome.ok && Math.abs(this.location?.column - from.column) === 2) {
      this.leaps--;
      from.kind = 'rock';
    }
    return outcome;
  }
}

/** Changes places with whoever is in his way. */
class Swapper extends Miner {
  move(direction) {
    const [from, to] = [this.location, this.destination(this.location, direction)];
    const other = to.occupant;
    other.placeAt(undefined);
    const outcome = super.move(direction);
    other.placeAt(from);
    return outcome;
  }
}

const gameOn = (row, cast?) => new CavesGame({ board: [row] }, cast && { cast });

test('undo takes back what a class of its own did to the ground and to itself', () => {
  const game = gameOn('AO.O$', { A: Leaper });
  game.play('AE');
  expect(game.observe().board).toEqual(['#OAO$']);
  game.takeBack();
  expect(game.observe().board).toEqual(['AO.O$']);
  game.play('AE');
  expect(game.observe().board, 'she has her leap again').toEqual(['#OAO$']);
  game.play('AE');
  expect(game.observe().status).toBe('lost');
});

test('undo puts back everyone who was moved', () => {
  const game = gameOn('MFA$', { M: Swapper });
  game.play('ME');
  expect(game.observe().board).toEqual(['FMA$']);
  game.takeBack();
  expect(game.observe().board).toEqual(['MFA$']);
});

test('a key is the same for the same position, however it was reached', () => {
  const game = gameOn('A.M#$');
  const start = game.key();
  game.play('AE');
  expect(game.key()).not.toBe(start);
  game.play('AW');
  expect(game.key()).toBe(start);
  game.play('ME');
  game.play('MW');
  expect(game.key(), 'the rock is gone').not.toBe(start);
});

test("a key tells apart positions that differ only in a member's own fields", () => {
  class Counter extends Adventurer {
    steps = 0;
    arrive(cave) {
      this.steps++;
      return super.arrive(cave);
    }
  }
  const game = gameOn('A.$', { A: Counter });
  const start = game.key();
  game.play('AE');
  game.play('AW');
  expect(game.key()).not.toBe(start);
});
