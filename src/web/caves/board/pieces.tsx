import type { ComponentChildren, JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { beside, DIRECTIONS, type Place } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import type { CavesView, MemberView } from '../../../games/caves/rules/game.js';
import { type CavesMove, letterOf, moveOf } from '../../../games/caves/rules/moves.js';
import { isUsualLetter, type Letter, type UsualLetter } from '../../../games/caves/rules/team.js';
import { standsOn } from '../../../games/caves/text/wording.js';
import { footstepsOf, placeOf, riskOf } from '../../../games/caves/walk.js';
import { Icon, type IconName } from '../../art/icon.js';
import { Tile } from './ground.js';
import { ModPicture } from './mod-picture.js';
import { coatOf, Rules } from './rules.js';

const EMBLEMS: Readonly<Record<UsualLetter, IconName>> = { A: 'fedora', M: 'war-pick', F: 'wheelbarrow' };

/** Something that covers one cave. */
export function Spot({
  at,
  class: name,
  children,
}: {
  at: Place;
  class: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`spot ${name}`} style={{ '--row': at.row, '--column': at.column }}>
      {children}
    </div>
  );
}

export function Token({ letter }: { letter: Letter }): JSX.Element {
  const rules = useContext(Rules);
  const place = rules.findSign(letter);
  return (
    <span class={`token token-${letter}`} style={coatOf(letter, rules)}>
      {isUsualLetter(letter) && !place?.picture ? (
        <Icon name={EMBLEMS[letter]} />
      ) : (
        <svg class="icon" viewBox="0 0 10 10" aria-hidden="true">
          {place && <ModPicture of={place} />}
        </svg>
      )}
    </span>
  );
}

/** A member and his pool of light. One who is lost stays at his pit, to shrink out of sight. */
export function Piece({
  member,
  events,
  chosen,
}: {
  member: MemberView;
  events: readonly CavesEvent[];
  chosen: boolean;
}): JSX.Element | null {
  const last = events.findLast((event) => event.member === member.letter);
  const place = useRef<Place | null>(null);
  place.current = member.at ?? (last?.type === 'fell' ? last.at : place.current);
  const swapped = events.some((event) => event.type === 'jumped' && event.swapped === member.letter);
  const states = [
    chosen && 'chosen',
    !member.at && 'lost',
    (swapped || last?.type === 'teleported' || last?.type === 'jumped') && 'landing',
    standsOn(member.underfoot, useContext(Rules)) && 'on-something',
  ];
  return (
    place.current && (
      <Spot at={place.current} class={['piece', ...states].filter(Boolean).join(' ')}>
        <Token letter={member.letter} />
      </Spot>
    )
  );
}

/** Where the chosen member can step. A step into harm is marked with a cross, not by colour alone. */
export function Steps({ view, letter }: { view: CavesView; letter: string }): JSX.Element {
  const rules = useContext(Rules);
  const from = placeOf(view, letter);
  return (
    <>
      {DIRECTIONS.map((direction) => {
        const risk = riskOf(view, moveOf(letter, direction), rules);
        if (!from || risk === 'refused') return null;
        const to = beside(from, direction);
        const bare = rules.kindOf(view.board[to.row]?.[to.column]) === 'open';
        return (
          <Spot key={direction} at={to} class={`step ${risk} toward-${direction} ${bare ? '' : 'at-edge'}`}>
            <Icon name={risk === 'harmless' ? 'chevron-up' : 'x'} />
          </Spot>
        );
      })}
    </>
  );
}

/** A hint: an arrow for its move, and dots along the rest of that member's run. */
export function HintTrail({ view, plan }: { view: CavesView; plan: readonly CavesMove[] }): JSX.Element {
  const end = plan.findIndex((move) => letterOf(move) !== plan[0]?.[0]);
  const steps = footstepsOf(view, end < 0 ? plan : plan.slice(0, end), useContext(Rules));
  const marks = steps.map(({ to, direction }, index) => (
    <Spot key={index} at={to} class={index ? 'trail' : `hinted toward-${direction}`}>
      {index === 0 && <Icon name="arrow-up" />}
    </Spot>
  ));
  return <>{marks.reverse()}</>;
}

const CHIPS = Array.from({ length: 7 }, (_, chip) => chip);

function Burst({ at, of }: { at: Place; of: string }): JSX.Element {
  return (
    <Spot at={at} class={`effect effect-${of}`}>
      {CHIPS.map((chip) => (
        <i key={chip} style={{ '--chip': chip }} />
      ))}
    </Spot>
  );
}

/** What an event looks like, beyond the change that it leaves. Each plays once, as it is put on the page. */
export function Effect({ event }: { event: CavesEvent }): JSX.Element | null {
  switch (event.type) {
    case 'stepped':
    case 'fell':
    case 'pressed':
    case 'acted':
      return null;
    case 'cleared':
      return <Burst at={event.at} of={event.obstacle} />;
    case 'won':
      return <Burst at={event.at} of="gold" />;
    case 'marked':
    case 'teleported':
      return (
        <Spot at={event.at} class="effect">
          <Icon name="vortex" />
        </Spot>
      );
    case 'jumped':
      return (
        <>
          <Spot at={event.at} class="effect effect-twin" />
          <Spot at={event.to} class="effect effect-twin" />
        </>
      );
    case 'pushed': {
      const { at, to, onto } = event;
      return onto === 'pit' ? (
        <Spot at={to} class="effect effect-sink">
          <Tile kind="pit" />
          <div style={{ '--down': at.row - to.row, '--across': at.column - to.column }}>
            <Tile kind="boulder" />
          </div>
        </Spot>
      ) : null;
    }
  }
}
