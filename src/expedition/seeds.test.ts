// A seed keeps its descent in every release. If one of these fails, mend the code and leave the figure.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { firstRules } from '../../test/support/descent.js';
import { fingerprint } from '../core/dice.js';
import { Session } from '../core/session.js';
import { generateFloor } from './edition/first-floors.js';
import { conditionsOn } from './edition/ladder.js';
import { SECOND_EDITION } from './edition/second.js';
import { planFloor } from './edition/second-floors.js';
import { VAULTS } from './edition/vaults.js';
import { EXPEDITION, Expedition } from './index.js';

const SEEDS = Array.from({ length: 12 }, (_, seed) => String(seed));

test('seeds and dailies keep their knights, monsters and lords', () => {
  const origins = [...SEEDS.map((seed) => ({ seed })), { daily: '2027-01-04' }, { seed: 'oak', lord: 10 }];
  const setups = origins.map((origin) => Expedition.start(origin).setup);
  // A Monday's daily is on rung 1. Under the first rules, every daily had lord 5.
  expect(setups[12].lord).toBe(1);
  setups[12] = { ...setups[12], lord: 5 };
  expect(fingerprint(JSON.stringify(setups))).toMatchInlineSnapshot(`"0tvm6jd1mxnv8c"`);
});

test('seeds keep their floors', () => {
  const floors = SEEDS.flatMap((seed) => [1, 2, 3, 4, 5].map((floor) => generateFloor(seed, floor)));
  expect(fingerprint(floors.join())).toMatchInlineSnapshot(`"157vm041uxekn6"`);
});

/** Plays a stored win's moves in a new game, and returns the score and a fingerprint of all that happened. */
function replayed(name, game) {
  const { moves } = Session.open(EXPEDITION, readFileSync(`test/fixtures/${name}.save`, 'utf8'));
  const course = moves.map((move) => {
    expect(game.play(move).ok, move).toBe(true);
    const { oil, file } = game.observe();
    return [oil, ...file.map(({ name, hp }) => `${name} ${hp}`)];
  });
  const { status, score } = game.observe();
  return [status, score, fingerprint(course.join())].join(' ');
}

test('the moves of a stored win meet the same lairs, cards, tunnels and dice, by either rules', () => {
  const second = new Expedition(Expedition.start({ seed: 'oak', lord: 7 }).setup, undefined, 4);
  expect(replayed('expedition-1-won', firstRules({ seed: 'elm' }))).toBe('won 1622 0aqdpdm0ghvr9q');
  expect(replayed('expedition-4-won', second)).toMatchInlineSnapshot(`"won 1912 123s4oa1u9uvtg"`);
});

test('by the second rules, seeds keep their floors and tunnels, and every rung its lord and first lairs', () => {
  const floors = SEEDS.flatMap((seed) =>
    [1, 2, 3, 4, 5].map((floor) => planFloor(seed, floor, conditionsOn(floor + 2))),
  );
  const openings = SEEDS.map((seed, index) => {
    const { lord, lairs, chest, terms } = new Expedition(
      Expedition.start({ seed, lord: 1 + (index % 10) }).setup,
      undefined,
      4,
    ).observe();
    const fighters = [...lord.monsters, ...lairs.flatMap(({ monsters }) => monsters)];
    return [
      fighters.map(({ name, hp, armor, hitModifier }) => [name, hp, armor, hitModifier]),
      chest.map(({ name }) => name),
      Object.values(terms),
    ];
  });
  const tunnels = SEEDS.flatMap((seed) => [3, 6].map((floor) => SECOND_EDITION.tunnel({ seed, lord: 9 }, floor)));
  expect(fingerprint(JSON.stringify(tunnels))).toMatchInlineSnapshot(`"0ngf7m51iw6wx7"`);
  expect(fingerprint(JSON.stringify(VAULTS))).toMatchInlineSnapshot(`"0e3zesm0g66j7t"`);
  expect(fingerprint(JSON.stringify(floors))).toMatchInlineSnapshot(`"1bmw1t417u55kf"`);
  expect(fingerprint(openings.join())).toMatchInlineSnapshot(`"10xc8gw1v3byhu"`);
});

test.each(['expedition-2', 'expedition-2-won', 'expedition-3', 'expedition-3-won'])(
  '%s, whose rules no release had, is refused and not misread',
  (name) => {
    expect(() => Session.open(EXPEDITION, readFileSync(`test/fixtures/${name}.save`, 'utf8'))).toThrow(
      `no rules of version ${name.split('-')[1]}`,
    );
  },
);
