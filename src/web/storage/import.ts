import { decodeText } from '../../core/decode.js';
import { InputError, inFile } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { LATER_RELEASE, MAX_SAVE_BYTES, parseSave } from '../../core/save.js';
import { Session } from '../../core/session.js';
import type { GameLoaders, WebGame } from '../shell/games.js';
import { go } from '../shell/router.js';
import { readUpload } from '../shell/transfer.js';
import { Keeper } from './keeper.js';
import { unstored } from './open.js';

/** Stores a game that no link could start, and goes to it. */
export async function enter<G extends Game>(game: WebGame<G>, session: Session<G>): Promise<void> {
  const keeper = new Keeper(game, session);
  await keeper.store();
  if (!keeper.healthy) unstored.set(keeper.id, session);
  go(game.linkOf(session.game), keeper.id);
}

/** Throws `InputError` if the file is not a whole save. */
export async function importSave(file: File, games: GameLoaders): Promise<void> {
  const bytes = await readUpload(file, MAX_SAVE_BYTES);
  const text = inFile(file.name, () => decodeText(bytes));
  const name = inFile(file.name, () => parseSave(text).game);
  const game = await games.get(name)?.();
  if (!game) throw new InputError(`${file.name}: ${LATER_RELEASE}`);
  await enter(
    game,
    inFile(file.name, () => Session.open(game.kind, text)),
  );
}
