import { fingerprint } from '../../core/dice.js';
import type { RecordBook } from '../../core/storage/records.js';
import { capitalize } from '../../core/text/format.js';
import type { Review } from '../coach/review.js';
import type { Origin } from '../origin.js';
import { recordKey, totalsOf } from '../records.js';
import { winOf } from '../wins.js';
import { shareText } from './record-wording.js';

/** Keeps small texts by name. If a text cannot be stored, it is dropped without an error. */
interface TextStore {
  names(): readonly string[];
  get(name: string): string | undefined;
  set(name: string, text: string): void;
  remove(name: string): void;
}

export interface ScoreStorage {
  readonly records: RecordBook;
  /** These wins have not been scored yet. Each text is a key in the records, a line end, and a save. */
  readonly unsettled: TextStore;
  /** Stores a win permanently, and says whether it could. Storing the same win twice changes nothing. */
  keepWin(win: string): boolean | Promise<boolean>;
  today(): string;
}

type ReviewOf = (save: string) => Review | Promise<Review | undefined>;

/** Puts one puzzle's results into the records. */
export class Scorekeeper {
  readonly #game: string;
  readonly #storage: ScoreStorage | undefined;

  /** Without storage, nothing is recorded. A bot plays that way. */
  constructor(game: string, storage: ScoreStorage | undefined) {
    this.#game = game;
    this.#storage = storage;
  }

  get keepsRecords(): boolean {
    return this.#storage !== undefined;
  }

  /** A game with a mod neither sets records nor shows them. */
  recordsFor(setup: Origin): RecordBook | undefined {
    return setup.mod ? undefined : this.#storage?.records;
  }

  notePlayed(setup: Origin): void {
    this.recordsFor(setup)?.merge({ [this.#keyOf(setup)]: { stars: 0, moves: null } });
  }

  /** Records one star at once, and stores the win until it is scored, in case the player leaves before then. */
  async scoreWin(setup: Origin, moves: number, save: string, reviewOf: ReviewOf): Promise<Review | undefined> {
    void this.#storage?.keepWin(winOf(save));
    // A mod can make any board easy, so its wins are kept for marking but set no records.
    if (!this.#storage || setup.mod) return reviewOf(save);
    const key = this.#keyOf(setup);
    const name = `${this.#game}-${fingerprint(save)}`;
    this.#storage.records.merge({ [key]: { stars: 1, moves } });
    this.#storage.unsettled.set(name, `${key}\n${save}`);
    return this.#settle(name, key, save, reviewOf);
  }

  /** Scores the wins that were left unscored. A win that this release cannot read stays stored for a later one. */
  async settleEarlierWins(reviewOf: ReviewOf): Promise<void> {
    const names = this.#storage?.unsettled.names() ?? [];
    for (const name of names.filter((each) => each.startsWith(`${this.#game}-`))) {
      const [, key, save] = /^(.+)\n([\s\S]+)$/.exec(this.#storage?.unsettled.get(name) ?? '') ?? [];
      // No answer means that the search was stopped, as it is when the player leaves.
      if (key && save && !(await this.#settle(name, key, save, reviewOf).catch(() => 'unreadable'))) return;
    }
  }

  /** If the game is a daily, this returns its result for the player to paste. */
  share(setup: Origin, review: Review): string | undefined {
    if (!setup.daily || setup.mod) return undefined;
    const records = (!this.#isEarly(setup) && this.#storage?.records.read()) || {};
    const name = setup.series ? `${setup.series} ${capitalize(this.#game)}` : this.#game;
    return shareText(name, setup.daily, review, totalsOf(records, this.#game, setup.daily).streak);
  }

  async #settle(name: string, key: string, save: string, reviewOf: ReviewOf): Promise<Review | undefined> {
    const review = await reviewOf(save);
    if (review?.status !== 'won') return review;
    this.#storage?.records.merge({ [key]: { stars: review.stars, moves: review.moves } });
    if (await this.#storage?.keepWin(winOf(save))) this.#storage?.unsettled.remove(name);
    return review;
  }

  /** A daily that is played before its day is recorded as an ordinary puzzle, so it adds nothing to a streak. */
  #keyOf(setup: Origin): string {
    return recordKey(this.#game, this.#isEarly(setup) ? { ...setup, daily: undefined } : setup);
  }

  /** Says why a daily does not count toward the streak, if it does not. */
  streakWarning(setup: Origin, won: boolean): string | undefined {
    if (!setup.daily || setup.mod || !this.#storage) return undefined;
    if (this.#isEarly(setup)) return "This daily's day hasn't come yet, so it won't count for your streak.";
    if (!won || this.#storage.records.read()[this.#keyOf(setup)]?.stars) return undefined;
    return 'This win was not made here on or after its day. Restart and win again to count it for your streak.';
  }

  #isEarly({ daily }: Origin): boolean {
    return daily !== undefined && this.#storage !== undefined && daily > this.#storage.today();
  }
}
