import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level } from '../../puzzle/levels.js';
import type { Series } from '../../puzzle/origin.js';
import { Icon } from '../art/icon.js';
import { LevelPicker } from '../puzzle/course.js';
import { FileButton } from '../ui/buttons.js';
import { showDialog } from '../ui/dialog.js';
import { useFileDrop } from '../ui/file-drop.js';
import type { Query } from '../ui/query.js';
import { hashOf } from '../ui/router.js';
import { definition } from './definition.js';
import { NewCaves } from './new-game.js';
import { CavesMiniature } from './scene/index.js';

type OnFiles = (files: readonly File[]) => void;

function CavesThumbnail({ level, series }: Level): JSX.Element {
  return useMemo(() => <CavesMiniature view={definition.level(level, series).observe()} />, [level, series]);
}

/** Shows the levels of Caves. `onFiles` gets the board files that the player picks or drops. Throws `InputError`. */
export function coursePage(query: Query, onFiles: OnFiles): JSX.Element {
  return <CavesCourse series={query.series()} side={query.flag('side')} onFiles={onFiles} />;
}

function CavesCourse({ onFiles, ...opening }: { series?: Series; side: boolean; onFiles: OnFiles }): JSX.Element {
  useFileDrop('boards', onFiles);
  return (
    <LevelPicker
      definition={definition}
      {...opening}
      Thumbnail={CavesThumbnail}
      onRandom={(preset) => showDialog('New caves', <NewCaves like={{ preset, seed: '' }} />)}
    >
      <a class="button" href={hashOf('caves/editor')}>
        <Icon name="pencil" />
        Editor
      </a>
      <FileButton onFiles={onFiles}>Board file</FileButton>
    </LevelPicker>
  );
}
