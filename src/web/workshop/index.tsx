// The Workshop's pages start here. `list.tsx` lists the assignments, and `page.tsx` is where a student works on one.
// That page is made of `guide/` (the specification), `editor/`, `checks/` with their `scene/`, and `play/`. `work/` keeps
// the student's files, and `worker/` reads and runs them on another thread.
import type { JSX } from 'preact';
import { InputError } from '../../core/errors.js';
import { list, quote } from '../../core/text/format.js';
import { ASSIGNMENTS } from '../../workshop/assignments/list.generated.js';
import { storeWorkshop } from '../shell/offline.js';
import type { Route } from '../ui/router.js';
import { AssignmentList } from './list.js';
import { AssignmentPage } from './page.js';
import { openWork } from './work/work.js';

/** Loads the screen that a route asks for. Throws `InputError` if there is no such assignment. */
export async function workshopScreen({ page, query }: Route): Promise<JSX.Element> {
  void storeWorkshop();
  if (!page) {
    document.title = 'Workshop · Underhall';
    return <AssignmentList assignments={await Promise.all(Object.values(ASSIGNMENTS).map((load) => load()))} />;
  }
  const load = Object.entries(ASSIGNMENTS).find(([name]) => name === page)?.[1];
  if (!load)
    throw new InputError(`There is no assignment ${quote(page)}. Try ${list(Object.keys(ASSIGNMENTS), 'or')}.`);
  const assignment = await load();
  document.title = `${assignment.title} · Workshop · Underhall`;
  const code = query.get('game');
  if (code !== null && assignment.extra) {
    const [{ unpackLink }, { SharedGame }] = await Promise.all([
      import('../../workshop/play/link.js'),
      import('./play/shared.js'),
    ]);
    return <SharedGame assignment={assignment} files={await unpackLink(code)} />;
  }
  return <AssignmentPage work={await openWork(assignment)} />;
}
