// These functions send messages to service-worker.ts. If the browser has no service worker, they do nothing.

/** Stores the Workshop for offline use. A release that is waiting to take over stores its own copy. */
export async function storeWorkshop(): Promise<void> {
  const { active, waiting, installing } = (await navigator.serviceWorker?.ready) ?? {};
  for (const worker of [active, waiting, installing]) worker?.postMessage('store-workshop');
}

/**
 * An old offline copy of the app may ask for files of the Workshop that the server no longer has. This looks for a newer
 * release, and returns true if there is one. If no other tab is open, that release takes over and the page reloads.
 */
export async function moveToNewRelease(): Promise<boolean> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => undefined);
  const next = registration?.installing ?? registration?.waiting;
  if (!next) return false;
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  next.postMessage('take-over');
  return true;
}
