import type { DiceType } from './dice.js';
import { Fortune } from './fortune.js';
import { GameData } from './game-data.js';
import { Knight } from './knight.js';
import { Mob } from './mob.js';

/** In both texts, a row has six cells. */
type Row = [string, string, string, string, string, string];

/** Splits CSV text into rows, and each row into cells. */
function rowsOf(text: string): Row[] {
  const lines = text.split(/\r?\n/).filter((line) => line !== '');
  return lines.map((line) => line.split(',') as Row);
}

function readKnight([name, maxHP, armor, hit, die, xp]: Row, index: number): Knight {
  return new Knight(index + 1, name, Number(maxHP), Number(armor), Number(hit), die as DiceType, Number(xp));
}

function readMonster([, name, maxHP, armor, hit, die]: Row): Mob {
  return new Mob(name, Number(maxHP), Number(armor), Number(hit), die as DiceType);
}

function readFortune([, name, hpBonus, armor, hit, die]: Row): Fortune {
  return new Fortune(name, Number(hpBonus), Number(armor), Number(hit), die === '-' ? undefined : (die as DiceType));
}

/** Reads a game's data from CSV text, and saves the knights as CSV text. */
export class CSVGameData extends GameData {
  /** Reads the MOB and FORTUNE rows of `gameData`, and a knight from each row of `roster`. Ids count from 1. */
  constructor(gameData: string, roster: string) {
    const rows = rowsOf(gameData);
    const monsters = rows.filter(([kind]) => kind === 'MOB').map(readMonster);
    const fortunes = rows.filter(([kind]) => kind === 'FORTUNE').map(readFortune);
    super(rowsOf(roster).map(readKnight), monsters, fortunes);
  }

  /** Returns the row of every knight, active or not, in order. Each row has a line end after it. */
  override save(): string {
    const rows = this.getKnights().map((knight) => `${knight.toCSV()}\n`);
    return rows.join('');
  }
}
