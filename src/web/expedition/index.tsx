// This folder is the Expedition in the browser, and this file tells the app how to open it. page.tsx picks a screen for
// the game's status. Floors, tunnels and battles are drawn by the public scenes of the other three games.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Session } from '../../core/session.js';
import { ExpeditionController } from '../../expedition/controller.js';
import { defineExpedition } from '../../expedition/definition.js';
import type { Expedition } from '../../expedition/rules/expedition.js';
import { enter } from '../storage/open.js';
import { recordBook } from '../storage/records.js';
import { showDialog } from '../ui/dialog.js';
import { useFileDrop } from '../ui/file-drop.js';
import type { WebGame } from '../ui/games.js';
import { modOfLink } from '../ui/mod.js';
import { fetchStages, NewDescent, Threat } from './late.js';
import { gameOfLink, linkOf, mod, PARAMETERS } from './link.js';
import { ExpeditionPage } from './page.js';
import { DescentModel } from './state/model.js';

const drawThreat = ({ threat, view }: DescentModel): JSX.Element => <Threat threat={threat} view={view} />;

export const expedition: WebGame<Expedition> = {
  definition: defineExpedition(mod),
  parameters: PARAMETERS,
  resumes: (_, link) => modOfLink(link) === mod?.name,
  fromLink: gameOfLink,
  prepare: (game) => (game.observe().status === 'muster' ? undefined : fetchStages()),
  linkOf: ({ setup }) => linkOf(setup),
  Page({ session }) {
    const { setup } = session.game;
    const model = useMemo(
      () => new DescentModel(new ExpeditionController(session, { records: recordBook, asksFirst: true }), drawThreat),
      [session],
    );
    const onNew = (lord = setup.lord, dropped: readonly File[] = []): void =>
      showDialog(
        'New descent',
        <NewDescent
          dropped={dropped}
          like={{ ...setup, lord }}
          onStart={(game) => enter(expedition, new Session(game))}
        />,
      );
    useFileDrop('csv', (files) => onNew(setup.lord, files));
    return <ExpeditionPage model={model} link={setup.title ? undefined : linkOf(setup)} onNew={onNew} />;
  },
};
