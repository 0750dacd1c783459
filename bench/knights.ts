import { Dice } from '../src/core/dice.js';
import { figure } from '../src/core/text/format.js';
import { CSVGameData } from '../src/games/knights/csv/csv-game-data.js';
import { type GameRecords, type KnightRecord, PARTY_SIZE } from '../src/games/knights/model/attributes.js';
import { CombatEngine } from '../src/games/knights/model/combat-engine.js';
import type { GameData } from '../src/games/knights/model/game-data.js';
import { bestParties } from '../src/games/knights/odds/best.js';
import { estimateOdds } from '../src/games/knights/odds/estimate.js';
import { peakMemory, print, time, timed } from './report.js';

const EXTRA: KnightRecord = { name: 'The Latecomer', maxHp: 33, armor: 14, hitModifier: 1, damageDie: 'D8', xp: 0 };

export function benchKnights(): void {
  const data = CSVGameData.parse({});
  const { records } = data;
  benchBattles(data);
  benchBest({ ...records, knights: [...records.knights.slice(0, 16), EXTRA] });
  print({ work: 'Peak memory, with the Knights odds done', measured: peakMemory(), goal: 'at most 256 MB' });
}

function benchBattles(data: GameData): void {
  const [battles, played] = [2_000_000, 10_000];
  const party = data.knights.slice(0, PARTY_SIZE).map((knight) => knight.observe());
  const fast = timed(() => estimateOdds({ ...data.records, party }, { battles }));
  const slow = timed(() => play(data, played));
  const rate = (fought: number, ms: number): string => `${figure(Math.round(fought / ms) * 1000)} a second`;
  print({
    work: `Simulate ${figure(battles)} Knights battles on one core`,
    measured: rate(battles, fast.ms),
    goal: 'at least 1,200,000 a second',
    baseline: `CombatEngine: ${rate(played, slow.ms)}`,
  });
}

function play(data: GameData, battles: number): void {
  const dice = Dice.fromSeed('bench');
  const party = data.knights.slice(0, PARTY_SIZE);
  for (let battle = 0; battle < battles; battle++) {
    for (const knight of party) {
      data.setActive(knight);
      knight.activeFortune = data.randomFortune(dice);
    }
    new CombatEngine(party, data.randomMonsters(dice), dice).fight();
    for (const knight of party) data.removeActive(knight);
  }
}

function benchBest(records: GameRecords): void {
  const { ms, result } = timed(() => bestParties(records));
  const each = Math.max(...result.parties.map(({ battles }) => battles));
  const dice = Dice.fromSeed('bench');
  const knights = records.knights.map((knight) => ({ ...knight, hp: knight.maxHp }));
  const sample = Array.from({ length: 50 }, () => dice.shuffle(knights).slice(0, PARTY_SIZE));
  const even = timed(() => sample.map((party) => estimateOdds({ ...records, party }, { battles: each })));
  const scaled = time((even.ms * result.tried) / sample.length);
  print({
    work: `Find the best ${result.parties.length} of ${figure(result.tried)} parties`,
    measured: `${time(ms)}, ${figure(result.battles)} battles`,
    goal: 'at most 1.5 s',
    baseline: `${figure(each)} battles for every party: ${scaled}, scaled up from ${sample.length} parties`,
  });
}
