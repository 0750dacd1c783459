import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { capitalize } from '../../core/text/format.js';
import { listSummaries, readSave, removeSave, type SaveSummary } from '../storage/database.js';
import { exportAll, importFile } from '../storage/import.js';
import { Button, FileButton, IconButton } from '../ui/buttons.js';
import { Problems } from '../ui/fault.js';
import { Games } from '../ui/games.js';
import { go } from '../ui/router.js';
import { download, problemsOf } from '../ui/transfer.js';

export function SavedGames(): JSX.Element {
  const [summaries, setSummaries] = useState<readonly SaveSummary[]>();
  const [problems, setProblems] = useState<readonly string[]>([]);
  const games = useContext(Games);
  const refresh = (): void => void listSummaries().then(setSummaries);
  useEffect(refresh, []);
  const bringIn = ([file]: File[]): void => {
    setProblems([]);
    if (file)
      importFile(file, games)
        .catch((error) => setProblems(problemsOf(error)))
        .finally(refresh);
  };
  return (
    <>
      <p class="quiet">
        Every move is kept in this browser. Export all takes your records too. Both kinds of file also open in the
        terminal.
      </p>
      <div class="row">
        <FileButton onFiles={bringIn}>Import</FileButton>
        <Button icon="download" onClick={exportAll}>
          Export all
        </Button>
      </div>
      <Problems problems={problems} />
      {summaries?.length === 0 && <p>No games yet.</p>}
      <ul class="saves">
        {summaries?.map((summary) => (
          <SavedGame key={summary.id} summary={summary} onRemoved={refresh} />
        ))}
      </ul>
    </>
  );
}

function SavedGame({ summary, onRemoved }: { summary: SaveSummary; onRemoved(): void }): JSX.Element {
  const [doomed, setDoomed] = useState(false);
  const name = `${capitalize(summary.game)}: ${summary.title}`;
  const when = new Date(summary.updated).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
  const save = async (): Promise<void> =>
    download(`${summary.game}-${summary.id}.save`, (await readSave(summary.id))?.text ?? '');
  return (
    <li>
      <Button class="bare saved" onClick={() => go(summary.link, summary.id)}>
        <b>{name}</b>
        <span class="quiet">
          {summary.progress} · {when}
        </span>
      </Button>
      {doomed ? (
        <Button class="danger" onClick={() => void removeSave(summary.id).then(onRemoved)}>
          Delete for good
        </Button>
      ) : (
        <IconButton icon="download" label={`Download ${name}`} onClick={save} />
      )}
      <IconButton
        icon={doomed ? 'x' : 'trash'}
        label={`${doomed ? 'Keep' : 'Delete'} ${name}`}
        onClick={() => setDoomed(!doomed)}
      />
    </li>
  );
}
