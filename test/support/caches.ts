// What the browser holds in Cache Storage.

/** The sorted names of the files in one cache, or in them all. */
export function storedFiles(page, cacheName?: string) {
  return page.evaluate(async (only) => {
    const names = only ? [only] : await caches.keys();
    const all = await Promise.all(names.map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    const paths = requests.flat().map(({ url }) => new URL(url).pathname);
    return paths.map((path) => path.replace(/.*\//, '')).toSorted((a, b) => a.localeCompare(b));
  }, cacheName);
}

export function emptyCaches(page) {
  return page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}
