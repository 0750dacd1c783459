// The player's own roster has no file: it is the built-in knights, with the XP that they have in his automatic saves.
import { makeSave, parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import { CSVGameData } from '../../games/knights/csv/csv-game-data.js';
import { KNIGHTS } from '../../games/knights/kind.js';
import type { KnightRecord } from '../../games/knights/model/attributes.js';
import type { GameData } from '../../games/knights/model/game-data.js';
import type { KnightsRules } from '../../games/knights/model/rules.js';
import { totalXp } from '../../games/knights/model/tally.js';
import { listSaves } from '../saves/home.js';
import { tryReadSession } from '../saves/slot.js';

/** Stands for the roster in the names of its saves. */
export const OWN = 'own';
const OWN_SAVES = `${KNIGHTS.name}-${OWN}_`;

/** Each knight as text that leaves out his XP. */
export function withoutXp(knights: readonly KnightRecord[]): string[] {
  return knights.map((knight) => JSON.stringify({ ...knight, xp: 0 }));
}

/** A campaign has only a company drawn from the roster. */
export function hasOwnKnights({ data, setup }: KnightsRules): boolean {
  const own = withoutXp(CSVGameData.parse().records.knights);
  const knights = withoutXp(data.records.knights);
  return setup.rules ? knights.every((knight) => own.includes(knight)) : knights.join() === own.join();
}

/** Gives each knight the most XP that he has in any save. Every game starts or resumes from that, so it is all of it. */
export function restoreOwnXp(data: GameData): void {
  for (const path of listSaves(OWN_SAVES)) {
    for (const { id, name, xp } of tryReadSession(KNIGHTS, path)?.game.data.knights ?? []) {
      const knight = data.knights[id - 1];
      if (knight?.name === name) knight.addXp(Math.max(0, xp - knight.xp));
    }
  }
}

/** A resumed game of the own roster gains the XP that has been won in other games since it was left. */
export function withOwnXp(session: Session<KnightsRules>, family: string): Session<KnightsRules> {
  if (!family.startsWith(OWN_SAVES)) return session;
  const { game } = session;
  const before = totalXp(game.data.knights);
  restoreOwnXp(game.data);
  if (totalXp(game.data.knights) === before) return session;
  // No move led here, so the history starts afresh.
  const save = { ...parseSave(session.save()), setup: game.snapshot?.(), entries: [], folded: undefined };
  return Session.open(KNIGHTS, makeSave(save));
}
