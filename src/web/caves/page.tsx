import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { CavesChoice } from '../../games/caves/choice.js';
import type { CavesGame } from '../../games/caves/rules/game.js';
import { directionOfArrow, letterOf } from '../../games/caves/rules/moves.js';
import type { Terrain } from '../../games/caves/rules/terrain.js';
import { describeFields } from '../../games/caves/text/wording.js';
import { cavern } from '../art/cavern.js';
import { PuzzleFrame, type Scene } from '../puzzle/frame.js';
import { arrowOf } from '../puzzle/gestures.js';
import type { PuzzleModel } from '../puzzle/model.js';
import { Button } from '../ui/buttons.js';
import { closeDialog, showDialog } from '../ui/dialog.js';
import { late } from '../ui/late.js';
import { go, hashOf } from '../ui/router.js';
import { rules } from './board/rules.js';
import { guideTo, Legend } from './guide.js';
import { CavesInput } from './input.js';
import styles from './page.module.css';
import { CavesScene, Token } from './scene/index.js';
import { HintTrail, StepMarks } from './scene/marks.js';

const NewCaves = late(async () => (await import('./new-game.js')).NewCaves);
const Routes = late(async () => (await import('./scene/routes.js')).Routes);

const PAD = [
  ['N', 'up', 'North'],
  ['W', 'left', 'West'],
  ['S', 'down', 'South'],
  ['E', 'right', 'East'],
] as const;

interface PageProps {
  model: PuzzleModel<CavesGame>;
  like: CavesChoice;
  /** These kinds of terrain were on the board at the start. The legend shows their pictures. */
  legend: readonly Terrain[];
  /** A custom board was drawn by a person, and is neither a level nor a generated board. */
  custom: boolean;
  /** On a charted board, the player knows that no teleport is hidden. */
  charted: boolean;
}

export function CavesPage({ model, like, legend, custom, charted }: PageProps): JSX.Element {
  const input = useMemo(() => new CavesInput(model), [model]);
  useLayoutEffect(() => () => model.halt(), [input]);

  const edit = (): void => editBoard(model.link, !charted && model.view.status !== 'won');

  const onKey = (key: string, held: boolean): boolean => {
    const direction = directionOfArrow(arrowOf(key) ?? '');
    const letter = rules.letters.find((each) => each.toLowerCase() === key);
    if (direction) input.step(direction, held);
    else if (key === ' ') input.choose();
    else if (key === 'l') input.look();
    else if (letter) input.choose(letter);
    else return false;
    return true;
  };

  return (
    <PuzzleFrame
      model={model}
      guide={guideTo(legend)}
      legend={<Legend legend={legend} />}
      afterWin={
        custom &&
        !model.controller.progression.inSet && (
          <Button icon="pencil" class="square" label="To the editor" onClick={edit} />
        )
      }
      menu={[
        { icon: 'eye', label: 'Look around', act: () => input.look() },
        { icon: 'pencil', label: 'Make a board', act: () => go(hashOf('caves/editor')) },
        { icon: 'pencil', label: 'Edit this board', act: edit },
      ]}
      onNew={() => showDialog('New caves', <NewCaves like={like} />)}
      onKey={onKey}
      stage={(scene) => <CavesStage scene={scene} input={input} />}
    >
      <Controls input={input} />
    </PuzzleFrame>
  );
}

function CavesStage({ scene, input }: { scene: Scene<CavesGame>; input: CavesInput }): JSX.Element {
  const { view, events, hinted, line, live } = scene;
  const replayed = hinted[0] ? letterOf(hinted[0]) : (events[0]?.member ?? 'A');
  return (
    <>
      {cavern}
      <CavesScene
        view={view}
        events={events}
        chosen={live ? input.chosen : replayed}
        label="The caves. Arrows step; A, M and F choose a member; L looks around; question mark gives help."
        raised
        onTap={(place) => live && input.tap(place)}
        onSwipe={(direction) => live && input.step(direction)}
      >
        {live && hinted.length + line.length === 0 && <StepMarks view={view} letter={input.chosen} />}
        {line.length > 0 ? <Routes view={view} plan={line} /> : <HintTrail view={view} plan={hinted} />}
      </CavesScene>
    </>
  );
}

function Controls({ input }: { input: CavesInput }): JSX.Element {
  return (
    <div class={styles.controls}>
      <div class={styles.team}>
        {input.model.view.team.map((member) => (
          <Button
            key={member.letter}
            pressed={member.letter === input.chosen}
            off={!member.at}
            onClick={() => input.choose(member.letter)}
          >
            <Token letter={member.letter} />
            {member.name}
            {member.fields && <small>{describeFields(member)}</small>}
          </Button>
        ))}
      </div>
      <div class={styles.pad}>
        {PAD.map(([direction, arrow, label]) => (
          <Button key={direction} icon={`arrow-${arrow}`} label={label} onClick={() => input.step(direction)} />
        ))}
      </div>
    </div>
  );
}

/** Opens a game's board in the editor. If `secret` is true, it first warns that hidden teleports will be shown. */
function editBoard(link: string, secret: boolean): void {
  const open = (): void => go(link.replace(hashOf('caves'), hashOf('caves/editor')));
  const warning = (
    <>
      <p>The editor shows the whole board, so it gives away any hidden teleports. Your game stays as it is.</p>
      <div class="row">
        <Button class="primary" onClick={open}>
          Show it all
        </Button>
        <Button onClick={closeDialog}>Keep playing</Button>
      </div>
    </>
  );
  if (secret) showDialog('Edit this board', warning);
  else open();
}
