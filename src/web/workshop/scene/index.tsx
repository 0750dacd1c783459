// This folder shows a failed check as a small scene. Each step has a picture of what should have followed, and a picture
// of what the student's code did. `facts.ts` puts a picture into words. Those words find the difference between the two
// pictures, and a screen reader gets them in place of the art.
import { clsx } from 'clsx';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Scene } from '../../../workshop/scene.js';
import { Icon } from '../../art/icon.js';
import { TunnelScene } from '../../tunnel/scene/index.js';
import { IconButton } from '../../ui/buttons.js';
import { BattleSketch } from './battle.js';
import { CavesKey, CavesSketch, cropOf } from './caves.js';
import { Drawable } from './drawable.js';
import { differing, type Facts, factsOf, type Picture, sentencesOf } from './facts.js';
import styles from './scene.module.css';

/** At most this many differences are written under a picture. */
const MOST_WRITTEN = 3;
/** A screen reader is told at most this many facts of one picture. The differences are told apart from these. */
const MOST_SPOKEN = 30;

/** The scene opens at its last step, which shows the difference. */
export function FailureScene({ scene }: { scene: Scene }): JSX.Element | undefined {
  const [stepsBack, setStepsBack] = useState(0);
  const last = scene.length - 1;
  const index = Math.max(0, last - stepsBack);
  const step = scene[index];
  if (!step) return undefined;
  const show = (wanted: number): void => setStepsBack(last - wanted);
  const { caption, should, yours } = step;
  return (
    <section class={styles.scene} aria-label="The mistake, step by step" data-game={should.game}>
      <p class={styles.caption} aria-live="polite">
        {caption}
      </p>
      <Side scene={scene} picture={should} other={yours} />
      <Side scene={scene} picture={yours} other={should} isYours />
      <CavesKey pictures={[should, yours]} />
      {last > 0 && (
        <div class={styles.stepper}>
          <IconButton icon="chevron-left" label="Earlier" off={index === 0} onClick={() => show(index - 1)} />
          <input
            type="range"
            aria-label="Moment"
            min={1}
            max={scene.length}
            value={index + 1}
            onInput={(event) => show(event.currentTarget.valueAsNumber - 1)}
          />
          <span aria-hidden="true">
            {index + 1} of {scene.length}
          </span>
          <IconButton icon="chevron-right" label="Later" off={index === last} onClick={() => show(index + 1)} />
        </div>
      )}
    </section>
  );
}

interface SideProps {
  scene: Scene;
  picture: Picture;
  other: Picture;
  isYours?: boolean;
}

function Side({ scene, picture, other, isYours }: SideProps): JSX.Element {
  const facts = factsOf(picture);
  const differences = differing(facts, factsOf(other));
  const isWrong = isYours && differences.size > 0;
  const spoken = sentencesOf(facts).slice(0, MOST_SPOKEN).join(' ');
  return (
    <figure class={clsx(styles.side, isWrong && styles.wrong)}>
      <figcaption>
        <Icon name={isWrong ? 'x' : 'check'} /> {isYours ? 'Yours' : 'Should be'}
      </figcaption>
      <div class={styles.picture} role="img" aria-label={spoken || 'Nobody is here.'}>
        <Drawable of={picture}>
          <Sketch scene={scene} picture={picture} differences={differences} />
        </Drawable>
      </div>
      <p>
        {sentencesOf(differences).slice(0, MOST_WRITTEN).join('\n')}
        {differences.size > MOST_WRITTEN && `\nAnd ${differences.size - MOST_WRITTEN} more.`}
      </p>
    </figure>
  );
}

function Sketch(props: { scene: Scene; picture: Picture; differences: Facts }): JSX.Element {
  const { scene, picture, differences } = props;
  if (picture.game === 'caves') return <CavesSketch picture={picture} crop={cropOf(scene)} differences={differences} />;
  if (picture.game === 'knights') return <BattleSketch picture={picture} differences={differences} />;
  const { queue, side, cave, solved } = picture;
  // `inert` keeps the keyboard and the mouse out of the mine, because nobody can play here.
  return (
    <div class={styles.mine} inert>
      <TunnelScene
        deep
        label="The mine"
        view={{ queue, side, cave, depth: Math.max(1, cave.length), status: solved ? 'won' : 'playing' }}
      />
    </div>
  );
}
