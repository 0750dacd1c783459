import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { InputError } from '../../../core/errors.js';
import { count, list } from '../../../core/text/format.js';
import type { Files } from '../../../workshop/files.js';
import { exportAll } from '../../storage/backup.js';
import { Button } from '../../ui/buttons.js';
import { closeDialog, showDialog } from '../../ui/dialog.js';
import { Problems, showProblems } from '../../ui/fault.js';
import { Field } from '../../ui/field.js';
import { takeToPage } from '../../ui/file-drop.js';
import { notify } from '../../ui/notices.js';
import { download, problemsOf } from '../../ui/transfer.js';
import { adopt, announce, switchFiles } from './replace.js';
import { differences, type Work } from './work.js';
import type { Upload } from './zips.js';

const loadZips = (): Promise<typeof import('./zips.js')> =>
  import('./zips.js').catch(() => {
    throw new InputError("The part that handles zips didn't load. Check your connection, then reload this page.");
  });

/** Downloads files as a zip. If that can't be done, the student is offered a backup, which needs no more code. */
export async function downloadZip(
  work: Work,
  files: Files,
  name = `${work.assignment.name}.zip`,
  advice = '',
): Promise<void> {
  try {
    const { bytes, problems } = (await loadZips()).packWork(work.assignment, files);
    download(name, bytes);
    if (problems.length > 0) showDialog(`${name} is downloaded, but can't be marked`, <Problems problems={problems} />);
    else announce(work, `Downloaded ${name}. ${advice}`.trim());
  } catch (error) {
    notify(problemsOf(error).join(' '), {
      passing: true,
      action: { label: 'Download a backup', act: () => void exportAll() },
    });
  }
}

/** Opens a zip or loose files. With no `work` on the screen, it goes to the assignment that the files are for. */
export async function openFiles(chosen: readonly File[], work?: Work): Promise<void> {
  try {
    const { assignment, uploads } = await (await loadZips()).unpackWork(chosen, work?.assignment);
    // A single hand-in that can't be read is refused at once.
    if (uploads.length === 1) uploads[0]?.read();
    const goThere = (): void => takeToPage('work', chosen, `workshop/${assignment.name}`);
    if (!work) goThere();
    else if (assignment.name === work.assignment.name) showDialog('Open', <Opening work={work} uploads={uploads} />);
    else
      showDialog(
        'Another assignment',
        <>
          <p>
            This is work for {assignment.title}, and you are in {work.assignment.title}.
          </p>
          <Button class="primary" autofocus onClick={goThere}>
            Open it in {assignment.title}
          </Button>
        </>,
      );
  } catch (error) {
    showProblems("This can't be opened", error);
  }
}

function tryRead(upload: Upload | undefined): { files?: Files; problems: readonly string[] } {
  try {
    return { files: upload?.read(), problems: [] };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

function Opening({ work, uploads }: { work: Work; uploads: readonly Upload[] }): JSX.Element {
  const [index, choose] = useState(0);
  const upload = uploads[index];
  const { files, problems } = useMemo(() => tryRead(upload), [upload]);
  return (
    <>
      {uploads.length > 1 && (
        <>
          <p>
            There are {count(uploads.length, 'hand-in')} here. To mark them all at once, run{' '}
            <code>underhall workshop mark {work.assignment.name}</code> on them in a terminal.
          </p>
          <Field label="Hand-in">
            <select autofocus value={index} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
              {uploads.map(({ name }, place) => (
                <option key={place} value={place}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
        </>
      )}
      {upload && files ? (
        <Ways work={work} from={upload.name} files={files} isOfClass={uploads.length > 1} />
      ) : (
        <Problems problems={problems} />
      )}
    </>
  );
}

interface WaysProps {
  work: Work;
  from: string;
  files: Files;
  /** The files are one of several hand-ins, so a teacher has opened them. */
  isOfClass: boolean;
}

/** Says what was found, and offers the two ways to open it. Keeping the files comes first if that replaces no work. */
function Ways({ work, from, files, isOfClass }: WaysProps): JSX.Element {
  const { assignment } = work;
  const own = work.own.value;
  const missing = assignment.files.filter((file) => files[file] === undefined);
  // A whole hand-in takes the place of all the work. Fewer files take the place of only those files.
  const adopted = missing.length === 0 ? files : { ...own, ...files };
  const changed = differences(own, { ...assignment.starter, ...adopted });
  const look = (): void => {
    switchFiles(work, { from, files });
    closeDialog();
  };
  const replacesWork = changed.some((file) => own[file] !== assignment.starter[file]);
  const keepsFirst = changed.length > 0 && !replacesWork && !isOfClass;
  const first = { class: 'primary', autofocus: true };
  const looking = (
    <>
      <Button {...(!keepsFirst && first)} icon="eye" aria-describedby="look-at-it" onClick={look}>
        Look at it
      </Button>
      <p class="quiet" id="look-at-it">
        You can edit it and check it, but <b>your edits are lost when you close the tab</b>. Your own work and score
        stay as they are.
        {missing.length > 0 && ` The starter stands in for ${list(missing)}.`}
      </p>
    </>
  );
  return (
    <>
      <p>
        From <b>{from}</b>: {list(Object.keys(files))}.
      </p>
      {!keepsFirst && looking}
      <Button
        {...(keepsFirst && first)}
        icon="pencil"
        off={changed.length === 0}
        aria-describedby="adopt-it"
        onClick={() => adopt(work, from, adopted)}
      >
        Make it my work
      </Button>
      <p class="quiet" id="adopt-it">
        {changed.length === 0
          ? 'Your work has exactly these texts already.'
          : replacesWork
            ? `This changes your ${list(changed)}. What you wrote stays under Earlier versions.`
            : 'This browser keeps the files and your edits. It replaces nothing that you wrote.'}
      </p>
      {keepsFirst && looking}
    </>
  );
}
