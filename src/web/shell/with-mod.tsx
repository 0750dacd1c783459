import type { JSX } from 'preact';
import { ModFault } from '../ui/fault.js';
import { webMod } from '../ui/mod.js';
import { notify } from '../ui/notices.js';
import { problemsOf } from '../ui/transfer.js';
import { loadMod } from '../worker/load-mod.js';

/** Loads the mod that the server was started with. Resolves to the app, or to a screen that shows the mod's mistake. */
export async function withMod(app: JSX.Element): Promise<JSX.Element> {
  new EventSource('./changes').addEventListener('message', () => location.reload());
  try {
    const loaded = await loadMod(new URL('./mod.js', location.href).href);
    webMod.value = loaded;
    addEventListener('error', ({ error }) => error && notify(loaded.blame(error)));
    addEventListener('unhandledrejection', ({ reason }) => notify(loaded.blame(reason)));
    return app;
  } catch (error) {
    return <ModFault problems={problemsOf(error)} />;
  }
}
