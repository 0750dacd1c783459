import './piece.css';
import './acts.css';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { beside, type Direction, type Place } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import type { CavesView, MemberView } from '../../../games/caves/rules/game.js';
import { moveOf } from '../../../games/caves/rules/moves.js';
import { standsOn } from '../../../games/caves/text/wording.js';
import { riskOf } from '../../../games/caves/walk.js';
import { coatOf, Rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';
import { hat } from './adventurer.js';
import { Drawing, Token } from './token.js';

interface PieceProps {
  view: CavesView;
  member: MemberView;
  events: readonly CavesEvent[];
  chosen: boolean;
}

/** The most telling thing that a member has just done. */
function actOf(own: readonly CavesEvent[]): string {
  for (const event of own) {
    if (event.type === 'cleared') return event.obstacle === 'rock' ? 'swings' : 'shovels';
    if (event.type === 'pushed') return 'pushes';
  }
  return own.length > 0 ? 'walks' : '';
}

/** Restarts an act's animations. A new key would too, but building the figure anew is the dearest part of a move. */
function actAgain(actor: HTMLElement, act: string): void {
  actor.classList.remove(act);
  // Asking makes the browser notice that they have stopped.
  actor.getAnimations({ subtree: true });
  actor.classList.add(act);
}

/** A member on the board, acting out his last move. One who is lost stays at his pit, to drop out of sight. */
export function Piece({ view, member, events, chosen }: PieceProps): JSX.Element | null {
  const rules = useContext(Rules);
  const { letter, at } = member;
  const own = events.filter((event) => event.member === letter);
  const last = own.at(-1);
  const place = useRef<Place | null>(null);
  place.current = at ?? (last?.type === 'fell' ? last.at : place.current);
  const heading = useRef<Direction>('S');
  const won = view.status === 'won';
  const stepped = own.findLast((event) => event.type === 'stepped');
  heading.current = won || view.moves === 0 ? 'S' : (stepped?.direction ?? heading.current);
  const act = actOf(own);
  const actor = useRef<HTMLDivElement>(null);
  const lastAct = useRef('');
  useLayoutEffect(() => {
    if (act && act === lastAct.current && actor.current) actAgain(actor.current, act);
    lastAct.current = act;
  }, [act, view.moves]);
  if (!place.current) return null;

  const ahead = beside(place.current, heading.current);
  const facesPit = rules.kindOf(view.board[ahead.row]?.[ahead.column]) === 'pit';
  const swapped = events.some((event) => event.type === 'jumped' && event.swapped === letter);
  const underfoot = rules.kindOf(member.underfoot ?? undefined);
  const states = [
    `piece faces-${heading.current}`,
    chosen && 'chosen',
    !at && 'lost',
    own.some((event) => event.type === 'cleared') && 'clears',
    at && won && 'cheers',
    at && !won && facesPit && riskOf(view, moveOf(letter, heading.current), rules) !== 'harmless' && 'teeters',
    (swapped || last?.type === 'teleported' || last?.type === 'jumped') && 'landing',
    underfoot === 'treasure' ? 'at-treasure' : standsOn(member.underfoot, rules) && 'on-something',
  ];
  return (
    <Spot at={place.current} class={states.filter(Boolean).join(' ')}>
      <div class="piece-stand" style={coatOf(letter, rules)}>
        <div ref={actor} class={`piece-act ${act}`}>
          <Token letter={letter} />
        </div>
      </div>
      {!at && letter === 'A' && !rules.findSign(letter)?.picture && <Drawing letter={letter}>{hat}</Drawing>}
    </Spot>
  );
}
