import { expect, test } from 'vitest';
import { Session } from '../../core/session.js';
import { Coach } from '../../puzzle/coach/coach.js';
import { defineCaves } from './definition.js';
import {
  Adventurer,
  Board,
  CAVES,
  CavesCLI,
  CavesGame,
  Character,
  cavesWith,
  describeEvents,
  Miner,
  parseBoards,
  refuse,
  solveBoard,
  solveView,
} from './index.js';
import { cavesPrinter } from './print/printer.js';
import { harmlessWalk } from './walk.js';

/** Jumps one pit, once. */
class Hopper extends Adventurer {
  name = 'Hopper';
  jumps = 1;
  destination(from, direction) {
    const ahead = super.destination(from, direction);
    return ahead?.kind === 'pit' && this.jumps > 0 ? super.destination(ahead, direction) : ahead;
  }
  move(direction) {
    const jumping = this.location && this.board.neighbour(this.location, direction)?.kind === 'pit';
    const outcome = super.move(direction);
    if (outcome.ok && jumping) this.jumps--;
    return outcome;
  }
}

class Sapper extends Miner {
  name = 'Sapper';
  letter = 'S';
}

const hopper = { name: 'hopper', cast: { A: Hopper } };
const withTerrain = (terrain) => ({ terrain: { lava: { sign: '~', ...terrain } } });
const gameOn = (rows, mod) => new CavesGame({ board: rows.split('/') }, mod);

test("a member's field is shown, undone, and known to hints and walks", () => {
  const session = new Session(gameOn('AO.O$/==...', hopper));
  expect(harmlessWalk(session.observe(), 'A', { row: 0, column: 4 }, session.game.rules)).toBeUndefined();
  session.play('AE');
  expect(session.observe().team[0].fields).toEqual({ jumps: 0 });
  expect(new Coach(defineCaves(hopper)).hint(session.save()).plan).toEqual(['AS', 'AE', 'AE', 'AN']);
  session.undo();
  expect(session.observe().team[0].fields).toEqual({ jumps: 1 });
});

test('games with different mods, and with none, run side by side', () => {
  const games = [gameOn('AO$', hopper), gameOn('AO$'), gameOn('AO$', withTerrain({}))];
  for (const game of games) game.play('AE');
  expect(games.map((game) => game.observe().status)).toEqual(['won', 'lost', 'lost']);
  expect(() => gameOn('A~$')).toThrow(/none of the signs/);
});

test('a fourth member is solved for, typed by name, and joins a generated board', async () => {
  const mod = { cast: { S: Sapper } };
  expect(solveBoard(['A#$', '.S='], undefined, mod)).toMatchObject({
    status: 'optimal',
    plan: ['SN', 'SS', 'AE', 'AE'],
  });
  let text = '';
  await new CavesCLI(new Session(gameOn('A#$/.S=', mod)), { write: (more) => (text += more) }).execute('sapper north');
  expect(text).toContain('The Sapper steps north to row 1, column 2 and clears the rock.');
  const [plain, joined] = [undefined, mod].map((each) => CavesGame.random({ seed: '7' }, each).setup.board.join(''));
  expect(joined).toContain('S');
  expect(joined.replace('S', '.')).toBe(plain);
});

test("on a large board, the usual team's plan stands in for a search", () => {
  const { board } = CavesGame.random({ seed: '2', charted: true }).setup;
  const { plan } = solveBoard(board, { steps: 2_000_000 }, withTerrain({}));
  expect(plan).toHaveLength(solveBoard(board).plan.length);
});

test('a loss or a roll that a mod does not report is still no part of a safe win', () => {
  const burns = withTerrain({ arrive: ({ member }) => member.placeAt(undefined) });
  const flings = withTerrain({ arrive: ({ member, board }) => member.placeAt(board.drawLanding()) });
  expect(describeEvents(gameOn('A~$', burns).play('AE').events, burns)).toContain(
    'is lost in the lava. The mission has failed.',
  );
  expect(solveBoard(['A.$', 'M~=', '=.='], undefined, burns).plan).toEqual(['AE', 'AE']);
  expect(solveBoard(['A~.$'], undefined, flings).status).toBe('unwinnable');
});

test('a win that a mod does not report is found', () => {
  const slides = withTerrain({ arrive: ({ member, board, cave }) => member.placeAt(board.neighbour(cave, 'E')) });
  expect(solveBoard(['A~$'], undefined, slides).plan).toEqual(['AE']);
});

test('a terrain refuses in its own words, on a game and on a bare board', () => {
  const mod = withTerrain({ objection: () => refuse('hot', 'Too hot.') });
  expect(gameOn('A~$', mod).play('AE')).toEqual({ ok: false, code: 'hot', message: 'Too hot.' });
  expect(Board.parse('A~$', { mod }).member('A').move('E').code).toBe('hot');
});

test.each([
  [
    ({ cave }) => {
      cave.kind = 'rock';
      throw new Error('Oops');
    },
    /Oops/,
  ],
  [({ cave }) => void (cave.kind = 'larva'), /"larva", and there is no such terrain/],
  [({ cave }) => void (cave.item = 'larva'), /"larva", and there is no such terrain/],
  [() => 'hot', /array of events/],
  [() => [{ type: 'burnt' }], /no event "burnt"/],
])('a move in which the mod goes wrong changes nothing: %#', (arrive, message) => {
  const session = new Session(gameOn('A~$', withTerrain({ arrive })));
  const before = [session.observe(), session.save()];
  expect(() => session.play('AE')).toThrow(message);
  expect([session.observe(), session.save()]).toEqual(before);
});

test.each([
  [{ cast: { S: Miner } }, /letter = 'S'/],
  [{ cast: { O: Sapper } }, /O is a pit/],
  [{ cast: { A: Date } }, /extends Character/],
  [
    {
      cast: {
        X: class extends Character {
          letter = 'X';
        },
      },
    },
    /needs a name/,
  ],
  [{ terrain: { rock: { sign: '~' } } }, /called rock already/],
  [withTerrain({ sign: '#' }), /a sign of its own/],
  [withTerrain({ sign: 'M' }), /a sign of its own/],
  [withTerrain({ sign: '-' }), /a sign of its own/],
  [withTerrain({ arive() {} }), /no use for "arive"/],
  [withTerrain({ tone: 'red' }), /blue, green/],
  [
    {
      cast: {
        A: class extends Adventurer {
          destinaton() {}
        },
      },
    },
    /Did you mean destination/,
  ],
  [
    {
      cast: {
        A: class extends Adventurer {
          keys = new WeakSet();
        },
      },
    },
    /can't look inside the WeakSet in keys/,
  ],
  [
    {
      cast: {
        A: class extends Adventurer {
          #left = 3;
          arrive() {
            this.#left--;
          }
        },
      },
    },
    /private field #left/,
  ],
  [Hopper, /must be an object/],
])('a mod that makes no sense is refused: %#', (mod, message) => {
  expect(() => gameOn('A$', mod)).toThrow(message);
});

test.each([
  ['destination', { row: 0, column: 1 }, 'destination must return a Cave'],
  ['objection', 'No.', 'objection must return refuse'],
  ['arrive', 7, 'arrive must return an array'],
  ['meetTeleport', 7, 'meetTeleport must return an array'],
])('a wrong result of %s is traced to it, as a method and as a field', (name, result, message) => {
  const hook = () => result;
  class WithMethod extends Adventurer {}
  WithMethod.prototype[name] = hook;
  class WithField extends Adventurer {
    [name] = hook;
  }
  for (const A of [WithMethod, WithField]) {
    const mistake = expect.objectContaining({ clue: hook, message: expect.stringContaining(message) });
    expect(() => gameOn('A*$', { cast: { A } }).play('AE')).toThrow(mistake);
  }
});

test("a mod's member is an instance of the mod's own class", () => {
  expect(Board.parse('A$', { mod: hopper }).member('A').constructor).toBe(Hopper);
});

test('a save opens with its own mod, and otherwise says what is missing', () => {
  const session = new Session(gameOn('AO.$', hopper));
  session.play('AE');
  const save = session.save();
  expect(Session.open(cavesWith(hopper), save).observe()).toEqual(session.observe());
  expect(Session.open(cavesWith({ cast: hopper.cast }), save).save()).toBe(save);
  expect(() => Session.open(CAVES, save)).toThrow('this game needs the mod "hopper". Give its file with --mod.');
  expect(() => Session.open(cavesWith({ ...hopper, name: 'other' }), save)).toThrow(/"hopper", not "other"/);
  expect(() => Session.open(cavesWith(hopper), new Session(gameOn('A$')).save())).toThrow(/with no mod/);
  expect(() => Session.open(cavesWith({ name: 'hopper' }), `${save}AE\n`)).toThrow(/the mod has changed/);
  expect(() => solveView(session.observe())).toThrow(/third argument/);
});

test('an index in the place of a mod is no mod', () => {
  expect(['A$', '$A'].map(parseBoards).map(([{ rows }]) => rows)).toEqual([['A$'], ['$A']]);
});

test("a worksheet draws a mod's signs, and explains them", () => {
  const mod = { cast: { S: Sapper }, terrain: { ice: { sign: '<', rule: 'It is cold.' } } };
  const printer = cavesPrinter(mod);
  const view = gameOn('AS<$', mod).observe();
  for (const [, id] of printer.draw(view).body.matchAll(/href="#(.*?)"/g))
    expect(printer.shapes).toContain(`id="${id}"`);
  expect(printer.legend([view]).map(({ picture }) => picture.label)).toEqual([
    'ice',
    'treasure',
    'Adventurer',
    'Sapper',
  ]);
  expect(printer.shapes).toContain('&#60;');
});

test('a member who moves without stepping is listed, told and hinted', () => {
  class Swapper extends Sapper {
    name = 'Swapper';
    move(direction) {
      const [here, other] = [this.location, this.board.neighbour(this.location, direction)?.occupant];
      if (!other) return super.move(direction);
      const there = other.location;
      other.placeAt(undefined);
      this.placeAt(there);
      other.placeAt(here);
      return { ok: true, events: [{ type: 'acted', member: 'S', text: 'changes places' }] };
    }
  }
  const mod = { cast: { S: Swapper } };
  const session = new Session(gameOn('AS$', mod));
  expect(session.game.legalMoves()).toEqual(['SW']);
  expect(new Coach(defineCaves(mod)).hint(session.save()).message).toBe('The Swapper should head west.');
  expect(describeEvents(session.play('SW').events, mod)).toBe('The Swapper changes places.');
});

test('an array that is changed in place is undone, and known to the solver', () => {
  class Collector extends Adventurer {
    bag = [];
  }
  const key = {
    sign: 'K',
    loose: true,
    arrive: ({ member, cave }) => {
      member.bag.push('key');
      cave.item = undefined;
    },
  };
  const door = { sign: 'D', objection: ({ member }) => (member.bag.length ? undefined : refuse('locked', 'Locked.')) };
  const mod = { cast: { A: Collector }, terrain: { key, door } };
  const session = new Session(gameOn('KAD$', mod));
  session.play('AW');
  const holding = session.observe();
  session.undo();
  expect(session.play('AE').code).toBe('locked');
  expect(solveView(holding, undefined, mod).plan).toEqual(['AE', 'AE', 'AE']);
  expect(solveView(session.observe(), undefined, mod).plan).toHaveLength(4);
});

test('asking about a move changes nothing, even if the mod does', () => {
  class Careless extends Adventurer {
    asked = 0;
    destination(from, direction) {
      this.asked++;
      return super.destination(from, direction);
    }
  }
  const game = gameOn('A.$', { cast: { A: Careless } });
  game.legalMoves();
  game.play('AW');
  expect(game.observe().team[0].fields).toEqual({ asked: 0 });
});

test('a hint notices a change of the ground under an item', () => {
  const lever = { sign: '!', arrive: ({ board }) => void Object.assign(board.caves[3], { kind: 'pit' }) };
  const mod = { terrain: { lever, leaves: { sign: '%', loose: true } } };
  const [session, coach] = [new Session(gameOn('!A.%$', mod)), new Coach(defineCaves(mod))];
  expect(coach.hint(session.save()).move).toBe('AE');
  session.play('AW');
  session.play('AE');
  expect(coach.hint(session.save())).toMatchObject({ move: null, undo: 2 });
});
