// Part of the service worker. An update clears out the old version's files, but a tab that is still
// flying an old version may yet need one. So they are copied aside first, to a cache that the
// worker falls back on.

/** A tab can sit through several updates. This is room for the files of three versions or more. */
const MOST_FILES_KEPT = 200;

// Caches belong to the whole origin, so each name holds this copy's own address.
const { scope } = self.registration;
const CURRENT = `workbox-precache-v2-${scope}`;
const PREVIOUS = `apollo11-previous-${scope}`;
const isAsset = (request) => request.url.startsWith(`${scope}assets/`);

self.addEventListener('install', (event) => event.waitUntil(keepPrevious()));
// This hears only the requests that sw.js has not answered.
self.addEventListener('fetch', (event) => {
  if (isAsset(event.request)) event.respondWith(findPrevious(event.request));
});

async function keepPrevious() {
  if (!self.registration.active) return;
  const [current, previous] = await Promise.all(
    [CURRENT, PREVIOUS].map((name) => caches.open(name)),
  );
  for (const request of await current.keys()) {
    const response = isAsset(request) && (await current.match(request));
    if (response) await previous.put(request, response);
  }
  // A cache lists its files in the order that they were last put in.
  const oldest = (await previous.keys()).slice(0, -MOST_FILES_KEPT);
  await Promise.all(oldest.map((request) => previous.delete(request)));
}

/** What comes from the network is not kept, as there is no hash to check it against. */
async function findPrevious(request) {
  return (await caches.match(request, { cacheName: PREVIOUS, ignoreVary: true })) ?? fetch(request);
}
