import type { Session } from '../../core/session.js';
import { KNIGHTS } from '../../games/knights/definition.js';
import type { KnightsRules } from '../../games/knights/model/rules.js';
import { isOfOwnRoster, OwnRoster } from '../../games/knights/own-roster.js';
import { recordBook } from '../storage/records.js';
import { listSaves, newId, readSave } from '../storage/saves.js';

export const ownRoster: OwnRoster = new OwnRoster(recordBook, newId());

/** A classic game with the built-in knights gets all the XP that they have won in any game. */
export async function withOwnXp(session: Session<KnightsRules>): Promise<Session<KnightsRules>> {
  if (!isOfOwnRoster(session.game)) return session;
  const summaries = (await listSaves()).summaries.filter(({ game }) => game === KNIGHTS.name);
  for (const stored of await Promise.all(summaries.map(({ id }) => readSave(id)))) {
    if (stored) ownRoster.carryOver(stored.text);
  }
  return ownRoster.refresh(session);
}
