import type { JSX } from 'preact';
import { figure } from '../../../core/text/format.js';
import { chronicleOf } from '../../../expedition/text/wording.js';
import { Button } from '../../ui/buttons.js';
import { copyText } from '../../ui/transfer.js';
import { File } from '../parts/file.js';
import type { DescentModel } from '../state/model.js';

export function Ending({ model, onNew }: { model: DescentModel; onNew(lord?: number): void }): JSX.Element {
  const view = model.view.value;
  const { best, nextLord, share = '', book } = model.controller;
  return (
    <div class="offer-table epilogue">
      <h2>{view.status === 'won' ? `${view.lord.name} has fallen` : 'The company is down'}</h2>
      <p role="status">{model.reply.value?.message}</p>
      <File file={view.file} book={book} />
      <p class="score">
        <b>{figure(view.score)}</b> points
        {best !== undefined && (best > view.score ? `. Your best is ${figure(best)}.` : ', your best here.')}
      </p>
      <ol class="option scroll">
        {chronicleOf(view).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      <div class="row">
        <Button icon="link" onClick={() => copyText('Result', share)}>
          Share
        </Button>
        <Button class="primary" onClick={() => onNew(nextLord)}>
          {nextLord ? `On to lord ${nextLord}` : 'Another descent'}
        </Button>
      </div>
    </div>
  );
}
