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

/** Makes a file's first board the draft. Throws `InputError`. */
export async function openInEditor(file: File, draft: Draft): Promise<void> {
  const bytes = await readUpload(file, MAX_FILE_BYTES);
  const [board, another] = inFile(file.name, () => parseUnfinishedBoards(decodeText(bytes), rules));
  draft.open({ rows: board.rows, title: board.comments[0] ?? '' });
  closeDialog();
  if (another) notify(`${file.name} has several boards. This is the first.`, { brief: true });
}

/** The board's title and size, its way in and out of a board file, and the boards that it replaced. */
export function Details({ draft }: { draft: Draft }): JSX.Element {
  const [problems, setProblems] = useState<readonly string[]>([]);
  const { rows, title } = draft.now;
  const [runs] = useState({ title: Symbol(), size: Symbol() });
  const size = { rows: rows.length, columns: rows[0]?.length ?? 0 };
  const side = { least: 1, most: MAX_SIDE };

  return (
    <>
      <TextField
        label="Title"
        value={title}
        placeholder="Untitled"
        onChange={(title) => draft.change({ title }, runs.title)}
      />
      <div class="row">
        <NumberField
          label="Rows"
          value={size.rows}
          {...side}
          onChange={(rows) => draft.resize({ ...size, rows }, runs.size)}
        />
        <NumberField
          label="Columns"
          value={size.columns}
          {...side}
          onChange={(columns) => draft.resize({ ...size, columns }, runs.size)}
        />
      </div>
      <div class="row">
        <FileButton
          onFiles={([file]) => file && openInEditor(file, draft).catch((error) => setProblems(problemsOf(error)))}
        >
          Import
        </FileButton>
        <Button
          icon="download"
          onClick={() => download('board.txt', makeBoard({ rows, comments: title ? [title] : [] }))}
        >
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
