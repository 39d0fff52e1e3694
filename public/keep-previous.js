// Part of the service worker. An update clears out the old version's files, but a tab that is still
// flying an old version may yet need one. So they are copied aside first, to a cache that the
// worker falls back on (see vite.config.ts).

/** A tab can sit through several updates. This is room for the files of three versions or more. */
const MOST_FILES_KEPT = 200;

self.addEventListener('install', (event) => event.waitUntil(keepPrevious()));

async function keepPrevious() {
  const { scope, active } = self.registration;
  const names = await caches.keys();
  const name = names.find((each) => each.includes('precache') && each.endsWith(scope));
  if (!active || !name) return;

  const [current, previous] = await Promise.all(
    [name, 'apollo11-previous'].map((each) => caches.open(each)),
  );
  for (const request of await current.keys()) {
    const response = request.url.includes('/assets/') && (await current.match(request));
    if (response) await previous.put(request, response);
  }
  // A cache lists its files in the order that they were last put in.
  const oldest = (await previous.keys()).slice(0, -MOST_FILES_KEPT);
  await Promise.all(oldest.map((request) => previous.delete(request)));
}
