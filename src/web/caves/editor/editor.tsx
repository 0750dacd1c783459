// The editor lets a player paint a board of Caves. A `Draft` holds the board and its history. After each change, the
// solver is asked whether the board can be won.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { inFile } from '../../../core/errors.js';
import { decodeText, MAX_FILE_BYTES } from '../../../core/storage/decode.js';
import { capitalize } from '../../../core/text/format.js';
import { MAX_SIDE } from '../../../games/caves/generate/generator.js';
import { makeBoard, parseUnfinishedBoards } from '../../../games/caves/rules/board-text.js';
import { beside, type Place, placeName, placesOf } from '../../../games/caves/rules/directions.js';
import { CavesGame } from '../../../games/caves/rules/game.js';
import { directionOfArrow } from '../../../games/caves/rules/moves.js';
import { setupOfBoard } from '../../../games/caves/rules/setup.js';
import { TEAM } from '../../../games/caves/rules/team.js';
import { isHidden } from '../../../games/caves/rules/terrain.js';
import { cavern } from '../../art/cavern.js';
import { arrowOf } from '../../puzzle/gestures.js';
import { Panel, PuzzleArea, type Tool, ToolRow } from '../../puzzle/layout.js';
import { attempt, LivePar } from '../../puzzle/live-par.js';
import { TopBar } from '../../shell/top-bar.js';
import type { Sketch } from '../../storage/draft.js';
import { Button, FileButton } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { Problems, showProblems } from '../../ui/fault.js';
import { NumberField, TextField } from '../../ui/fields.js';
import { useFileDrop } from '../../ui/file-drop.js';
import { ListRow } from '../../ui/lists.js';
import { notify } from '../../ui/notices.js';
import type { Query } from '../../ui/query.js';
import { go, hashOf, pin } from '../../ui/router.js';
import { copyLink, download, problemsOf, readUpload } from '../../ui/transfer.js';
import { linkOf, PARAMETERS, setupOfLink } from '../board/link.js';
import { rules } from '../board/rules.js';
import { Spot } from '../board/spot.js';
import { BoardStage } from '../scene/board.js';
import { Token } from '../team/members.js';
import { BoardGround, Swatch } from '../terrain/ground.js';
import { Draft, painted } from './draft.js';
import styles from './editor.module.css';
import { useStroke } from './stroke.js';

/** The brushes for the team and the treasure come first, then those for the ground, and last the hidden teleport. */
const BRUSHES = [
  ...rules.signs.filter(({ limit }) => limit),
  ...rules.signs.filter(({ limit, sign }) => !limit && !isHidden(sign)),
  ...rules.signs.filter(({ sign }) => isHidden(sign)),
].map(({ sign }) => sign);

const LABEL = "The board. Arrows move; Space paints; or type a board file's sign.";

const labelOf = (sign = ''): string => capitalize(rules.nameOf(sign));

const hasHiddenTeleport = ({ rows }: Sketch): boolean => [...rows.join('')].some(isHidden);

/** A board with no hidden teleport is marked `charted`, so its par (the fewest moves) reveals no secret. */
function gameOf(sketch: Sketch): CavesGame {
  const setup = setupOfBoard({ rows: sketch.rows, comments: [sketch.title] }, '1');
  return new CavesGame({ ...setup, charted: !hasHiddenTeleport(sketch) }, rules);
}

/** Moves the keyboard focus to the board, so that Space paints instead of pressing the button that was used last. */
const focusBoard = (): void => document.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });

/** Opens the editor. The link may describe a board as a game's link does. Throws `InputError` if the link is wrong. */
export async function editorPage(query: Query): Promise<JSX.Element> {
  const setup = query.hasAny(PARAMETERS)
    ? await setupOfLink(query, (text) => notify(text, { thisScreen: true }))
    : undefined;
  return <Editor linked={setup && { rows: setup.board, title: setup.title ?? '' }} />;
}

function Editor({ linked }: { linked: Sketch | undefined }): JSX.Element {
  const draft = useMemo(() => new Draft(), []);
  const sketch = draft.now;
  const [brush, setBrush] = useState(TEAM.A.sign);
  const { places, onPointerDown } = useStroke(sketch.rows.length, (done) => draft.paint(done, brush));
  const rows = useMemo(() => painted(sketch.rows, places, brush), [sketch, places, brush]);
  // The cursor is the cave that the keyboard paints. It is hidden until a key is pressed.
  const [keyed, setCursor] = useState<Place>();
  const cursor = keyed && rows[keyed.row]?.[keyed.column] ? keyed : undefined;
  const made = useMemo(() => attempt(() => gameOf(sketch)), [sketch]);
  const link = made.game && linkOf(made.game.setup);

  useLayoutEffect(() => {
    if (!linked) return;
    const remarks = [
      hasHiddenTeleport(linked) && 'Hidden teleports are shown.',
      draft.open(linked) && 'Your own board is under "Size, files".',
    ].filter(Boolean);
    if (remarks.length > 0) notify(remarks.join(' '), { brief: true });
    // This removes the board from the URL. Otherwise a reload would open that board and replace the player's changes.
    pin(hashOf('caves/editor'));
  }, []);

  useFileDrop('boards', ([file]) => {
    if (file) openInEditor(file, draft).catch((error) => showProblems("This file can't be edited", error));
  });

  const pick = (sign: string): void => {
    setBrush(sign);
    focusBoard();
  };

  const onKey = (key: string): boolean => {
    const here = cursor ?? { row: 0, column: 0 };
    const direction = directionOfArrow(arrowOf(key) ?? '');
    const sign = key === ' ' ? brush : BRUSHES.find((each) => each === key.toUpperCase());
    if (key === 'u') draft.undo();
    else if (key === 'r') draft.redo();
    else if (sign || direction) {
      if (sign) draft.paint([here], sign);
      const next = direction && cursor ? beside(here, direction) : here;
      if (rows[next.row]?.[next.column]) setCursor(next);
      focusBoard();
    } else return false;
    return true;
  };
  const tools: Tool[] = [
    { icon: 'undo-2', label: 'Undo', off: !draft.canUndo, act: () => draft.undo() },
    { icon: 'redo-2', label: 'Redo', off: !draft.canRedo, act: () => draft.redo() },
    { icon: 'settings', label: 'Size, files', act: () => showDialog('Size and files', <BoardDetails draft={draft} />) },
    { icon: 'link', label: 'Share', off: !link, act: () => link && copyLink(link) },
  ];

  return (
    <PuzzleArea status="editing" onKey={onKey}>
      <TopBar title="Editor" subtitle={sketch.title || 'Pick a brush, and paint'} menu={[]} />
      {cavern}
      <BoardStage terrain={rows} follow={cursor} label={LABEL} drag="paint" raised onPointerDown={onPointerDown}>
        <BoardGround terrain={rows} />
        {rules.letters.flatMap((letter) =>
          placesOf(rows, letter).map((place) => (
            <Spot key={letter} class={styles.placed} at={place}>
              <Token letter={letter} />
            </Spot>
          )),
        )}
        {cursor && <Spot class={styles.cursor} at={cursor} />}
      </BoardStage>
      <Panel>
        <p class="unseen" role="status">
          {cursor && `${labelOf(rows[cursor.row]?.[cursor.column])}, ${placeName(cursor)}`}
        </p>
        <LivePar name="caves" of={made} />
        <div class={styles.brushes}>
          {BRUSHES.map((sign) => (
            <Button key={sign} label={labelOf(sign)} pressed={sign === brush} onClick={() => pick(sign)}>
              {rules.isLetter(sign) ? <Token letter={sign} /> : <Swatch sign={sign} />}
              {labelOf(sign).split(' ')[0]}
            </Button>
          ))}
          <Button class="primary" off={!link} onClick={() => link && go(link)}>
            Play
          </Button>
        </div>
        <ToolRow tools={tools} />
      </Panel>
    </PuzzleArea>
  );
}

/** Puts a file's first board in the editor. Throws `InputError` if the file holds no board. */
async function openInEditor(file: File, draft: Draft): Promise<void> {
  const bytes = await readUpload(file, MAX_FILE_BYTES);
  const [board, another] = inFile(file.name, () => parseUnfinishedBoards(decodeText(bytes), rules));
  draft.open({ rows: board.rows, title: board.comments[0] ?? '' });
  closeDialog();
  if (another) notify(`${file.name} has several boards. This is the first.`, { brief: true });
}

/** This dialog changes the board's title and size, imports and exports the board, and lists the earlier boards. */
function BoardDetails({ draft }: { draft: Draft }): JSX.Element {
  const [problems, setProblems] = useState<readonly string[]>([]);
  const [runs] = useState({ title: Symbol(), size: Symbol() });
  const { rows, title } = draft.now;
  const size = { rows: rows.length, columns: rows[0]?.length ?? 0 };

  const sideField = (label: string, side: keyof typeof size): JSX.Element => {
    const resize = (length: number): void => draft.resize({ ...size, [side]: length }, runs.size);
    return <NumberField label={label} value={size[side]} least={1} most={MAX_SIDE} onChange={resize} />;
  };
  const rename = (title: string): void => draft.change({ title }, runs.title);
  const refuse = (error: unknown): void => setProblems(problemsOf(error));
  const exportBoard = (): void => download('board.txt', makeBoard({ rows, comments: title ? [title] : [] }));

  return (
    <>
      <TextField label="Title" value={title} placeholder="Untitled" onChange={rename} />
      <div class="row">
        {sideField('Rows', 'rows')}
        {sideField('Columns', 'columns')}
      </div>
      <div class="row">
        <FileButton onFiles={([file]) => file && openInEditor(file, draft).catch(refuse)}>Import</FileButton>
        <Button icon="download" onClick={exportBoard}>
          Export
        </Button>
        <Button onClick={() => draft.clear()}>Clear</Button>
      </div>
      <Problems problems={problems} />
      {draft.earlier.length > 0 && (
        <>
          <h3>Earlier boards</h3>
          <ul>
            {draft.earlier.map((sketch, index) => (
              <ListRow
                key={index}
                label={`${sketch.title || 'Untitled'}, ${sketch.rows.length}×${sketch.rows[0]?.length}`}
                onOpen={() => {
                  draft.open(sketch);
                  closeDialog();
                }}
              />
            ))}
          </ul>
        </>
      )}
    </>
  );
}
