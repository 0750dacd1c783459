import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { beside, DIRECTIONS, type Place } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import type { CavesView, MemberView } from '../../../games/caves/rules/game.js';
import { type CavesMove, directionOf, letterOf, moveOf } from '../../../games/caves/rules/moves.js';
import type { Letter } from '../../../games/caves/rules/team.js';
import { placeOf, riskOf } from '../../../games/caves/walk.js';
import { Icon, type IconName } from '../../art/icon.js';

const EMBLEMS: Readonly<Record<Letter, IconName>> = { A: 'fedora', M: 'war-pick', F: 'wheelbarrow' };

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
  return (
    <span class={`token token-${letter}`}>
      <Icon name={EMBLEMS[letter]} />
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
  const states = [chosen && 'chosen', !member.at && 'lost', last?.type === 'teleported' && 'landing'];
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
  const from = placeOf(view, letter);
  return (
    <>
      {DIRECTIONS.map((direction) => {
        const risk = riskOf(view, moveOf(letter, direction));
        return (
          from &&
          risk !== 'refused' && (
            <Spot key={direction} at={beside(from, direction)} class={`step ${risk} toward-${direction}`}>
              <Icon name={risk === 'harmless' ? 'chevron-up' : 'x'} />
            </Spot>
          )
        );
      })}
    </>
  );
}

/** A hint: an arrow for its move, and dots along the rest of that member's run. */
export function HintTrail({ view, plan }: { view: CavesView; plan: readonly CavesMove[] }): JSX.Element {
  const letter = plan[0] && letterOf(plan[0]);
  let at = letter && placeOf(view, letter);
  const marks: JSX.Element[] = [];
  for (const move of plan) {
    if (!at || letterOf(move) !== letter) break;
    at = beside(at, directionOf(move));
    marks.push(
      <Spot key={marks.length} at={at} class={marks.length ? 'trail' : `hinted toward-${directionOf(move)}`}>
        {marks.length === 0 && <Icon name="arrow-up" />}
      </Spot>,
    );
  }
  return <>{marks.reverse()}</>;
}

/** Crumbling rock, a filling pit, a swirl or a burst of gold. Each plays once, as it is put on the page. */
export function Effect({ event }: { event: CavesEvent }): JSX.Element | null {
  if (event.type === 'stepped' || event.type === 'fell') return null;
  const kind = event.type === 'cleared' ? event.obstacle : event.type === 'won' ? 'gold' : 'swirl';
  return (
    <Spot at={event.at} class={`effect effect-${kind}`}>
      {kind === 'swirl' ? (
        <Icon name="vortex" />
      ) : (
        Array.from({ length: 7 }, (_, chip) => <i key={chip} style={{ '--chip': chip }} />)
      )}
    </Spot>
  );
}
