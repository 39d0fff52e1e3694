// Memoises sprites, paths and formats. There are only a few keys, so nothing needs to be evicted.

const cache = new Map<string, unknown>();

export function cached<Made>(name: string, make: () => Made): Made {
  if (!cache.has(name)) cache.set(name, make());
  return cache.get(name) as Made;
}

/** A lost context leaves the pictures blank. */
export function clearCache(): void {
  cache.clear();
}
