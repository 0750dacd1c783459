import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { catchInputError } from '../../../core/errors.js';
import { beside, type Direction, type Place } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import type { CavesView, MemberView } from '../../../games/caves/rules/game.js';
import { moveOf } from '../../../games/caves/rules/moves.js';
import { standsOn } from '../../../games/caves/text/wording.js';
import { riskOf } from '../../../games/caves/walk.js';
import { useAfterPaint } from '../../ui/hooks.js';
import { coatOf, Rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';
import { Token } from './members.js';
import styles from './piece.module.css';

interface PieceProps {
  view: CavesView;
  member: MemberView;
  events: readonly CavesEvent[];
  chosen: boolean;
}

function actOf(own: readonly CavesEvent[]): 'swings' | 'shovels' | 'pushes' | 'walks' | undefined {
  for (const event of own) {
    if (event.type === 'cleared') return event.obstacle === 'rock' ? 'swings' : 'shovels';
    if (event.type === 'pushed') return 'pushes';
  }
  return own.length > 0 ? 'walks' : undefined;
}

/** Restarts the animations of `actor`. A new Preact `key` would do that too, but rebuilding the picture is slow. */
function actAgain(actor: HTMLElement, act: string): void {
  actor.removeAttribute('data-act');
  // Asking for the animations makes the browser notice that they have stopped.
  actor.getAnimations({ subtree: true });
  actor.setAttribute('data-act', act);
}

/** Draws a team member on the board, and animates the last move. A member who died is drawn falling into the pit. */
export function Piece({ view, member, events, chosen }: PieceProps): JSX.Element | null {
  const rules = useContext(Rules);
  const { letter, at, underfoot } = member;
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
  const lastAct = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (act && act === lastAct.current && actor.current) actAgain(actor.current, act);
    lastAct.current = act;
  }, [act, view.moves]);

  const ahead = at && beside(at, heading.current);
  const facesPit = ahead && rules.kindOf(view.board[ahead.row]?.[ahead.column]) === 'pit';
  // In the Workshop, a student's classes may make a position that the rules can't read.
  const teeters = useAfterPaint(
    () => facesPit && catchInputError(() => riskOf(view, moveOf(letter, heading.current), rules)) !== 'harmless',
    [view],
  );
  if (!place.current) return null;

  const mood = !at ? 'lost' : won ? 'cheers' : facesPit && teeters ? 'teeters' : undefined;
  const swapped = events.some((event) => event.type === 'jumped' && event.swapped === letter);
  const lands = swapped || last?.type === 'teleported' || last?.type === 'jumped';
  const classes = clsx(
    styles.piece,
    chosen && styles.chosen,
    (act === 'swings' || act === 'shovels') && styles.clears,
    lands && styles.landing,
    rules.kindOf(underfoot ?? undefined) === 'treasure' && styles.atTreasure,
    standsOn(underfoot, rules) && styles.onSomething,
  );
  return (
    <Spot at={place.current} class={classes} slides={!lands}>
      <div class={styles.stand} data-facing={heading.current} data-mood={mood} style={coatOf(letter, rules)}>
        <div ref={actor} class={styles.actor} data-act={act}>
          <Token letter={letter} class={styles.figure} />
        </div>
      </div>
      {!at && letter === 'A' && !rules.findSign(letter)?.picture && <Token letter="A" onlyHat class={styles.hat} />}
    </Spot>
  );
}
