import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { carefulDescent, firstRules } from '../../test/support/descent.js';
import { Session } from '../core/session.js';
import { CSVGameData } from '../games/knights/index.js';
import { estimate } from './battle/estimate.js';
import { forecastBattle, ROUGH_TRIALS } from './battle/forecast.js';
import { BUILT_IN_TRAITS } from './battle/trait-book.js';
import { ExpeditionController } from './controller.js';
import { accountOf, dailyRung, describeEvents, EXPEDITION, Expedition, forecast, LADDER, tripsOf } from './index.js';
import { lordsFallen, nextRung } from './records.js';
import { costliestChoices } from './review/choices.js';
import { forecastOf } from './rules/forecasts.js';
import { afterOil } from './rules/last-battle.js';
import { lineIn } from './rules/outlook.js';
import { Price } from './rules/price.js';
import { gainsOf, prospectOf } from './rules/prospect.js';
import { questionAboutPrice } from './text/question.js';
import { drawRounds } from './text/rounds.js';
import { describeMuster, describeTrick } from './text/rules.js';
import { describeProspect } from './text/wording.js';

const sum = (figures) => figures.reduce((total, each) => total + each, 0);
const health = ({ file }) => sum(file.map(({ hp }) => hp));

function playing(game, lines = []) {
  const controller = new ExpeditionController(new Session(game));
  for (const line of lines) expect(controller.run(line).ok, line).toBe(true);
  return controller;
}

/** Compares a prospect with the last battle, as it is seen from the tunnel before the lord. */
function expectToHold({ order, harm, chance }, view) {
  const battle = [lineIn(view, order), afterOil(view, view.oil), BUILT_IN_TRAITS];
  expect([harm, chance]).toEqual([1 - estimate(...battle).left, 1 - forecastBattle(...battle, ROUGH_TRIALS).defeat]);
}

const withTraits = (...traits) => ({
  seed: 'oak',
  data: CSVGameData.parse({
    roster: `Name,HP,Armor,Hit,Die,Trait\n${traits.map((trait) => `${trait}er,35,12,1,D8,${trait}`).join('\n')}`,
  }),
});

test.each(['oak', 'elm'])("on seed %s, a trip's price is what the trip costs", (seed) => {
  const muster = () => playing(Expedition.start({ seed, lord: 1 }), ['take 1 2 3 4', 'go x']);
  const before = muster().state.view;
  const trips = tripsOf(before).filter(({ xp }) => xp === 0);
  expect(trips.map(({ goal }) => goal)).toEqual(expect.arrayContaining(['chest', 'stair']));
  for (const trip of trips) {
    const controller = muster();
    controller.run(`go ${trip.goal}`);
    const { view } = controller.state;
    expect([view.oil - before.oil, health(view) - health(before)], trip.goal).toEqual([trip.oil, trip.health]);
  }
});

test("the knights' likely losses and risks add up to the company's", () => {
  const { Z } = playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4']).forecast();
  const falls = Z.knights.map(({ fall }) => fall);
  expect(Math.abs(sum(Z.knights.map((knight) => knight.health)) - Z.health)).toBeLessThanOrEqual(2);
  expect(Math.max(...falls)).toBeLessThanOrEqual(Z.fall);
  expect(sum(falls)).toBeGreaterThanOrEqual(Z.fall);
});

test('figures count the traits that work in their places, and links name the traits that help a neighbour', () => {
  const game = Expedition.start(withTraits('Shield', 'Guardian', 'Captain', 'Bow'));
  const ids = ['Shield', 'Guardian', 'Captain', 'Bow'].map(
    (name) => game.observe().offered.find(({ traits }) => traits[0] === name).id,
  );
  const controller = playing(game, [`take ${ids.join(' ')}`]);
  const { figures, links } = controller.bonuses();
  expect(figures.map(({ armor, hitModifier, attacks, idle }) => [armor, hitModifier, attacks, ...idle])).toEqual([
    [19, 1, 1],
    [12, 5, 1],
    [12, 1, 1],
    [12, 5, 2],
  ]);
  expect(links.map(({ from, to, gives }) => [ids.indexOf(from), ids.indexOf(to), gives])).toEqual([
    [1, 0, '+3 armor'],
    [2, 1, '+4 to hit'],
    [2, 3, '+4 to hit'],
  ]);
  expect(controller.bonuses('2431').figures.flatMap(({ idle }) => idle)).toEqual(['Guardian', 'Bow', 'Shield']);
});

test('the muster asks for four knights only if four are on offer', () => {
  const goalFor = (...traits) => describeMuster(Expedition.start(withTraits(...traits)).observe());
  expect(goalFor('Bow', 'Healer', 'Pike', 'Fury')).toMatch(/^Pick four knights/);
  expect(goalFor('Bow', 'Healer', 'Pike')).toMatch(/^Pick every knight/);
});

test('at the muster, the last knight picked is not taken to stand at the back', () => {
  const game = Expedition.start(withTraits('Bow', 'Healer', 'Pike', 'Fury'));
  const idOf = (name) => game.observe().offered.find(({ traits }) => traits[0] === name).id;
  const { figures } = playing(game, [`take ${idOf('Bow')} ${idOf('Healer')}`]).bonuses();
  expect(figures.map(({ idle }) => idle)).toEqual([['Bow'], []]);
});

test("hints solve the floor's trick in its number of moves, and the stair says what a longer way wasted", () => {
  const start = () => playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4']);
  const [clever, digger] = [start(), start()];
  const { moves } = clever.state.view.trick;
  expect(describeTrick(clever.state.view)).toContain(`${moves} moves away`);
  for (let move = 0; move < moves; move++) clever.run(/^Try (\w+)/.exec(clever.run('hint').message)[1]);
  expect(clever.state.view.choice.type).toBe('fortune');
  expect(clever.state.view.trick).toBeUndefined();
  const walker = start();
  walker.play(walker.hint.slice(0, 1));
  expect(describeTrick(walker.state.view)).toContain('The chest may cost less oil');
  for (const line of ['go chest', 'pass']) digger.run(line);
  const [, took, fewest] = /took (\d+) steps\. The same visits could have taken (\d+)/.exec(
    digger.run('go stair').message,
  );
  expect(Number(took)).toBeGreaterThan(Number(fewest));
});

test.each([
  ['today', () => playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4', 'go stair', 'go stair']), /2143M/],
  ['by the first rules', () => playing(firstRules({ seed: 'oak' }), ['take 1 2 3 4', 'go stair']), /M3412/],
])('%s, keeping the order is free, and hints walk to a chosen order', (_, inTunnel, goal) => {
  const controller = inTunnel();
  const { oil, file } = controller.state.view;
  expect(controller.goodOrders[0]).toMatchObject({ order: '1234', followOil: 0 });
  expect(controller.goodOrders.length).toBeLessThanOrEqual(4);
  controller.run('keep');
  expect(controller.state.view).toMatchObject({ status: 'floor', oil, file });
  controller.run('undo');
  expect(controller.run('hint').code).toBe('no-hint');
  expect(controller.run('order 2143').message).toMatch(goal);
  while (controller.hint && controller.state.view.tunnel) controller.run(controller.hint[0]);
  expect(controller.state.view.file.map(({ id }) => id)).toEqual([2, 1, 4, 3]);
  expect(controller.state.aim).toBeUndefined();
});

describe('after a careful descent on the highest rung that reaches the lord', () => {
  const options = ['a', 'b', 'c', 'd']
    .map((seed) => ({ seed, lord: 10 }))
    .find((each) => carefulDescent(each).at(-1).move === 'fight');
  const session = new Session(Expedition.start(options));
  const turns = carefulDescent(options).map(({ move, before, after }) => ({
    move,
    before,
    after,
    ...session.play(move),
  }));
  const battles = turns.filter(({ events }) => events.some(({ type }) => type === 'battle'));

  test('the account of its save adds up', () => {
    const { score, parts, knights, meeting, choices } = accountOf(Session.open(EXPEDITION, session.save()));
    const blows = battles.flatMap(({ events }) => events).filter(({ by }) => by === 'knight');
    const byTraits = sum(knights.flatMap(({ traits }) => traits.map(({ dealt }) => dealt)));
    expect([score, sum(parts.map(({ points }) => points))]).toEqual(Array(2).fill(session.observe().score));
    expect(sum(knights.map(({ dealt }) => dealt))).toBe(sum(blows.map(({ damage }) => damage)));
    expect(byTraits).toBeGreaterThan(0);
    expect(byTraits).toBeLessThan(sum(knights.map(({ dealt }) => dealt)));
    expect(meeting.chance).toBe(1 - forecast(turns.at(-1).before).lord.defeat);
    expect(choices.map(({ cost }) => cost)).toEqual(choices.map(({ cost }) => cost).sort((a, b) => b - a));
  });

  test('the table of the last battle has a row for each round, and ends with the health that was left', () => {
    const { events, after } = turns.at(-1);
    const [, , ...rounds] = drawRounds(events, after.file);
    const cells = rounds.at(-1).trim().split(/ +/);
    const shown = ({ hp }) => (hp > 0 ? `${hp}` : 'down');
    expect(rounds).toHaveLength(events.find(({ type }) => type === 'battle-ended').rounds);
    expect([...cells.slice(1, 5), cells.at(-1)]).toEqual([...after.file, after.lord.monsters.at(-1)].map(shown));
    expect(drawRounds(battles[0].events, after.file)).toEqual([]);
  });

  test('anywhere on the last floor, the odds against the lord are those that hold after the trip to the stair', () => {
    const walked = turns.flatMap(({ before }, at) => (before.floor === 5 && before.status === 'floor' ? at : []));
    expect(walked.length).toBeGreaterThan(8);
    for (const at of walked.filter((_, index) => (walked.length - 1 - index) % 4 === 0)) {
      const game = Expedition.start(options);
      for (const { move } of turns.slice(0, at)) game.play(move);
      const prospect = prospectOf(BUILT_IN_TRAITS, game.observe());
      const { lord } = forecast(game.observe());
      for (const move of tripsOf(game.observe()).find(({ goal }) => goal === 'stair').moves) {
        if (game.observe().choice) game.play('pass');
        expect(game.play(move).ok).toBe(true);
      }
      expectToHold(prospect, game.observe());
      expect(lord).toEqual(
        forecastOf(game.observe().file, afterOil(game.observe(), game.observe().oil), BUILT_IN_TRAITS),
      );
      expect(describeProspect(prospect, turns[at].before)).toContain('if you left now');
    }
  });

  test('every battle says what decided it', () => {
    for (const { events, after } of battles)
      expect(describeEvents(events, after)).toMatch(
        /decided it|did most|The dice were|fell( first,)? to .* in round \d+/,
      );
  });

  test('every named rule holds, and the lord reverses the line once', () => {
    const { events, before } = turns.at(-1);
    expect(events.filter(({ type }) => type === 'reversed')).toEqual([{ type: 'reversed', round: 3 }]);
    expect(before.rungRules).toEqual(LADDER);
  });
});

test('a loss to the lord is put down to the dice only if a win was likely', () => {
  const decider = (seed) => {
    const session = new Session(Expedition.start({ seed }));
    for (const { move } of carefulDescent({ seed })) session.play(move);
    expect(session.observe()).toMatchObject({ status: 'lost', floor: 6 });
    return accountOf(session).decider;
  };
  expect(decider('10')).toMatch(/^You were likely to win, so the dice decided it\./);
  expect(decider('0')).not.toContain('likely to win');
});

test('skill improves the prospect against the lord, and oil and wounds count only on the last floor', () => {
  const view = playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4']).state.view;
  const harm = (change, knight = () => ({})) =>
    prospectOf(BUILT_IN_TRAITS, { ...view, ...change, file: view.file.map((each) => ({ ...each, ...knight(each) })) })
      .harm;
  expect(harm({ oil: 0 })).toBe(harm({}));
  expect(harm({ floor: 5 })).toBeGreaterThan(harm({ floor: 5, oil: 0 }));
  expect(harm({ floor: 5 })).toBeGreaterThan(harm({ floor: 5 }, () => ({ hp: 1 })));
  expect(harm({}, ({ hitModifier }) => ({ hitModifier: hitModifier + 1 }))).toBeGreaterThan(harm({}));
  expect(harm({}, () => ({ hp: 1 }))).toBe(harm({}));
});

test('on the last floor, the prospect counts a detour if the stair is walled off, and a walk that nobody survives', () => {
  const turns = carefulDescent({ seed: 'oak', lord: 1 }, ({ after }) => after.floor === 5);
  const game = Expedition.start({ seed: 'oak', lord: 1 });
  for (const { move } of turns) game.play(move);
  const view = game.observe();
  const walled = prospectOf(BUILT_IN_TRAITS, { ...view, board: view.board.map((row) => row.replace(/[^AMF$]/g, '=')) });
  expect(describeProspect(walled, view)).toContain('after a detour');
  game.play('detour');
  expectToHold(walled, game.observe());
  const spent = { ...view, oil: 0, file: view.file.map((knight) => ({ ...knight, hp: 1 })) };
  expect(prospectOf(BUILT_IN_TRAITS, spent)).toMatchObject({ harm: 0, chance: 0 });
});

test('the prospect that is shown for a card or a trait is the one that holds after taking it', () => {
  const offers = ['oak', 'elm', 'ash']
    .flatMap((seed) => carefulDescent({ seed, lord: 10 }, ({ after }) => after.floor > 2))
    .filter(({ before }) => before.choice);
  expect(offers.map(({ before }) => before.choice.type)).toEqual(expect.arrayContaining(['fortune', 'trait']));
  for (const { before, move, after } of offers.filter(({ move }) => move !== 'pass'))
    expect(gainsOf(BUILT_IN_TRAITS, before).find((each) => each.move === move).prospect).toEqual(
      prospectOf(BUILT_IN_TRAITS, after),
    );
});

test("a trait's worth in a lair goes by the present order, and its worth against the lord by the best one", () => {
  const { view } = playing(Expedition.start(withTraits('Healer', 'Slayer', 'Charge', 'Forager')), [
    'take 1 2 3 4',
  ]).state;
  const offer = { ...view, choice: { type: 'trait', traits: ['Pike'] } };
  const gains = gainsOf(BUILT_IN_TRAITS, offer);
  expect(gains.map(({ saves }) => Math.sign(saves))).toEqual([0, 1, 0, 0]);
  expect(gains.filter(({ prospect }) => prospect.harm > prospectOf(BUILT_IN_TRAITS, view).harm).length).toBeGreaterThan(
    1,
  );
  expect(gainsOf(BUILT_IN_TRAITS, { ...offer, lairs: [] }).map(({ saves }) => saves)).toEqual(
    gains.map(() => undefined),
  );
});

test('a card that only adds health saves none in a lair, and a fallen knight saves none with a trait', () => {
  const { view } = playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4']).state;
  const savings = (change) =>
    gainsOf(BUILT_IN_TRAITS, { ...view, lairs: view.lairs.slice(0, 1), ...change }).map(({ saves }) => saves);
  const card = { name: 'Stew', hpBonus: 100, armorBonus: 0, hitBonus: 0 };
  expect(savings({ choice: { type: 'fortune', cards: [card] } })).toEqual([0, 0, 0, 0]);
  const file = view.file.map((knight) => ({ ...knight, traits: [] }));
  const choice = { type: 'trait', traits: ['Shield'] };
  expect(savings({ choice, file })[0]).toBeGreaterThan(0);
  expect(savings({ choice, file: file.with(0, { ...file[0], hp: 0 }) })[0]).toBe(0);
});

test('the table of the last battle shows healing in the round in which it happened', () => {
  const [knight] = Expedition.start({ seed: 'oak' }).observe().offered;
  const { id } = knight;
  const events = [
    { type: 'thrown' },
    { type: 'battle', knights: [{ id, hp: 30 }], monsters: [{ hp: 50 }] },
    { type: 'attack', round: 1, by: 'monster', knight: id, monster: 0, hp: 20 },
    { type: 'knight-healed', knight: id, hp: 23 },
    { type: 'attack', round: 2, by: 'knight', knight: id, monster: 0, hp: 0 },
  ];
  const [, ...rows] = drawRounds(events, [knight]);
  expect(rows.map((row) => row.trim().replace(/ +/g, ' '))).toEqual(['start 30 50', '1 20 50', '2 23 down']);
});

test('a pick that wins with average dice is not blamed for an offer that loses with them', () => {
  const turn = carefulDescent({ seed: 's184', lord: 7 }, 56).at(-1);
  const gains = gainsOf(BUILT_IN_TRAITS, turn.before);
  const [winning, ...others] = gains.filter(({ prospect }) => prospect.harm === 1);
  expect([winning.prospect.chance < 0.25, others]).toEqual([true, []]);
  expect(costliestChoices([{ ...turn, move: winning.move }], BUILT_IN_TRAITS)).toEqual([]);
});

describe('a later turn can take the blame off a choice', () => {
  const turns = ['oak', 'elm', 'ash'].flatMap((seed) => carefulDescent({ seed, lord: 10 }));
  const having = (wanted) => turns.filter(({ events }) => events.some(({ type }) => type === wanted));
  const costOf = (wanted, ...course) =>
    costliestChoices(course, BUILT_IN_TRAITS).find(({ kind }) => kind === wanted)?.cost ?? 0;

  test('a fall costs less once a spring has mended it', () => {
    const fall = having('knight-fell').find(({ after }) => after.status !== 'lost' && after.board);
    const [spring] = having('spring');
    expect(costOf('lair', fall, spring)).toBeLessThan(costOf('lair', spring, fall));
  });

  test('a weak card costs nothing once another has replaced it', () => {
    const [chest] = having('given');
    const [worst] = gainsOf(BUILT_IN_TRAITS, chest.before).sort((a, b) => a.saves - b.saves);
    const weak = { ...chest, move: worst.move };
    const replacing = { ...turns[0], events: [{ type: 'given', knight: worst.knight.id }] };
    expect(costOf('card', weak)).toBeGreaterThan(0);
    expect(costOf('card', weak, replacing)).toBe(0);
  });
});

test('a trip says how many drops of oil it lacks, and the review adds up the dark of every floor', () => {
  const controller = playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4', 'detour', 'detour', 'keep']);
  const { oil, chronicle } = controller.state.view;
  const { moves } = controller.trips.at(-1);
  expect(controller.run('trips').message).toContain(`go stair: +0 oil (${moves.length - oil} dark steps)`);
  controller.run('go stair');
  const dark = chronicle[1].dark + moves.length - oil;
  expect(chronicle[1].dark).toBeGreaterThan(0);
  expect(controller.run('review').message).toContain(`on or after floor 2. In all, the dark took ${dark} health`);
});

test('a lost battle in a lair is the costliest choice', () => {
  const controller = playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4', 'detour', 'detour', 'keep', 'detour']);
  while (!controller.isOver) {
    const { lairs, choice } = controller.state.view;
    const trip = controller.trips.findLast(({ xp }) => xp > 0);
    controller.run(choice || !lairs.length || !trip ? controller.state.legal.at(-1) : `go ${trip.goal}`);
  }
  expect(controller.run('review').message).toMatch(
    /The costliest choices:\n- You entered lair . on floor \d when the risk of defeat was .*%/,
  );
});

test('the ladder opens above the highest win, and the daily climbs from Monday to Sunday', () => {
  const won = { stars: 1, moves: 150, score: 1500 };
  expect(nextRung({ 'expedition daily 2027-01-10': won, 'expedition lord 3': { ...won, stars: 0 } })).toBe(1);
  expect([nextRung({ 'expedition lord 5': won }), nextRung({ 'expedition lord 10': won })]).toEqual([6, 10]);
  expect(lordsFallen({ 'expedition fallen The Iron Colossus': won }).map(({ hasFallen }) => Number(hasFallen))).toEqual(
    [0, 1, 0, 0],
  );
  expect(['04', '07', '10', '11'].map((day) => dailyRung(`2027-01-${day}`))).toEqual([1, 4, 7, 1]);
});

test('knights with far more health than usual are scaled, and keep their proportions', () => {
  const data = CSVGameData.parse({ roster: 'Wenna,300,12,1,D8\nTalan,100,12,1,D8' });
  const healths = (game) =>
    game
      .observe()
      .offered.map(({ maxHp }) => maxHp)
      .sort((a, b) => a - b);
  expect(healths(Expedition.start({ seed: 'oak', data }))).toEqual([18, 53]);
  expect(healths(firstRules({ seed: 'oak', data }))).toEqual([100, 300]);
});

test('the prospect prefers an order that wins more often to the one that is best with average dice', () => {
  const { after } = carefulDescent({ seed: 't5', lord: 1 }, ({ after }) => after.floor === 5).at(-1);
  const chanceIn = (order) => 1 - forecast(after, order).lord.defeat;
  // The order '1423' looks best if every attack deals its average damage, but with real dice it wins less often.
  expect(chanceIn(prospectOf(BUILT_IN_TRAITS, after).order)).toBeGreaterThan(chanceIn('1423') + 0.05);
});

test("a fallen knight's place does not hide a better order from the prospect", () => {
  const { after } = carefulDescent({ seed: 't25', lord: 1 }, ({ after }) => after.floor === 5).at(-1);
  const view = { ...after, file: after.file.with(1, { ...after.file[1], hp: 0 }) };
  const chanceIn = (order) => 1 - forecast(view, order).lord.defeat;
  // With average dice, the best three orders are '1342' and the same line with the fallen knight elsewhere.
  expect(chanceIn(prospectOf(BUILT_IN_TRAITS, view).order)).toBeGreaterThan(chanceIn('1342') + 0.1);
});

test("a trip's forecast counts a knight who falls in the dark before the lair", () => {
  const { view } = playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4']).state;
  const [{ forecast, health }] = tripsOf({ ...view, oil: 0, file: view.file.with(3, { ...view.file[3], hp: 1 }) });
  expect(forecast).toMatchObject({ health: -health, fall: 1 });
  expect(forecast.knights[3]).toMatchObject({ health: 1, fall: 1 });
});

test('before the last floor, the prospect does not count lairs that may yet be fought', () => {
  const { view } = playing(Expedition.start({ seed: 'oak' }), ['take 1 2 3 4']).state;
  expect(view.terms.tribute).toBeGreaterThan(0);
  expect(prospectOf(BUILT_IN_TRAITS, view)).toEqual(prospectOf(BUILT_IN_TRAITS, { ...view, lairs: [] }));
});

test("the question before a lair names a Forager's oil", () => {
  const { view } = playing(Expedition.start(withTraits('Forager', 'Pike', 'Bow', 'Shield')), ['take 1 2 3 4']).state;
  const { price } = questionAboutPrice(new Price(view, tripsOf(view)[0].moves), view, BUILT_IN_TRAITS);
  // He finds 5, unless he falls.
  expect(price).toMatch(/costs about \d+ health but finds 4 oil/);
});

test('the account of a win says how narrow it was', () => {
  const session = Session.open(EXPEDITION, readFileSync('test/fixtures/expedition-4-won.save', 'utf8'));
  expect(accountOf(session).decider).toContain(`The knights had ${health(session.observe())} health left.`);
});

test("a trip's forecast counts a fall in the dark, even if the spring then raises the knight", () => {
  const { view } = playing(Expedition.start({ seed: 's10' }), ['take 1 2 3 4']).state;
  const trip = tripsOf({ ...view, oil: 0, file: view.file.with(3, { ...view.file[3], hp: 1 }) })[1];
  expect([trip.passesSpring, trip.forecast.knights[3].fall]).toEqual([true, 1]);
});
