// This file writes the text of hints. It plays a whole plan, and finds the reason for each move in later events.

import { expected } from '../../../core/errors.js';
import { capitalize } from '../../../core/text/format.js';
import { DIRECTION_NAMES, type Place, placeName, placesOf, samePlace } from '../rules/directions.js';
import type { CavesEvent } from '../rules/events.js';
import { type CavesView, eventsOf } from '../rules/game.js';
import { type CavesMove, directionOf, letterOf } from '../rules/moves.js';
import type { Ruleset } from '../rules/ruleset.js';
import { TERRAIN, type Terrain } from '../rules/terrain.js';

/** A milestone is an action in a plan that does more than walk, such as clearing a rock. */
interface Milestone {
  readonly member: string;
  readonly index: number;
  /** A sentence that says why the action is needed. It starts with a small letter. */
  readonly idea: string;
  /** The words that complete a hint such as "The Miner should head east". */
  readonly aim: string;
  /** A trick is an action that solves a Deep Caves puzzle: using a boulder, holding a gate open, or swapping. */
  readonly isTrick?: boolean;
}

/** Describes the plan's first trick or, if it has none, its first action (see `Milestone`). It names no move. */
export function ideaOf(view: CavesView, plan: readonly CavesMove[], rules: Ruleset): string {
  const events = eventsOf(view, plan, rules);
  const first = expected(events[0]);
  const milestones = milestonesOf(view, events, rules);
  const trick = milestones.find(({ isTrick }) => isTrick);
  const passer = milestones.some(({ member }) => member === first.member) ? undefined : passerOf(events, events.length);
  if (passer && !trick) return `The ${rules.nameOf(first.member)} is in the ${rules.nameOf(passer.member)}'s way.`;
  const main = trick ?? expected(milestones[0]);
  return main === milestones[0] && events[main.index]?.type !== 'acted'
    ? capitalize(main.idea)
    : `At some point, ${main.idea}`;
}

/** Names the plan's first move, and says what it is for. */
export function explainPlan(view: CavesView, plan: readonly CavesMove[], rules: Ruleset): string {
  const events = eventsOf(view, plan, rules);
  const [member, direction] = [letterOf(expected(plan[0])), directionOf(expected(plan[0]))];
  const [who, way] = [`The ${rules.nameOf(member)}`, DIRECTION_NAMES[direction]];
  const milestones = milestonesOf(view, events, rules);
  const work = milestones.find((each) => each.member === member);
  const passer = passerOf(events, work?.index ?? events.length);
  if (passer) return `${who} should step ${way}, to let the ${rules.nameOf(passer.member)} pass.`;
  if (!work) return `${who} should step ${way}.`;
  const isOwnWork = events[work.index]?.member === member;
  const onTwin = view.team.some(({ letter, underfoot }) => letter === member && underfoot === TERRAIN.twin.sign);
  if (onTwin && isOwnWork && events[work.index]?.type === 'jumped')
    return `${who} should step ${way}, off the twin: he jumps only by stepping onto one.`;
  const waitsFirst = events.slice(0, work.index).some((event) => event.member !== member);
  if (waitsFirst && isOwnWork && milestones[0] !== work) return `${who} should head ${way}, to get into position.`;
  return plan.length === 1
    ? `${who} should step ${way} and take the treasure.`
    : `${who} should head ${way}${work.aim}.`;
}

/** Finds a step by another member into the cave that the first move leaves. It looks only before index `end`. */
function passerOf(events: readonly CavesEvent[], end: number): CavesEvent | undefined {
  const [first] = events;
  return first?.type === 'stepped' ? visitorTo(first.from, first.member, events.slice(0, end)) : undefined;
}

function visitorTo(place: Place, besides: string, events: readonly CavesEvent[]): CavesEvent | undefined {
  return events.find((event) => event.type === 'stepped' && event.member !== besides && samePlace(event.to, place));
}

function milestonesOf(view: CavesView, events: readonly CavesEvent[], rules: Ruleset): Milestone[] {
  /** Names a terrain, as in "the plate". If the board has several of them, it adds the row and the column. */
  const the = ({ sign, name, loose }: Terrain, at: Place): string =>
    placesOf(loose ? view.board : view.terrain, sign).length > 1 ? `the ${name} at ${placeName(at)}` : `the ${name}`;
  /** `now` is where the player sees a boulder, which a hint names. `at` changes as the plan pushes the boulder. */
  const boulders = placesOf(view.board, TERRAIN.boulder.sign).map((now) => ({ now, at: now as Place | null }));
  const standing = new Map(view.team.map(({ letter, at }) => [letter as string, at]));
  const isOn = (terrain: Terrain, at: Place | null): at is Place =>
    view.terrain[at?.row ?? -1]?.[at?.column ?? -1] === terrain.sign;

  return events.flatMap((event, index): Milestone | Milestone[] => {
    const { member } = event;
    const [who, later] = [rules.nameOf(member), events.slice(index + 1)];
    const work = (idea: string, aim: string, by = member): Milestone => ({ member: by, index, idea, aim });
    const trick = (...parts: Parameters<typeof work>): Milestone => ({ ...work(...parts), isTrick: true });
    switch (event.type) {
      case 'stepped': {
        standing.set(member, event.to);
        if (!isOn(TERRAIN.gate, event.to)) return [];
        const gate = the(TERRAIN.gate, event.to);
        const [holder, plate] = [...standing].find(([, at]) => isOn(TERRAIN.plate, at)) ?? [];
        if (!holder || !plate || boulders.some(({ at }) => isOn(TERRAIN.plate, at)))
          return work(`the ${who} has to go into ${gate}.`, ` to enter ${gate}`);
        const stays = !events.slice(0, index).some((each) => each.member === holder);
        const [other, held] = [rules.nameOf(holder), the(TERRAIN.plate, plate)];
        const idea = `the ${other} has to ${stays ? 'stay' : 'be'} on ${held}, to let the ${who} into ${gate}.`;
        return [trick(idea, ` to enter ${gate}`), work(idea, `, to hold ${held} for the ${who}`, holder)];
      }
      case 'cleared': {
        const obstacle = `the ${event.obstacle} at ${placeName(event.at)}`;
        const user = visitorTo(event.at, member, later);
        const job = ` to ${event.obstacle === 'rock' ? 'open' : 'fill'} ${obstacle}`;
        const other = user && rules.nameOf(user.member);
        if (other) return work(`the ${other} needs a way through ${obstacle}.`, `${job}, for the ${other}`);
        const [came, left] = [events[index - 1], later.find((each) => each.member === member)];
        // A helper who stays in the cleared cave has only stepped aside, so hints do not mention the clearing.
        if (left?.type !== 'stepped' || came?.type !== 'stepped') return [];
        if (samePlace(left.to, came.from)) return work(`${obstacle} has to go, to make room.`, `${job}, to make room`);
        return work(`the ${who} has to get past ${obstacle}.`, `${job}, which is in his way`);
      }
      case 'pushed': {
        const { to, onto } = lastPushOf(event, later);
        const pushed = boulders.find(({ at }) => at && samePlace(at, event.at));
        if (!pushed) return [];
        pushed.at = event.onto === 'pit' ? null : event.to;
        const boulder = the(TERRAIN.boulder, pushed.now);
        const end = { plate: `on ${the(TERRAIN.plate, to)}`, pit: `in ${the(TERRAIN.pit, to)}` }[onto as string];
        return (end ? trick : work)(`${boulder} belongs ${end ?? `at ${placeName(to)}`}.`, ` to push ${boulder}`);
      }
      case 'jumped': {
        standing.set(member, event.to);
        const twin = `the twin at ${placeName(event.at)}`;
        if (!event.swapped) return work(`the ${who} has to jump from ${twin}.`, ` to jump from ${twin}`);
        standing.set(event.swapped, event.at);
        const other = rules.nameOf(event.swapped);
        const idea = `the ${who} and the ${other} have to change places by the twins, to bring the ${other} to ${placeName(event.at)}.`;
        return [
          trick(idea, ` to change places with the ${other}`),
          work(idea, `, to wait on a twin for the ${who}`, event.swapped),
        ];
      }
      case 'acted':
        return work(`the ${who} ${event.text}.`, '');
      case 'won':
        return work(
          `nothing more has to be opened: the ${who} can make for the treasure.`,
          `, on ${rules.name ? 'the' : 'her'} way to the treasure at ${placeName(event.at)}`,
        );
      default:
        return [];
    }
  });
}

type Push = Extract<CavesEvent, { type: 'pushed' }>;

/** Finds a boulder's last push: it fills a pit, reaches a pressure plate, or is never pushed again. */
function lastPushOf(first: Push, later: readonly CavesEvent[]): Push {
  let push = first;
  for (const event of later)
    if (push.onto === 'open' && event.type === 'pushed' && samePlace(event.at, push.to)) push = event;
  return push;
}
