import * as v from 'valibot';
import { InputError } from '../../../core/errors.js';
import { shownText } from '../../../core/schema.js';
import { printable, quote } from '../../../core/text/format.js';
import { CSVGameData } from '../../../games/knights/csv/csv-game-data.js';
import type { FortuneRecord } from '../../../games/knights/model/attributes.js';
import type { Play } from '../../playing.js';
import type { Told } from './interface/told.js';

const fighter = v.object({
  key: v.number(),
  name: shownText(200),
  hp: v.number(),
  maxHP: v.number(),
  armor: v.number(),
  hit: v.number(),
  die: shownText(10),
  xp: v.optional(v.number()),
  fortune: v.optional(shownText(200)),
});
const fighters = v.array(fighter);

const told: v.GenericSchema<Told[]> = v.array(
  v.variant('method', [
    v.object({
      method: v.picklist(['printHelp', 'knightNotFound', 'setActiveFailed', 'printDefeated', 'askToContinue']),
    }),
    v.object({ method: v.picklist(['listKnights', 'printFortunes']), knights: fighters }),
    v.object({ method: v.picklist(['showKnight', 'printFallen']), fighter }),
    v.object({ method: v.literal('printBattle'), monsters: fighters, knights: fighters }),
    v.object({ method: v.literal('printAttack'), attacker: fighter, defender: fighter, damage: v.number() }),
  ]),
);

/** Writes a record's cells in the plain form, which is the only form that the student's `CSVGameData` must read. */
function cellsOf({ name, maxHp, armor, hitModifier, damageDie }: FortuneRecord): string {
  if (/[,"]/.test(name)) throw new InputError(`Your classes need not read a comma or a quote, as in ${quote(name)}.`);
  return [name, maxHp, armor, hitModifier, damageDie ?? '-'].join(',');
}

export const play: Play = {
  dialogue: {
    shownBy: 'ConsoleView',
    screen: 'knights',
    lesson:
      'Your game talks only to the interface GameView, so either view can show it: that is what an interface is for.',
    savesAs: 'saved-knights.csv',
    told,
  },
  takes: ['roster', 'data'],
  offers: { 'The built-in knights': {} },
  begin({ seed, roster, data }) {
    const { records, warnings } = CSVGameData.parse({ roster, data });
    const gameData = [
      ...records.monsters.map((monster) => `MOB,${cellsOf(monster)}\n`),
      ...records.fortunes.map((fortune) => `FORTUNE,${cellsOf(fortune)}\n`),
    ];
    const knights = records.knights.map((knight) => `${cellsOf(knight)},${knight.xp}\n`);
    return { title: `Seed ${printable(seed)}`, seed, values: [gameData.join(''), knights.join('')], warnings };
  },
};
