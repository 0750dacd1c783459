import { checkOptions } from '../../../core/arguments.js';
import { InputError } from '../../../core/errors.js';
import type { Outcome, SaveFormat } from '../../../core/game.js';
import { type GameOrigin, tidyTitle } from '../../../core/origin.js';
import { checked } from '../../../core/schema.js';
import type { KnightsEvent } from '../model/events.js';
import { checkGameData, type GameData } from '../model/game-data.js';
import { campMoves, KNIGHTS_FORMAT, type KnightsMove, type KnightsRules, type KnightsView } from '../model/rules.js';
import { CampaignCompany } from './company.js';
import { DEFAULT_LORD, MAX_LORD } from './constants.js';
import { playMove } from './moves.js';
import { type CampaignSnapshot, parseSnapshot, recordsSchema } from './snapshot.js';
import { CampaignState } from './state.js';

/** The campaign's rules: a company has ten days to grow strong enough for the lord. */
export class Campaign implements KnightsRules {
  readonly history = 'no-undo';
  readonly kind: SaveFormat = KNIGHTS_FORMAT;
  /** The company: the campaign's own knights, whose XP is what they have won in it. */
  readonly data: GameData;
  readonly setup: CampaignSnapshot;
  readonly #state: CampaignState;

  /** Leaves `data` as it is. `lord` is the lord's level, and `resume` is for reopening a save. Throws `InputError`. */
  constructor(data: GameData, options: GameOrigin & { readonly lord?: number } = {}, resume?: CampaignSnapshot) {
    checkGameData(data);
    checkOptions(options, "{ seed: 'oak', lord: 5 }");
    const { seed, title, lord = DEFAULT_LORD } = options;
    if (!Number.isInteger(lord) || lord < 1 || lord > MAX_LORD) {
      throw new InputError(`The lord's level must be a whole number from 1 to ${MAX_LORD}.`);
    }
    const origin = { seed, title: title && tidyTitle(title) };
    this.#state = new CampaignState(data.records, origin, lord, resume);
    this.data = this.#state.company.withFiles(data.files);
    this.setup = this.snapshot();
    // Records made by a program may be past the limits, and their save would never open.
    if (!resume) checked(recordsSchema, this.setup);
  }

  /** Throws `InputError` if the stored setup is damaged. */
  static open(setup: unknown): Campaign {
    const snapshot = parseSnapshot(setup);
    return new Campaign(new CampaignCompany(snapshot).withFiles(snapshot.files), snapshot, snapshot);
  }

  play(move: KnightsMove): Outcome<KnightsEvent> {
    return playMove(this.#state, move);
  }

  legalMoves(): KnightsMove[] {
    const { status, company, offer, roads, battle, mayFlee, facingLord } = this.#state;
    if (status === 'camp')
      return [...campMoves(company.party, company.survivors), ...(facingLord ? [] : (['rest'] as const))];
    if (status === 'fortune') return offer.map((_, index): KnightsMove => `take ${index + 1}`);
    if (status === 'road') return roads.map((_, index): KnightsMove => `road ${index + 1}`);
    if (status === 'quest') return ['y', 'n'];
    if (status !== 'battle') return [];
    const moves = battle.monsters.flatMap(({ standing }, index): KnightsMove[] =>
      standing ? [`attack ${index + 1}`] : [],
    );
    moves.push('fight');
    if (mayFlee) moves.push(...company.party.map(({ id }): KnightsMove => `flee ${id}`), 'flee all');
    return moves;
  }

  observe(): KnightsView {
    return this.#state.observe();
  }

  snapshot(): CampaignSnapshot {
    return { ...this.#state.snapshot(), files: this.data.files };
  }
}
