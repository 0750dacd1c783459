// An account tells why a descent went as it did. It is made by playing the descent's moves again, so a save is enough.

import { checkArgument } from '../../core/arguments.js';
import type { Session } from '../../core/session.js';
import { tallyOf } from '../../games/knights/model/events.js';
import { total } from '../battle/estimate.js';
import type { TraitBook } from '../battle/trait-book.js';
import type { ExpeditionEvent, TraitDeed } from '../model/events.js';
import { sum } from '../model/lists.js';
import type { CompanionView } from '../model/view.js';
import type { Expedition } from '../rules/expedition.js';
import { forecastWith } from '../rules/forecasts.js';
import { type ScorePart, scoreParts } from '../rules/score.js';
import { describeDecider } from '../text/decider.js';
import { type CostlyChoice, costliestChoices, type Turn } from './choices.js';

/** A KnightAccount adds up what one knight did in all battles. His traits' deeds include help given to others. */
export interface KnightAccount {
  readonly id: number;
  readonly name: string;
  readonly dealt: number;
  readonly taken: number;
  readonly traits: readonly Omit<TraitDeed, 'knight'>[];
}

/** An Account explains a descent: the parts of its score, what each knight did, and what cost most. */
export interface Account {
  readonly score: number;
  readonly parts: readonly ScorePart[];
  readonly knights: readonly KnightAccount[];
  /** This says how the knights met the lord, if they did. `chance` is of a win, and `health` is a fraction. */
  readonly meeting?: { readonly chance: number; readonly level: number; readonly oil: number; readonly health: number };
  /** This sentence says what decided the last battle, if there was a battle. */
  readonly decider?: string;
  /** These are the three choices that cost most, with the worst first. There may be fewer. */
  readonly choices: readonly CostlyChoice[];
}

/** A player who loses to the lord with at least this chance to win was unlucky. */
const GOOD_CHANCE = 0.6;

/** Returns the account of a descent, which need not be over. */
export function accountOf(session: Session<Expedition>): Account {
  checkArgument(session?.game?.kind?.name === 'expedition', 'accountOf takes the Session of an Expedition.');
  const turns = replay(session);
  const { book } = session.game;
  const view = session.observe();
  const events = turns.flatMap((turn) => turn.events);
  const lastBattle = turns.findLast((turn) => turn.events.some(({ type }) => type === 'battle'));
  const meeting = meetingIn(turns, book);
  const isUpset = view.status === 'lost' && meeting && meeting.chance >= GOOD_CHANCE;
  const upset = isUpset ? 'You were likely to win, so the dice decided it. ' : '';
  const margin = view.status === 'won' ? ` The knights had ${total(view.file, 'hp')} health left.` : '';
  return {
    score: view.score,
    parts: scoreParts(view),
    knights: view.file.map((knight) => knightAccount(knight, events)),
    meeting,
    decider: lastBattle && upset + describeDecider(lastBattle.events, view.file) + margin,
    choices: costliestChoices(turns, book),
  };
}

function replay({ game: { kind, setup }, moves }: Session<Expedition>): Turn[] {
  const game = kind.open(setup, kind.rulesVersion);
  let after = game.observe();
  return moves.map((move) => {
    const [before, outcome] = [after, game.play(move)];
    after = game.observe();
    return { before, move, events: outcome.ok ? outcome.events : [], after };
  });
}

function knightAccount({ id, name, traits }: CompanionView, events: readonly ExpeditionEvent[]): KnightAccount {
  const { dealt, taken } = tallyOf(
    id,
    events.filter((event) => event.type === 'attack'),
  );
  const deeds = events.flatMap((event) => (event.type === 'tally' ? event.deeds : []));
  const deedsOf = (trait: string): Omit<TraitDeed, 'knight'> => {
    const own = deeds.filter((deed) => deed.knight === id && deed.trait === trait);
    return { trait, dealt: sum(own.map((deed) => deed.dealt)), saved: sum(own.map((deed) => deed.saved)) };
  };
  return { id, name, dealt, taken, traits: traits.map(deedsOf) };
}

function meetingIn(turns: readonly Turn[], book: TraitBook): Account['meeting'] {
  const view = turns.find(({ move }) => move === 'fight')?.before;
  const odds = view && forecastWith(book, view).lord;
  if (!view || !odds) return undefined;
  const { level, oil, file } = view;
  return { chance: 1 - odds.defeat, level, oil, health: total(file, 'hp') / total(file, 'maxHp') };
}
