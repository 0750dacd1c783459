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
  /** The wins that have not been scored yet. Each text is the puzzle's key in the records, a newline, and a save. */
  readonly unsettled: TextStore;
  /** Stores a win permanently, and says whether it could. Storing the same win twice changes nothing. */
  keepWin(win: string): boolean | Promise<boolean>;
  today(): string;
}

type ReviewOf = (save: string) => Review | Promise<Review | undefined>;

export class Scorekeeper {
  readonly #game: string;
  readonly #storage: ScoreStorage | undefined;

  /** If `storage` is `undefined`, as it is for a bot, nothing is recorded. */
  constructor(game: string, storage: ScoreStorage | undefined) {
    this.#game = game;
    this.#storage = storage;
  }

  get keepsRecords(): boolean {
    return this.#storage !== undefined;
  }

  /** Returns the player's best results, or `undefined` for a game with a mod, which neither changes nor shows them. */
  recordsFor(setup: Origin): RecordBook | undefined {
    return setup.mod ? undefined : this.#storage?.records;
  }

  notePlayed(setup: Origin): void {
    this.recordsFor(setup)?.merge({ [this.#keyOf(setup)]: { stars: 0, moves: null } });
  }

  /** Scores a win. It first records one star and stores the save, in case the player quits before scoring ends. */
  async scoreWin(setup: Origin, moves: number, save: string, reviewOf: ReviewOf): Promise<Review | undefined> {
    void this.#storage?.keepWin(winOf(save));
    // A mod can make any board easy, so its wins are stored for a teacher to check, but do not change the records.
    if (!this.#storage || setup.mod) return reviewOf(save);
    const key = this.#keyOf(setup);
    const name = `${this.#game}-${fingerprint(save)}`;
    this.#storage.records.merge({ [key]: { stars: 1, moves } });
    this.#storage.unsettled.set(name, `${key}\n${save}`);
    return this.#settle(name, key, save, reviewOf);
  }

  /** Scores the wins that were left unscored. A win that this version can't read stays stored for a later version. */
  async settleEarlierWins(reviewOf: ReviewOf): Promise<void> {
    const names = this.#storage?.unsettled.names() ?? [];
    for (const name of names.filter((each) => each.startsWith(`${this.#game}-`))) {
      const [, key, save] = /^(.+)\n([\s\S]+)$/.exec(this.#storage?.unsettled.get(name) ?? '') ?? [];
      // No result means that the search was stopped, for example because the player quit. Skip the remaining wins.
      if (key && save && !(await this.#settle(name, key, save, reviewOf).catch(() => 'unreadable'))) return;
    }
  }

  /** For a daily puzzle played without a mod, returns the result as text for the player to share. */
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
    const isKept = (await this.#storage?.keepWin(winOf(save))) && !this.#storage?.records.isBehind;
    if (isKept) this.#storage?.unsettled.remove(name);
    return review;
  }

  /** Returns a puzzle's key in the records. A daily puzzle played early gets an ordinary key, so it adds no streak. */
  #keyOf(setup: Origin): string {
    return recordKey(this.#game, this.#isEarly(setup) ? { ...setup, daily: undefined } : setup);
  }

  /** If a daily puzzle does not count for the streak (days in a row with a win), returns a message that says why. */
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
