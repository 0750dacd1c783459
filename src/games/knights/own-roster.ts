// A player with no CSV file of knights uses the built-in knights, who keep their XP between games. Each run of the
// program stores each knight's new XP under a separate key, and a knight's XP is the sum of those entries. Merging two
// sets of records keeps the higher number for each key. So XP from two machines adds up, and importing the same records
// twice changes nothing.
import { catchInputError } from '../../core/errors.js';
import { foldHistory, makeSave, parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import type { RecordBook } from '../../core/storage/records.js';
import { CSVGameData } from './csv/csv-game-data.js';
import { KNIGHTS } from './definition.js';
import type { KnightRecord } from './model/attributes.js';
import { totalXp } from './model/events.js';
import type { GameData } from './model/game-data.js';
import type { KnightsRules } from './model/rules.js';

/** Version 1.0 kept XP only in its save files. `carryOver` copies that XP into the records under this run name. */
const EARLIER_RUNS = 'earlier';

/** Returns whether a game uses the built-in knights: all of them in a classic game, or some of them in a campaign. */
export function hasOwnKnights({ data, setup }: KnightsRules): boolean {
  const withoutXp = (knight: KnightRecord): string => JSON.stringify({ ...knight, xp: 0 });
  const own = CSVGameData.parse().records.knights.map(withoutXp);
  const knights = data.records.knights.map(withoutXp);
  if (setup.files?.roster) return false;
  return setup.rules ? knights.every((knight) => own.includes(knight)) : knights.join() === own.join();
}

/** Returns whether a game's XP is kept for later games: true only for a classic game with the built-in knights. */
export function isOfOwnRoster(game: KnightsRules): boolean {
  return !game.setup.rules && hasOwnKnights(game);
}

export class OwnRoster {
  readonly #book: RecordBook;
  readonly #run: string;

  /** `run` names this launch of the program. The name must be unique across all launches on all machines. */
  constructor(book: RecordBook, run: string) {
    this.#book = book;
    this.#run = run;
  }

  /** Raises each knight's XP to the total that the records have for that knight. */
  giveXp({ knights }: GameData): void {
    const entries = Object.entries(this.#book.read());
    for (const knight of knights) {
      const own = entries.filter(([key]) => key.startsWith(keyOf(knight.id, '')));
      const xp = own.reduce((sum, [, { score = 0 }]) => sum + score, 0);
      knight.addXp(Math.max(0, xp - knight.xp));
    }
  }

  /** Returns the session with any XP that its knights have won in other games since it was last played. */
  refresh(session: Session<KnightsRules>): Session<KnightsRules> {
    const { game } = session;
    const before = totalXp(game.data.knights);
    this.giveXp(game.data);
    if (totalXp(game.data.knights) === before) return session;
    // Replaying the saved moves would not give this XP, so rebuild the save from a snapshot of the current game.
    const save = parseSave(session.save());
    return Session.open(KNIGHTS, makeSave({ ...save, setup: game.snapshot(), entries: [], folded: foldHistory(save) }));
  }

  /** Wraps the session's journal (its log of moves), so that new XP is stored in the records before a move is shown. */
  follow(session: Session<KnightsRules>): void {
    const { journal, game } = session;
    const noted = new Map(game.data.knights.map((knight) => [knight, knight.xp]));
    const noteGains = (): void => {
      const winners = game.data.knights.filter((knight) => knight.xp !== noted.get(knight));
      if (winners.length === 0) return;
      const records = this.#book.read();
      const totals = winners.map((knight) => {
        const gain = knight.xp - (noted.get(knight) ?? 0);
        noted.set(knight, knight.xp);
        return { id: knight.id, xp: gain + (records[keyOf(knight.id, this.#run)]?.score ?? 0) };
      });
      this.#write(this.#run, totals);
    };
    session.journal = {
      append(entry) {
        noteGains();
        journal?.append(entry);
      },
      replace: (text) => journal?.replace(text),
    };
  }

  /**
   * Copies the XP from a save of version 1.0 (a save with no `id`) into the records. Each such save includes the XP of
   * the saves before it, so this method keeps each knight's highest XP and does not add the saves together.
   */
  carryOver(text: string): void {
    // An invalid save is ignored here. The player sees the error when opening that save.
    const game = catchInputError(() => (parseSave(text).id ? undefined : Session.open(KNIGHTS, text).game));
    if (!game || !isOfOwnRoster(game)) return;
    const records = this.#book.read();
    const higher = game.data.knights.filter(({ id, xp }) => xp > (records[keyOf(id, EARLIER_RUNS)]?.score ?? 0));
    if (higher.length > 0) this.#write(EARLIER_RUNS, higher);
  }

  #write(run: string, totals: readonly { id: number; xp: number }[]): void {
    this.#book.merge(
      Object.fromEntries(totals.map(({ id, xp }) => [keyOf(id, run), { stars: 0, moves: null, score: xp }])),
    );
  }
}

function keyOf(knight: number, run: string): string {
  return `xp ${knight} ${run}`;
}
