import type { BoardOptions } from '../../games/caves/generate/generator.js';
import { LETTERS } from '../../games/caves/rules/team.js';
import type { PuzzleModel } from '../puzzle/model.js';
import { go, hashOf } from '../ui/router.js';
import './caves.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { CavesGame } from '../../games/caves/rules/game.js';
import { directionOfArrow, letterOf } from '../../games/caves/rules/moves.js';
import { placeOf } from '../../games/caves/walk.js';
import { PuzzleFrame, type Scene } from '../puzzle/frame.js';
import { arrowOf, useGestures } from '../puzzle/gestures.js';
import type { Guide } from '../shell/how-to.js';
import { Button } from '../ui/buttons.js';
import { showDialog } from '../ui/dialog.js';
import { BoardStage, placeUnder } from './board/board.js';
import { Effect, HintTrail, Piece, Steps, Token } from './board/pieces.js';
import { editBoard } from './editor/entry.js';
import { NewCaves } from './new-game.js';
import { Pilot } from './pilot.js';

const GUIDE: Guide = {
  primer:
    'Bring the Adventurer to the treasure. Tap a member, then a cave. The Miner clears rock; the Filler fills pits.',
  points: [
    ['fedora', 'Bring the Adventurer to the treasure in as few moves as you can. Every step by anyone is a move.'],
    ['war-pick', 'Rock stops everyone but the Miner, who clears it by walking in.'],
    ['wheelbarrow', 'The Filler fills a pit by walking in. Anyone else is lost in it.'],
    [
      'vortex',
      'A teleport looks like an open cave until someone steps in. The Adventurer just marks it; a helper is flung to a random cave.',
    ],
    ['round-star', 'Waste no move and take no hint for three stars. Bad luck and undo never count against you.'],
  ],
  keys: [
    ['A M F', 'choose a member'],
    ['Space', 'next member'],
    ['← ↑ → ↓', 'step'],
    ['L', 'look around'],
    ['U R', 'undo, redo'],
    ['H', 'hint'],
  ],
};

const PAD = [
  ['N', 'up', 'North'],
  ['W', 'left', 'West'],
  ['S', 'down', 'South'],
  ['E', 'right', 'East'],
] as const;

interface PageProps {
  model: PuzzleModel<CavesGame>;
  /** What the New dialog begins with. */
  like: Required<BoardOptions>;
  /** Whether somebody drew this board. */
  custom: boolean;
  /** Whether the player was told that no teleport is hidden. */
  charted: boolean;
}

export function CavesPage({ model, like, custom, charted }: PageProps): JSX.Element {
  const pilot = useMemo(() => new Pilot(model), [model]);
  useLayoutEffect(() => () => pilot.halt(), [pilot]);

  const edit = (): void => editBoard(model.link, !charted && model.view.status !== 'won');

  const onKey = (key: string, held: boolean): boolean => {
    const direction = directionOfArrow(arrowOf(key) ?? '');
    const letter = LETTERS.find((each) => each.toLowerCase() === key);
    if (direction) pilot.step(direction, held);
    else if (letter) pilot.choose(letter);
    else if (key === ' ') pilot.chooseNext();
    else if (key === 'l') pilot.look();
    else return false;
    return true;
  };

  return (
    <PuzzleFrame
      model={model}
      guide={GUIDE}
      afterWin={custom && <Button icon="pencil" class="square" label="To the editor" onClick={edit} />}
      menu={[
        { icon: 'eye', label: 'Look around', act: () => pilot.look() },
        { icon: 'pencil', label: 'Make a board', act: () => go(hashOf('caves/editor')) },
        { icon: 'pencil', label: 'Edit this board', act: edit },
      ]}
      onNew={() => showDialog('New caves', <NewCaves like={like} />)}
      onKey={onKey}
      stage={(scene) => <CavesStage scene={scene} pilot={pilot} />}
    >
      <Controls pilot={pilot} />
    </PuzzleFrame>
  );
}

function CavesStage({
  scene: { view, events, hinted, live },
  pilot,
}: {
  scene: Scene<CavesGame>;
  pilot: Pilot;
}): JSX.Element {
  const actor = live ? pilot.chosen : hinted[0] ? letterOf(hinted[0]) : (events[0]?.member ?? 'A');
  const gestures = useGestures(
    (arrow) => pilot.step(directionOfArrow(arrow) ?? 'N'),
    (event) => {
      const place = placeUnder(event, view.terrain);
      if (place) pilot.tap(place);
    },
  );
  return (
    <BoardStage
      terrain={view.terrain}
      label="The caves. Arrows step; A, M and F choose a member; L looks around; question mark gives help."
      follow={placeOf(view, actor)}
      pointer={live ? gestures : {}}
      dragPans
    >
      {live && hinted.length === 0 && <Steps view={view} letter={pilot.chosen} />}
      <HintTrail view={view} plan={hinted} />
      {view.team.map((member) => (
        <Piece key={member.letter} member={member} events={events} chosen={member.letter === actor} />
      ))}
      {events.map((event) => (
        <Effect key={`${view.moves} ${event.type}`} event={event} />
      ))}
    </BoardStage>
  );
}

function Controls({ pilot }: { pilot: Pilot }): JSX.Element {
  return (
    <div class="controls">
      <div class="team">
        {pilot.model.view.team.map(({ letter, name, at }) => (
          <Button key={letter} pressed={letter === pilot.chosen} off={!at} onClick={() => pilot.choose(letter)}>
            <Token letter={letter} />
            {name}
          </Button>
        ))}
      </div>
      <div class="pad">
        {PAD.map(([direction, arrow, label]) => (
          <Button
            key={direction}
            class={arrow}
            icon={`arrow-${arrow}`}
            label={label}
            onClick={() => pilot.step(direction)}
          />
        ))}
      </div>
    </div>
  );
}
