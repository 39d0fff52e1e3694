// Downloads the endings and the art of the loads, which are kept out of the script that starts the game.

export let extras: typeof import('./extras.ts') | undefined;

/** If the download fails, flights go on without them. */
export async function loadExtras(): Promise<void> {
  extras = await import('./extras.ts').catch(() => undefined);
}
