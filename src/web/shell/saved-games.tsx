import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { capitalize } from '../../core/text.js';
import { exportAll, importFile } from '../storage/import.js';
import { type Card, listCards, readSave, removeSave } from '../storage/shelf.js';
import { Button, FileButton, IconButton } from './buttons.js';
import { Problems } from './fault.js';
import { Games } from './games.js';
import { go } from './router.js';
import { download, problemsOf } from './transfer.js';

export function SavedGames(): JSX.Element {
  const [cards, setCards] = useState<readonly Card[]>();
  const [problems, setProblems] = useState<readonly string[]>([]);
  const games = useContext(Games);
  const refresh = (): void => void listCards().then(setCards);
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
      {cards?.length === 0 && <p>No games yet.</p>}
      <ul class="saves">
        {cards?.map((card) => (
          <SavedGame key={card.id} card={card} onRemoved={refresh} />
        ))}
      </ul>
    </>
  );
}

function SavedGame({ card, onRemoved }: { card: Card; onRemoved(): void }): JSX.Element {
  const [doomed, setDoomed] = useState(false);
  const name = `${capitalize(card.game)}: ${card.title}`;
  const when = new Date(card.updated).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
  const save = async (): Promise<void> =>
    download(`${card.game}-${card.id}.save`, (await readSave(card.id))?.text ?? '');
  return (
    <li>
      <Button class="bare saved" onClick={() => go(card.link, card.id)}>
        <b>{name}</b>
        <span class="quiet">
          {card.progress} · {when}
        </span>
      </Button>
      {doomed ? (
        <Button class="danger" onClick={() => void removeSave(card.id).then(onRemoved)}>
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
