// Part of the service worker. An update clears out the old version's files, but a tab that is still
// flying the old version may yet need one. So they are copied aside first, to a cache that the
// worker falls back on (see vite.config.ts).

self.addEventListener('install', (event) => event.waitUntil(keepPrevious()));

async function keepPrevious() {
  const { scope, active } = self.registration;
  const names = await caches.keys();
  const name = names.find((each) => each.includes('precache') && each.endsWith(scope));
  if (!active || !name) return;

  await caches.delete('apollo11-previous');
  const [current, previous] = await Promise.all(
    [name, 'apollo11-previous'].map((each) => caches.open(each)),
  );
  for (const request of await current.keys()) {
    const response = await current.match(request);
    if (response) await previous.put(request, response);
  }
}
