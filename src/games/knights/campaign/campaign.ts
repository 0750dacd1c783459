// In a campaign, the knights have ten days to grow strong enough for the lord (the final enemy). Each day a party picks
// one of three roads, and fights its battles one move at a time. Programs play through the `Campaign` class. moves.ts
// says when a move is allowed, quest.ts says what the move does, and forecast.ts gives each choice's odds.
import { checkArgument, checkOptions } from '../../../core/arguments.js';
import type { Outcome, SaveFormat } from '../../../core/game.js';
import { type GameOrigin, tidyTitle } from '../../../core/origin.js';
import { checked } from '../../../core/schema.js';
import { CSVGameData } from '../csv/csv-game-data.js';
import { DEFAULT_LORD, MAX_LORD } from '../model/attributes.js';
import { conditionOf } from '../model/condition.js';
import type { KnightsEvent } from '../model/events.js';
import type { GameData } from '../model/game-data.js';
import { KNIGHTS_FORMAT, type KnightsMove, type KnightsRules, type KnightsView } from '../model/rules.js';
import { DAYS } from './constants.js';
import { legalMoves, playMove } from './moves.js';
import { campaignScore } from './situation.js';
import { type CampaignSnapshot, parseSnapshot, recordsSchema } from './snapshot.js';
import { CampaignState } from './state.js';

/**
 * A Campaign is a game of Knights in which the knights gain levels for ten days, and then fight a final enemy.
 *
 * @example
 * ```js
 * import { Campaign, CSVGameData } from 'underhall/knights';
 *
 * const game = new Campaign(CSVGameData.parse(), { seed: 'oak', lord: 3 });
 * game.play('set active 1');
 * game.play('quest');
 * console.log(game.legalMoves()); // [ 'take 1', 'take 2', 'take 3' ]
 * ```
 */
export class Campaign implements KnightsRules {
  readonly history = 'no-undo';
  readonly kind: SaveFormat = KNIGHTS_FORMAT;
  /** This holds the campaign's own copies of the knights. Their XP counts only what they won in this campaign. */
  readonly data: GameData;
  readonly setup: CampaignSnapshot;
  readonly #origin: Pick<CampaignSnapshot, 'seed' | 'title' | 'lord' | 'files'>;
  readonly #state: CampaignState;
  /** @internal This game has no undo, so its moment is simply a count of moves. */
  moment = 0;

  /** `data` is not changed. `lord` is the final enemy's level, and `resume` reopens a save. Throws `InputError`. */
  constructor(data: GameData, options: GameOrigin & { readonly lord?: number } = {}, resume?: CampaignSnapshot) {
    checkOptions(options, "{ seed: 'oak', lord: 5 }");
    const { seed, title, lord = DEFAULT_LORD } = options;
    checkArgument(
      Number.isInteger(lord) && lord >= 1 && lord <= MAX_LORD,
      `The lord's level must be a whole number from 1 to ${MAX_LORD}.`,
    );
    this.#origin = { seed, title: title && tidyTitle(title), lord, files: data.csvSources.files };
    this.#state = new CampaignState(data.records, seed ?? '', lord, resume);
    this.data = this.#state.company;
    this.setup = this.snapshot();
    // Check the data now. A program could pass values beyond a save's limits, and that save would never open.
    if (!resume) checked(recordsSchema, this.setup);
  }

  /** Reopens a saved campaign. Throws `InputError` if the saved setup is not valid. */
  static open(setup: unknown): Campaign {
    const snapshot = parseSnapshot(setup);
    return new Campaign(new CSVGameData(snapshot).withFiles(snapshot.files), snapshot, snapshot);
  }

  play(move: KnightsMove): Outcome<KnightsEvent> {
    const outcome = playMove(this.#state, move);
    if (outcome.ok) this.moment++;
    return outcome;
  }

  legalMoves(): KnightsMove[] {
    return legalMoves(this.#state);
  }

  observe(): KnightsView {
    const state = this.#state;
    const { company } = state;
    const scored = {
      lordLevel: this.#origin.lord,
      lord: state.court.map((monster) => monster.observe()),
      company: company.knights.map((knight) => company.serviceOf(knight)),
    };
    return {
      status: state.status,
      party: state.party.map(({ id }) => id),
      knights: company.knights.map((knight) => knight.observe()),
      monsters: state.battle.monsters.map((monster) => monster.observe()),
      victories: state.victories,
      campaign: {
        day: state.day,
        days: DAYS,
        ...scored,
        roads: state.roadViews,
        road: state.roadNumber,
        haul: state.haul,
        offer: state.offer.map((fortune) => fortune.observe()),
        chooser: state.chooser?.id ?? null,
        target: state.status === 'battle' ? state.target + 1 : null,
        score: campaignScore(scored),
      },
    };
  }

  snapshot(): CampaignSnapshot {
    const { dice, status, day, company, party, away, offer, roads, roadNumber, victories, battle, court } = this.#state;
    const { files, ...origin } = this.#origin;
    return {
      rules: 'campaign',
      ...origin,
      dice: dice.state,
      status,
      day,
      company: company.knights.map((knight) => ({ ...conditionOf(knight), deeds: { ...company.deedsOf(knight) } })),
      party: party.map(({ id }) => id),
      away,
      offer: offer.map((fortune) => ({ ...fortune })),
      roads,
      road: roadNumber,
      victories,
      battle: { ...battle, monsters: battle.monsters.map((monster) => monster.observe()) },
      court: court.map((monster) => monster.observe()),
      ...company.records,
      files,
    };
  }
}
