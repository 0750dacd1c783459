import { describe, expect, test } from 'vitest';
import { firstRules } from '../../test/support/descent.js';
import { Dice } from '../core/dice.js';
import { Session } from '../core/session.js';
import { CSVGameData } from '../games/knights/index.js';
import { CarefulPlayer } from './careful/player.js';
import { ExpeditionController } from './controller.js';
import { SECOND_EDITION } from './edition/second.js';
import { describeEvents, EXPEDITION, Expedition, expeditionWith, forecast, ordersOf } from './index.js';
import { DETOUR_STEPS } from './model/constants.js';
import { openTunnel, sameOrder, waysThrough } from './tunnel/passing.js';

const health = ({ file }) => file.reduce((sum, { hp }) => sum + hp, 0);

/** Plays carefully, and tells of each move. */
function descend(session, onMove = () => undefined) {
  const player = new CarefulPlayer(session.game.book);
  for (let before = session.observe(); !session.finished; before = session.observe()) {
    const move = player.next(before);
    const outcome = session.play(move);
    expect(outcome.ok, move).toBe(true);
    onMove({ before, move, events: outcome.events, after: session.observe() });
  }
  return session;
}

const start = (seed, options = {}, mod?) => new Session(Expedition.start({ seed, ...options }, mod));
/** The tests that use this know their seed's floor under the first rules. */
const mustered = (seed) => {
  const controller = new ExpeditionController(new Session(firstRules({ seed })), {
    startGame: (origin) => start(origin.seed ?? 'next', origin),
  });
  controller.run('take 1 2 3 4');
  return controller;
};

describe('in careful descents', () => {
  const moves = [];
  for (const seed of 'abcdefgh') descend(start(seed, { lord: 2 }), (move) => moves.push(move));
  const having = (type) => {
    const found = moves.filter(({ events }) => events.some((event) => event.type === type));
    expect(found.length).toBeGreaterThan(0);
    return found;
  };

  test('a step burns one oil, and only flasks, lairs, miners and traits add any', () => {
    for (const { before, after, events } of having('stepped').filter(({ before }) => before.oil > 0)) {
      const gained = events.reduce((sum, event) => sum + (event.type === 'oil' ? event.amount : 0), 0);
      expect(after.oil).toBe(before.oil - 1 + gained);
    }
  });

  test.each([
    ['spring', 0.35, 0.35],
    ['stair', 0.1, 0],
  ])('a %s heals %d of a standing knight, and %d of a fallen one', (type, standing, fallen) => {
    const lit = having(type).filter(({ before }) => before.oil > 0);
    expect(lit.flatMap(({ before }) => before.file.map(({ hp }) => hp))).toContain(0);
    for (const { before, after } of lit)
      expect(after.file.map(({ hp }) => hp)).toEqual(
        before.file.map(({ hp, maxHp }) => Math.min(maxHp, hp + Math.ceil((hp ? standing : fallen) * maxHp))),
      );
  });

  test('the lord is forecast from the last floor on', () => {
    for (const { after } of having('floor')) expect('lord' in forecast(after)).toBe(after.floor >= 5);
  });

  test('tunnels come after floor 2 and before the lord', () => {
    for (const { after } of having('stair')) expect(after.status === 'tunnel').toBe([3, 6].includes(after.floor));
  });

  test('one lair of a floor holds a flask, and on the last floor every lair does', () => {
    for (const { after } of having('floor').filter(({ after }) => after.board))
      expect(after.lairs.map(({ oil }) => oil).sort((a, b) => a - b)).toEqual(after.floor < 5 ? [0, 0, 8] : [8, 8, 8]);
    for (const { before, after, events } of having('battle').filter(
      ({ after }) => after.board && after.status !== 'lost',
    )) {
      const { oil } = before.lairs.find(({ xp }) => xp === after.xp - before.xp);
      expect(events.find(({ from }) => from === 'lair')?.amount ?? 0).toBe(oil);
    }
  });

  test('the deep trait is secret until the first tunnel, and then every lair has it', () => {
    for (const { after } of having('stair')) {
      expect(after.deepTrait !== undefined).toBe(after.floor >= 3);
      if (after.deepTrait)
        for (const { monsters } of after.lairs) expect(monsters.at(-1).traits).toEqual([after.deepTrait]);
    }
  });

  test("a floor's first battle gives its other lairs a fifth more health", () => {
    for (const { before, after } of having('battle').filter(({ before }) => before.lairs.length === 3))
      for (const { sign, monsters } of after.lairs)
        expect(monsters.map(({ hp }) => hp)).toEqual(
          before.lairs.find((lair) => lair.sign === sign).monsters.map(({ hp }) => Math.round(1.2 * hp)),
        );
  });

  test('every fourth XP is a level, with three traits to choose from', () => {
    for (const { before, after } of having('battle').filter(({ after }) => after.status !== 'lost' && after.board)) {
      expect(after.level).toBe(1 + Math.floor(after.xp / 4));
      expect(after.choice?.traits.length).toBe(after.level > before.level ? 3 : undefined);
    }
  });

  test('each level gives the champion three fifths more health, and the lord none', () => {
    const healths = ({ lord }) => lord.monsters.map(({ hp }) => hp);
    for (const { before, after } of having('level'))
      expect(healths(after)).toEqual(healths(before).with(0, Math.round(1.6 * healths(before)[0])));
  });

  test('the oil is thrown at the lord for half a hundredth of his health a drop', () => {
    for (const { before, events } of having('thrown')) {
      const lord = events.find(({ type }) => type === 'battle').monsters.at(-1);
      expect(lord.maxHp - lord.hp).toBeCloseTo((before.oil * lord.maxHp) / 200, -0.01);
    }
  });

  test('forecasts agree with the battles that follow', () => {
    const errors = [];
    for (const { before, events } of having('battle').filter(({ before }) => before.board)) {
      const { to } = events[0];
      const { health, targets } = forecast(before)[before.terrain[to.row][to.column]];
      const hp = new Map(before.file.map((knight) => [knight.id, knight.hp]));
      for (const event of events)
        if (event.type === 'knight-healed' || event.by === 'monster') hp.set(event.knight, event.hp);
      errors.push(before.file.reduce((sum, knight) => sum + knight.hp - hp.get(knight.id), 0) - health);
      const first = events.find(({ by }) => by === 'monster');
      // A Healer who acts first can change which knight a Hunter picks.
      if (first?.round === 1 && !events.slice(0, events.indexOf(first)).some(({ type }) => type === 'knight-healed'))
        expect(targets[first.monster]).toContain(first.knight);
    }
    // Within three standard errors of no bias.
    expect(Math.abs(errors.reduce((sum, error) => sum + error))).toBeLessThan(3 * Math.hypot(...errors));
  });
});

test('undo takes back all that a move did, as far as the last roll or discovery, and a reload rolls nothing again', () => {
  // Low rungs have a loose flask, whose oil is taken back too.
  const session = start('oak', { lord: 3 });
  const seen = new Set();
  descend(session, ({ before, after, events }) => {
    const final = events.some(({ type }) => ['battle', 'marked', 'teleported', 'stair'].includes(type));
    expect(session.canUndo).toBe(!final);
    if (final) return;
    for (const { type } of events) seen.add(type);
    session.undo();
    expect(session.observe()).toEqual(before);
    session.redo();
    expect(session.observe()).toEqual(after);
  });
  expect([...seen]).toEqual(expect.arrayContaining(['mustered', 'cleared', 'oil', 'taught', 'filed']));
  expect(Session.open(EXPEDITION, session.save()).observe()).toEqual(session.observe());
  expect(session.restart().code).toBe('no-undo');
});

test('every position has a way on, and random play ends', () => {
  for (const seed of 'abcdefghij') {
    const [session, dice] = [start(seed), Dice.fromSeed(seed)];
    while (!session.finished) {
      const legal = session.game.legalMoves();
      // A detour is always there, so leaving it for last gets the team into the worst corners.
      const moves = legal.length > 1 && dice.between(0, 20) ? legal.filter((move) => move !== 'detour') : legal;
      expect(session.play(dice.pick(moves)).ok).toBe(true);
    }
    expect(session.observe().status).toBe('lost');
  }
});

test.each([
  [2, 'go stair', 0],
  [3, 'go stair', 0.09],
  [3, 'detour', 0.09],
])('on rung %i, "%s" past three lairs adds %d to the health of the lord', (lord, line, share) => {
  const controller = new ExpeditionController(start('oak', { lord }));
  const lordsHealth = () => controller.state.view.lord.monsters.at(-1).hp;
  controller.run('take 1 2 3 4');
  const [before, { tribute }] = [lordsHealth(), controller.trips.find(({ goal }) => goal === 'stair')];
  controller.run(line);
  expect([tribute, lordsHealth() - before]).toEqual(Array(2).fill(Math.round(share * before)));
});

test('the deep trait never strikes the place that the lord strikes, in a real descent or an imagined one', () => {
  const deepTraitOf = (game) => {
    for (const move of ['take 1', 'take 2', 'take 3', 'take 4', 'detour', 'detour']) game.play(move);
    return game.observe().deepTrait;
  };
  const pairs = new Set();
  for (const seed of 'abcdefghijklmnop') {
    const game = Expedition.start({ seed });
    const view = game.observe();
    for (const each of [game, Expedition.imagine(view, { seed: `not ${seed}` })])
      pairs.add(`${view.lord.monsters.at(-1).traits[0]}: ${deepTraitOf(each)}`);
  }
  expect([...pairs].join()).not.toMatch(/Iron hide: Side|From above: Roof|From behind: Tail|undefined/);
  expect(pairs.size).toBeGreaterThan(6);
});

test('a trait can be passed', () => {
  const session = start('oak', { lord: 1 });
  const player = new CarefulPlayer();
  while (session.observe().choice?.type !== 'trait') session.play(player.next(session.observe()));
  const { file } = session.observe();
  expect(session.play('pass').ok).toBe(true);
  expect(session.observe()).toMatchObject({ status: 'floor', file });
});

test('a detour is paid in oil, and the rest in health', () => {
  const controller = mustered('oak');
  const before = controller.state.view;
  controller.run('detour');
  expect(controller.state.view).toMatchObject({ status: 'tunnel', floor: 2, oil: 14 });
  expect(health(before) - health(controller.state.view)).toBe(4 * (DETOUR_STEPS - before.oil));
});

test('the chronicle names a knight who falls in the dark', () => {
  const session = start('oak', { data: CSVGameData.parse({ roster: 'Wenna,60,12,1,D8\nTalan,3,12,1,D8' }) });
  for (const move of ['take 1', 'take 2', 'detour', 'detour']) session.play(move);
  expect(session.observe().chronicle[1].fallen).toEqual(['Talan']);
});

test('a walk that needs digging is one command, and is told as the work of the team', () => {
  const controller = mustered('elm');
  expect(controller.run('go stair').message).toMatch(
    /^The team takes 27 steps, clears 3 rocks and fills 2 pits\..* The floor took 27/,
  );
  expect(controller.state.view).toMatchObject({ status: 'tunnel', xp: 0, moves: 4 + 27 });
});

test('undo and redo take a walk as one', () => {
  const controller = mustered('elm');
  controller.run('AW');
  const before = controller.state.view;
  controller.run('go 3 7');
  const after = controller.state.view;
  expect(after.moves).toBeGreaterThan(before.moves + 1);
  controller.run('undo');
  expect(controller.state.view).toEqual(before);
  controller.run('redo');
  expect(controller.state.view).toEqual(after);
});

test('several moves in a tunnel are told, and so is their redo', () => {
  const controller = mustered('oak');
  controller.run('detour');
  expect(controller.run('left enter').message).toBe('The queue makes 2 moves.');
  controller.run('undo');
  expect(controller.run('redo').message).toBe('The queue makes 2 moves.');
});

test('the undo of a walk is refused once the save is full', () => {
  const session = start('elm');
  const controller = new ExpeditionController(session);
  for (const line of ['take 1 2 3 4', 'AW', 'go 3 7']) controller.run(line);
  while (session.noteHint(null).ok);
  expect(controller.undo().code).toBe('too-many-moves');
});

test.each([
  ['take 1', 'take 1', /is in the line already/],
  ['take 1', 'take bram', /by his number, from 1 to 6/],
  ['take 1 2 3 4', 'odds 2143', /only in a tunnel/],
  ['take 1 2 3 4', 'fight', /is on a floor/],
])('after "%s", "%s" is refused with its reason', async (first, second, reason) => {
  const controller = new ExpeditionController(start('oak'));
  controller.run(first);
  expect(await controller.run(second)).toMatchObject({ ok: false, message: expect.stringMatching(reason) });
});

test('a tunnel can end in every order, at the price that is shown', () => {
  const controller = mustered('oak');
  controller.run('detour');
  const before = controller.state.view;
  expect(ordersOf(before)).toHaveLength(24);
  for (const { order, oil } of ordersOf(before)) {
    controller.run(`follow ${order}`);
    expect(controller.state.view.file.map(({ id }) => id).join('')).toBe(order);
    expect(controller.state.view).toMatchObject({
      status: 'floor',
      oil: before.oil - oil - (order === '1234' ? 0 : 2),
    });
    controller.run('undo');
  }
  expect(controller.run('follow 1123').code).toBe('no-such-order');
});

test('each of the seven tunnels can be left in every order, and in the same order for nothing', () => {
  const starts = new Set();
  for (let seed = 0; seed < 40; seed++)
    for (const floor of [3, 6]) {
      const shape = SECOND_EDITION.tunnel({ seed: String(seed), lord: 5 }, floor);
      for (const [knights, orders] of [1, 2, 6, 24].map((count, index) => [index + 1, count])) {
        const ways = waysThrough({ ...openTunnel(knights, shape).observe(), front: shape.front });
        expect(ways.size).toBe(orders);
        expect(ways.get(sameOrder(knights)).length).toBeLessThanOrEqual(shape.lit);
      }
      starts.add(openTunnel(4, shape).observe().queue);
    }
  expect([...starts].sort()).toEqual(['123M4', '12M34', '12MM34', '1M234', '1MM234', 'M1234', 'MM1234']);
});

test.each([
  ['one knight', 'Solo,40,14,2,D8', undefined],
  ['knights who cannot be hit, or hit', 'A,9999,999,999,D20\nB,1,-999,-999,D4\nC,10,450,20,D20', undefined],
  ['one harmless monster and one curse', undefined, 'MOB,Mote,1,999,-999,D4\nFORTUNE,Ague,-99,-1,-1,-'],
])('a descent with %s ends', (_, roster, data) => {
  expect(descend(start('oak', { data: CSVGameData.parse({ roster, data }) })).observe().score).toBeGreaterThanOrEqual(
    0,
  );
});

test('a Trait column is read, a blank cell follows from the figures, and a slip is named', () => {
  const roster = (trait) =>
    CSVGameData.parse({
      roster: `Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,${trait}\nTalan,30,12,1,D8,\nKea,30,12,1,D8`,
    });
  const [wenna, talan, kea] = Expedition.start({ seed: '', data: roster('RIPOSTE') }).observe().offered;
  expect(wenna.traits).toEqual(['Riposte']);
  // Knights with the same figures get different traits.
  expect(talan.traits).not.toEqual(kea.traits);
  expect(roster('Bow').warnings).toEqual([]);
  expect(() => Expedition.start({ seed: '', data: roster('Stalker') })).toThrow(
    /^the roster, line 2: Wenna has the trait "Stalker", which only monsters can have.\nThe traits of knights are Shield/,
  );
});

test("a mod's trait can be named in a file, and its save needs the mod", () => {
  const mod = { name: 'lucky', traits: { knights: [{ name: 'Lucky', rule: 'strikes twice', extraAttacks: () => 1 }] } };
  const data = CSVGameData.parse({ roster: 'Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,Lucky' });
  const save = descend(start('oak', { data }, mod)).save();
  expect(Session.open(expeditionWith(mod), save).observe().file[0].traits).toContain('Lucky');
  expect(() => Session.open(EXPEDITION, save)).toThrow(/needs the mod "lucky"/);
});

test('a mod may use the name of a trait of the second rules, but only in a descent of the first rules', () => {
  const mod = { name: 'hide', traits: { knights: [{ name: 'Iron hide', rule: 'is tough' }] } };
  const { setup } = Expedition.start({ seed: 'oak' }, { name: 'hide', traits: {} });
  expect(new Expedition(setup, mod, 1).book.get('Iron hide').rule).toBe('is tough');
  expect(() => Expedition.start({ seed: 'oak' }, mod)).toThrow(/a trait called Iron hide already/);
});

test("a move in which a mod's trait throws is not made", () => {
  const mod = { traits: { knights: [{ name: 'Odd', rule: 'is odd', afterVictory: ({ changeOil }) => changeOil() }] } };
  const data = CSVGameData.parse({ roster: 'Name,HP,Armor,Hit,Die,Trait\nWenna,30,12,1,D8,Odd' });
  const session = start('oak', { data, lord: 1 }, mod);
  session.play('take 1');
  expect(() => new ExpeditionController(session).run('go x')).toThrow(/changeOil/);
  expect(session.observe()).toEqual(Session.open(expeditionWith(mod), session.save()).observe());
});

test.each([
  [{ seed: 7 }, /needs a seed/],
  [{ seed: '', lord: 11 }, /from 1 to 10/],
  [{ daily: '2026-12-25', lord: 2 }, /same for everyone/],
  [{ daily: 'today' }, /is a date/],
  [{ daily: '2026-02-31' }, /is a date/],
  [{ seed: '', lord: '5' }, /must be a number/],
])('%o is refused', (options, message) => {
  expect(() => Expedition.start(options)).toThrow(message);
});

test.each([
  [(view) => forecast(view, '1111'), /each knight once/],
  [(view) => forecast(view, '21'), /each knight once/],
  [(view) => forecast(view, 2143), /each knight once/],
  [(view) => forecast(view, { traits: {} }), /each knight once/],
  [(view) => forecast(view, '2143', 'lucky.ts'), /must be an object/],
  [() => forecast(start('oak')), /observe/],
  [() => ordersOf(start('oak')), /observe/],
  [(view) => describeEvents({ ok: true, events: [] }, view), /outcome's events/],
  [() => describeEvents([]), /observe/],
])('%s is refused', (misuse, message) => {
  expect(() => misuse(mustered('oak').state.view)).toThrow(message);
});

test('the end of a descent goes into the records, and a win opens the next lord', () => {
  const merged = [];
  const session = descend(start('ash', { lord: 1 }));
  const records = { read: () => ({}), merge: (more) => merged.push(more) };
  const controller = new ExpeditionController(session, { records, startGame: ({ lord }) => start('elm', { lord }) });
  const { score, moves, lord } = controller.state.view;
  expect(merged).toEqual([
    { 'expedition lord 1': { stars: 1, moves, score }, [`expedition fallen ${lord.name}`]: { stars: 1, moves: null } },
  ]);
  expect(controller.share).toMatch(/^Underhall Expedition, Rung 1, seed ash: .* 👑 [\d,]+$/u);
  expect(controller.run('next').message).toBe('A new descent: Rung 2, seed elm.');
});

test('a bot that changes its view or a forecast changes no game', () => {
  const spoil = (data) => {
    for (const [key, value] of Object.entries(data)) {
      if (value && typeof value === 'object') spoil(value);
      data[key] = null;
    }
  };
  const { game } = start('oak');
  game.play('take 1');
  const seen = () => ({ view: game.observe(), forecasts: forecast(game.observe()) });
  const before = structuredClone(seen());
  spoil(seen());
  expect(seen()).toEqual(before);
});
