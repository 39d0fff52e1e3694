// Downloads the endings and the art of the loads, which are kept out of the script that starts the game.

/** Empty until they have come. */
export const extras: Partial<typeof import('./extras.ts')> = {};

/** If the download fails, flights go on without them. */
export async function loadExtras(): Promise<void> {
  Object.assign(extras, await import('./extras.ts').catch(() => ({})));
}
