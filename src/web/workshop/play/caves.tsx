import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalize, list } from '../../../core/text/format.js';
import type { Direction, Place } from '../../../games/caves/rules/directions.js';
import type { CavesEvent } from '../../../games/caves/rules/events.js';
import type { CavesView } from '../../../games/caves/rules/game.js';
import { directionOfArrow, moveOf } from '../../../games/caves/rules/moves.js';
import { pointAt } from '../../../games/caves/walk.js';
import { playersOf, rulesOf, saidIn } from '../../../workshop/play/extra.js';
import { planned } from '../../../workshop/play/stages.js';
import { CavesScene, Token } from '../../caves/scene/index.js';
import { arrowOf } from '../../puzzle/gestures.js';
import { Button } from '../../ui/buttons.js';
import { STRIDE_MS } from '../../ui/controller-model.js';
import { WithInventions } from './inventions.js';
import { PuzzleFrame, type ScreenProps } from './puzzle-frame.js';

const PAD = { W: ['left', 'West'], N: ['up', 'North'], S: ['down', 'South'], E: ['right', 'East'] } as const;

export function CavesScreen({ game, model }: ScreenProps): JSX.Element {
  const view = model.view as CavesView;
  const players = playersOf(view);
  const team = view.team.filter(({ letter }) => players.includes(letter));
  const [wanted, choose] = useState('');
  // An edit may take the chosen member out of the student's own game.
  const chosen = (team.find(({ letter }) => letter === wanted) ?? team[0])?.letter ?? '';
  const keyFor = (letter: string): string => (players.includes(letter) ? `Shift+${letter}` : letter);
  const label = `Your caves. Arrows step; ${list(players, 'or')} chooses a member; ${keyFor('U')} takes a move back; ${keyFor('L')} looks around.`;
  const walk = useRef<readonly string[]>([]);
  // A walk ends when its board leaves the screen.
  useLayoutEffect(() => () => void go([]), []);

  /** Makes the moves one at a time. A newer walk, or anything but a plain step, ends this walk. */
  const go = async (moves: readonly string[]): Promise<void> => {
    walk.current = moves;
    for (const move of moves) {
      const reply = await game.run(move);
      if (!reply?.ok || reply.events.some(({ type }) => type !== 'stepped' && type !== 'cleared')) return;
      const reached = model.view;
      await new Promise((resolve) => setTimeout(resolve, STRIDE_MS));
      if (walk.current !== moves || model.view !== reached) return;
    }
  };
  const step = (direction: Direction): void => void go([moveOf(chosen, direction)]);
  const tap = (place: Place): void => {
    const meant = planned(() => pointAt(view, chosen, place, rulesOf(view)));
    if (Array.isArray(meant)) void go(meant);
    else if (!('choose' in meant)) model.say(meant.message, 'refusal');
    else if (players.includes(meant.choose)) choose(meant.choose);
    else model.say(`You can't move ${rulesOf(view).mention(meant.choose)}.`, 'refusal');
  };
  const actionOf = (key: string): (() => void) | undefined => {
    const direction = directionOfArrow(arrowOf(key) ?? '');
    const member = team.find(({ letter }) => letter.toLowerCase() === key);
    if (!member) return direction && (() => step(direction));
    return () => {
      choose(member.letter);
      model.say(`${capitalize(rulesOf(view).mention(member.letter))} is chosen.`);
    };
  };

  const controls = (
    <>
      <div>
        {team.map(({ letter, name, at }) => (
          <Button key={letter} label={name} pressed={letter === chosen} off={!at} onClick={() => choose(letter)}>
            <Token letter={letter} />
          </Button>
        ))}
      </div>
      <div>
        {Object.entries(PAD).map(([direction, [arrow, label]]) => (
          <Button key={label} icon={`arrow-${arrow}`} label={label} onClick={() => step(direction as Direction)} />
        ))}
      </div>
    </>
  );
  const events = model.state.events as readonly CavesEvent[];
  return (
    <WithInventions view={view}>
      <PuzzleFrame game={game} model={model} actionOf={actionOf} controls={controls} said={saidIn(events)}>
        <CavesScene view={view} events={events} chosen={chosen} label={label} raised onTap={tap} onSwipe={step} />
      </PuzzleFrame>
    </WithInventions>
  );
}
