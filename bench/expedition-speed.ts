import { Dice } from '../src/core/dice.js';
import { SilentBattle } from '../src/expedition/battle/battle.js';
import { foesFrom, knightsFrom } from '../src/expedition/battle/fighters.js';
import { forecastBattle } from '../src/expedition/battle/forecast.js';
import { BUILT_IN_TRAITS } from '../src/expedition/battle/trait-book.js';
import { conditionsOn } from '../src/expedition/edition/ladder.js';
import { planFloor } from '../src/expedition/edition/second-floors.js';
import { Expedition } from '../src/expedition/rules/expedition.js';
import { CavesGame } from '../src/games/caves/rules/game.js';
import { print, spread, timed } from './report.js';

const FLOORS = [1, 2, 3, 4, 5];

export function benchExpeditionSpeed(): void {
  const games = Array.from({ length: 100 }, (_, index) => Expedition.start({ seed: `bench ${index}` }));
  const floors = games.flatMap(({ setup }) =>
    FLOORS.map((number) => timed(() => planFloor(setup.seed, number, conditionsOn(1))).ms),
  );
  const boards = games.map(({ setup: { seed } }) => timed(() => CavesGame.random({ seed })).ms);
  print({
    work: `A new floor (${floors.length})`,
    measured: spread(floors),
    goal: '≤ 20 ms',
    baseline: `a new classic game of Caves: ${spread(boards)}`,
  });

  const fights = games.flatMap((game) => {
    const { offered = [], lairs } = game.observe();
    return lairs.map(({ monsters }) => ({ file: offered.slice(0, 4), monsters }));
  });
  const book = BUILT_IN_TRAITS;
  const forecasts = fights.map(({ file, monsters }) => timed(() => forecastBattle(file, monsters, book)).ms);
  const dice = Dice.fromSeed('bench');
  const battles = fights.map(
    ({ file, monsters }) =>
      timed(() => new SilentBattle(knightsFrom(file, book), foesFrom(monsters, book), dice, book).fight()).ms,
  );
  print({
    work: `A lair's forecast (${forecasts.length})`,
    measured: spread(forecasts),
    goal: '≤ 20 ms',
    baseline: `one of its battles: ${spread(battles)}`,
  });
}
