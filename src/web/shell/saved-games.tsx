import type { JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { isGameName } from '../../catalog.js';
import { capitalize } from '../../core/text/format.js';
import { exportAll, type ImportReport, importFiles } from '../storage/backup.js';
import type { SaveSummary } from '../storage/database.js';
import { discard, reopenIfShown } from '../storage/open.js';
import { readSave, useSaves } from '../storage/saves.js';
import { Button, FileButton, IconButton } from '../ui/buttons.js';
import { Problems } from '../ui/fault.js';
import { Games } from '../ui/games.js';
import { useLoaded } from '../ui/hooks.js';
import { ListRow } from '../ui/lists.js';
import { go } from '../ui/router.js';
import { download } from '../ui/transfer.js';
import { askToPersist, checkHealth, ERASABLE, type StorageHealth } from './persistence.js';
import styles from './saved-games.module.css';

const STORAGE_NOTES: Readonly<Record<StorageHealth, string>> = {
  persistent: 'Every move is kept in this browser.',
  erasable: `Every move is stored. ${ERASABLE}`,
  reserve: "This browser's main storage is full or forbidden. New moves go to a small reserve, so export them soon.",
  failing:
    "This browser's storage is full or forbidden. New moves can't be saved, so export them before you close this tab.",
};

const nameOf = ({ game, title }: SaveSummary): string => `${capitalize(game)}: ${title}`;

export function SavedGames(): JSX.Element {
  const list = useSaves();
  const granted = useLoaded(() => (list?.summaries.length ? askToPersist() : undefined), [list]);
  const health = useLoaded(checkHealth, [list, granted]);
  const [{ outcome = [], problems = [] }, report] = useState<Partial<ImportReport>>({});
  const games = useContext(Games);
  const rows = useRef<HTMLUListElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const fail = (problem: string | undefined): void => report({ problems: problem ? [problem] : [] });

  const bringIn = async (files: File[]): Promise<void> => {
    report({});
    report(await importFiles(files, games));
  };
  const save = async ({ id, game }: SaveSummary): Promise<void> => {
    const stored = await readSave(id);
    if (stored) download(`${game}-${id}.save`, stored.text);
    else fail("That game can't be read just now.");
  };
  const remove = async (summary: SaveSummary, index: number): Promise<void> => {
    // The button that has the focus is about to be removed, so the focus moves to a neighbouring game.
    const neighbours = rows.current?.querySelectorAll<HTMLElement>('li > :first-child');
    (neighbours?.[index + 1] ?? neighbours?.[index - 1] ?? status.current)?.focus();
    const game = isGameName(summary.game) && (await games[summary.game]().catch(() => undefined));
    if (!game || !(await discard(game, summary))) return fail("That game can't be deleted just now.");
    reopenIfShown(summary.id);
    report({ outcome: [`Deleted ${nameOf(summary)}.`] });
  };

  return (
    <>
      <p class={health === 'failing' || health === 'reserve' ? styles.danger : 'quiet'}>
        {health && STORAGE_NOTES[health]} Export all takes your records, the editor's boards and your Workshop files
        too. Both kinds of file also open in the terminal.
      </p>
      <div class="row">
        <FileButton onFiles={bringIn}>Import</FileButton>
        <Button icon="download" onClick={() => void exportAll().then(fail)}>
          Export all
        </Button>
      </div>
      <p class={outcome.length > 0 ? '' : 'unseen'} role="status" tabIndex={-1} ref={status}>
        {outcome.join(' ')}
      </p>
      <Problems problems={problems} />
      {list?.complete === false && <p>Games stored earlier can't be read just now.</p>}
      {list?.complete && list.summaries.length === 0 && <p>No games yet.</p>}
      <ul ref={rows}>
        {list?.summaries.map((summary, index) => (
          <SavedGame
            key={summary.id}
            summary={summary}
            onDownload={() => save(summary)}
            onDelete={() => remove(summary, index)}
          />
        ))}
      </ul>
    </>
  );
}

interface SavedGameProps {
  summary: SaveSummary;
  onDownload(): void;
  onDelete(): void;
}

function SavedGame({ summary, onDownload, onDelete }: SavedGameProps): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const name = nameOf(summary);
  const when = new Date(summary.updated).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
  const label = (
    <>
      <b>{name}</b>
      <span class="quiet">
        {summary.progress} · {when}
      </span>
    </>
  );
  return (
    <ListRow label={label} onOpen={() => go(summary.link, summary.id)}>
      {confirming ? (
        <Button class={styles.danger} onClick={onDelete}>
          Delete for good
        </Button>
      ) : (
        <IconButton icon="download" label={`Download ${name}`} onClick={onDownload} />
      )}
      <IconButton
        icon={confirming ? 'x' : 'trash'}
        label={`${confirming ? 'Keep' : 'Delete'} ${name}`}
        onClick={() => setConfirming(!confirming)}
      />
    </ListRow>
  );
}
