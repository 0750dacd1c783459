import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inFile } from '../../../core/errors.js';
import { decodeText, MAX_FILE_BYTES } from '../../../core/storage/decode.js';
import { MAX_SIDE } from '../../../games/caves/generate/generator.js';
import { makeBoard, parseUnfinishedBoards } from '../../../games/caves/rules/board-text.js';
import { Button, FileButton } from '../../ui/buttons.js';
import { closeDialog } from '../../ui/dialog.js';
import { Problems } from '../../ui/fault.js';
import { NumberField, TextField } from '../../ui/fields.js';
import { ListRow } from '../../ui/lists.js';
import { notify } from '../../ui/notices.js';
import { download, problemsOf, readUpload } from '../../ui/transfer.js';
import { rules } from '../board/rules.js';
import type { Draft } from './draft.js';

/** Puts a file's first board in the editor. Throws `InputError` if the file holds no board. */
export async function openInEditor(file: File, draft: Draft): Promise<void> {
  const bytes = await readUpload(file, MAX_FILE_BYTES);
  const [board, another] = inFile(file.name, () => parseUnfinishedBoards(decodeText(bytes), rules));
  draft.open({ rows: board.rows, title: board.comments[0] ?? '' });
  closeDialog();
  if (another) notify(`${file.name} has several boards. This is the first.`, { brief: true });
}

/** This dialog sets the board's title and size, imports and exports it, and lists the boards that it replaced. */
export function BoardDetails({ draft }: { draft: Draft }): JSX.Element {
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
