// Under the classic rules, the player picks a party of knights and sends it on a quest. Each knight draws a fortune (a
// card that changes his stats). The party fights until it loses or the player ends the quest. The game never ends.

import * as v from 'valibot';
import { checkArgument, checkOptions } from '../../../core/arguments.js';
import { Dice } from '../../../core/dice.js';
import { InputError } from '../../../core/errors.js';
import { accept, type Outcome, refuse, type SaveFormat } from '../../../core/game.js';
import { type GameOrigin, originFields, tidyTitle } from '../../../core/origin.js';
import { checked, diceState, whole } from '../../../core/schema.js';
import { quote } from '../../../core/text/format.js';
import { CSVGameData } from '../csv/csv-game-data.js';
import { PARTY_SIZE } from '../model/attributes.js';
import { CombatEngine } from '../model/combat-engine.js';
import { conditionOf, restoreCondition } from '../model/condition.js';
import type { KnightsEvent } from '../model/events.js';
import { type Decks, decksOf, type GameData } from '../model/game-data.js';
import type { Knight } from '../model/knight.js';
import type { MobView } from '../model/mob.js';
import {
  campMoves,
  KNIGHTS_FORMAT,
  type KnightsMove,
  type KnightsRules,
  type KnightsView,
  ON_QUEST,
  PARTY_FULL,
  partyOf,
} from '../model/rules.js';
import { figureSchema, foes, fortune, knight, mob, rows, sourceFiles } from '../model/schema.js';
import type { Matchup } from '../odds/estimate.js';

const IN_CAMP = refuse('in-camp', 'The party is in camp. Type quest to set out.');

/** A KnightsSnapshot holds a whole classic game at one moment, as plain data. */
type KnightsSnapshot = Readonly<v.InferOutput<typeof snapshotSchema>>;

const snapshotSchema = v.object({
  ...originFields,
  knights: rows(knight),
  monsters: rows(v.object(mob)),
  fortunes: rows(fortune),
  dice: diceState,
  party: rows(
    v.object({ id: whole(1), hp: whole(1), fortune: v.nullable(fortune), granted: figureSchema }),
    PARTY_SIZE,
  ),
  victories: whole(0),
  foes,
  files: v.optional(sourceFiles),
});

/** This counts the moves on each `GameData`, so `play` can refuse two games that share one. That would break saves. */
const movesOn = new WeakMap<GameData, number>();

/**
 * A KnightsGame is a game of Knights under the classic rules.
 *
 * @example
 * ```js
 * import { CSVGameData, KnightsGame } from 'underhall/knights';
 *
 * const game = new KnightsGame(CSVGameData.parse(), { seed: 'oak' });
 * game.play('set active 1');
 * console.log(game.play('quest').events[0].type); // fortune
 * ```
 */
export class KnightsGame implements KnightsRules {
  readonly history = 'no-undo';
  readonly kind: SaveFormat = KNIGHTS_FORMAT;
  readonly data: GameData;
  readonly setup: KnightsSnapshot;
  readonly #origin: GameOrigin;
  readonly #dice: Dice;
  /** @internal This game has no undo, so its moment is simply the count of moves on its `GameData`. */
  moment: number;
  #victories = 0;
  #foes: readonly MobView[] = [];

  /** The game adds XP to the knights in `data`, not to copies. `resume` reopens a save. Throws `InputError`. */
  constructor(data: GameData, origin: GameOrigin = {}, resume?: KnightsSnapshot) {
    checkOptions(origin, "{ seed: 'oak' }");
    const { seed, title } = origin;
    this.moment = movesOn.get(data) ?? 0;
    this.data = data;
    this.#origin = { seed, title: title && tidyTitle(title) };
    this.#dice = resume ? new Dice(resume.dice) : Dice.fromSeed(seed ?? '');
    if (resume) this.#restore(resume);
    this.setup = this.snapshot();
    // Check the data now. A program could pass values beyond a save's limits, and that save would never open.
    if (!resume) checked(snapshotSchema, this.setup);
  }

  /** @internal Reopens a saved game. Throws `InputError` if the saved setup is not valid. */
  static open(setup: unknown): KnightsGame {
    const snapshot = checked(snapshotSchema, setup);
    return new KnightsGame(new CSVGameData(snapshot).withFiles(snapshot.files), snapshot, snapshot);
  }

  play(move: KnightsMove): Outcome<KnightsEvent> {
    checkArgument(
      this.moment === (movesOn.get(this.data) ?? 0),
      "Another game has played on this game's GameData. Give each its own: new CSVGameData(data.records).",
    );
    const outcome = this.#make(move);
    if (outcome.ok) movesOn.set(this.data, ++this.moment);
    return outcome;
  }

  legalMoves(): KnightsMove[] {
    return this.#onQuest ? ['y', 'n'] : campMoves(this.data.activeKnights, this.data.knights);
  }

  observe(): KnightsView {
    return {
      status: this.#onQuest ? 'quest' : 'camp',
      party: this.data.activeKnights.map(({ id }) => id),
      knights: this.data.knights.map((knight) => knight.observe()),
      monsters: this.#foes,
      victories: this.#victories,
    };
  }

  /** Returns the party and the monsters that it may fight next. Pass the result to `estimateOdds`. */
  nextBattle(): Matchup | undefined {
    return nextBattle(this.observe(), decksOf(this.data));
  }

  snapshot(): KnightsSnapshot {
    return {
      ...this.#origin,
      dice: this.#dice.state,
      party: this.data.activeKnights.map(conditionOf),
      victories: this.#victories,
      foes: this.#foes,
      ...this.data.records,
      files: this.data.csvSources.files,
    };
  }

  /** A quest pauses only after a victory, and ending a quest resets the count. So 0 victories means no quest. */
  get #onQuest(): boolean {
    return this.#victories > 0;
  }

  #make(move: KnightsMove): Outcome<KnightsEvent> {
    if (move === 'quest') return this.#onQuest ? ON_QUEST : this.#setOut();
    if (move === 'y') return this.#onQuest ? accept(this.#battle()) : IN_CAMP;
    if (move === 'n') return this.#onQuest ? accept([this.#endQuest()]) : IN_CAMP;

    const [, verb, id] = /^(set active|remove) (\d+)$/.exec(move) ?? [];
    if (!verb) return refuse('unknown-command', `${quote(String(move))} is not a move.`);
    const knight = this.data.knights[Number(id) - 1];
    if (!knight) return refuse('no-such-knight', `No knight has the id ${id}.`);
    if (this.#onQuest) return ON_QUEST;
    return verb === 'remove' ? this.#dismiss(knight) : this.#enlist(knight);
  }

  #restore({ party, victories, foes }: KnightsSnapshot): void {
    for (const condition of party) {
      const knight = this.data.knights[condition.id - 1];
      if (!knight || !this.data.setActive(knight)) throw new InputError('its party does not match its roster.');
      restoreCondition(knight, condition);
    }
    if (victories > 0 && party.length === 0) throw new InputError('it has a quest with nobody on it.');
    this.#victories = victories;
    this.#foes = foes;
  }

  #enlist(knight: Knight): Outcome<KnightsEvent> {
    if (this.data.setActive(knight)) return accept([{ type: 'joined', knight: knight.id }]);
    if (this.data.activeKnights.includes(knight)) return refuse('in-party', `${knight.name} is already in the party.`);
    return PARTY_FULL;
  }

  #dismiss(knight: Knight): Outcome<KnightsEvent> {
    if (this.data.removeActive(knight)) return accept([{ type: 'left', knight: knight.id }]);
    return refuse('not-in-party', `${knight.name} is not in the party.`);
  }

  #setOut(): Outcome<KnightsEvent> {
    const party = this.data.activeKnights;
    if (party.length === 0) return refuse('party-empty', 'Nobody is in the party. Add a knight first: set active 1');
    const fortunes = party.map((knight): KnightsEvent => {
      knight.activeFortune = this.data.randomFortune(this.#dice);
      return { type: 'fortune', knight: knight.id, fortune: knight.activeFortune.observe() };
    });
    return accept([...fortunes, ...this.#battle()]);
  }

  #battle(): KnightsEvent[] {
    const battle = new CombatEngine(this.data.activeKnights, this.data.randomMonsters(this.#dice), this.#dice);
    const events: KnightsEvent[] = battle.fight();
    const won = battle.result === 'victory';
    this.#foes = battle.monsters.map((monster) => monster.observe());
    for (const knight of battle.knights) if (!knight.standing) this.data.removeActive(knight);
    if (won) this.#victories++;
    else events.push(this.#endQuest());
    return events;
  }

  #endQuest(): KnightsEvent {
    const victories = this.#victories;
    this.#victories = 0;
    for (const knight of this.data.activeKnights) knight.activeFortune = undefined;
    return { type: 'quest-ended', victories };
  }
}

/** Returns the party and its possible enemies. In camp it adds `fortunes`, because the knights have no cards yet. */
export function nextBattle(state: KnightsView, { monsters, fortunes }: Decks): Matchup | undefined {
  if (state.party.length === 0) return undefined;
  return { party: partyOf(state), monsters, fortunes: state.status === 'camp' ? fortunes : undefined };
}
