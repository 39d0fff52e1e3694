// An error that nobody expected still leaves the player a way on.

import type { Game } from '../game/game.ts';
import { messagePage } from './message.ts';

export function catchFaults(game: Game): void {
  /** Vite reports a part of the game that did not download, just before its `import()` rejects. */
  let failedDownload: Error | undefined;
  addEventListener('vite:preloadError', ({ payload }) => (failedDownload = payload));

  function onFault(cause: unknown): void {
    const { fault, offline, notLoaded } = game.locale.text;
    const detail = cause instanceof Error ? cause.message : String(cause);
    const isDownload = failedDownload !== undefined && cause === failedDownload;
    if (!isDownload && isForeign(cause)) return;
    const [title, lines] = isDownload
      ? [offline.noConnection, [notLoaded]]
      : [fault.title, [fault.kept, detail]];
    const reload = { label: fault.reload, choose: () => location.reload() };
    // Closing the page saves a flight in the air, just as it would if the player had left.
    game.router.show(() => {
      game.stage.stop();
      return { ...messagePage(game, title, lines, reload), hasOwnScene: true };
    });
  }
  // An event with no error is a notice from the browser or from an extension's script.
  addEventListener('error', (event) => event.error && onFault(event.error));
  addEventListener('unhandledrejection', (event) => onFault(event.reason));
}

/** Whether it comes from a script that the host or an extension added: its stack names none of ours. */
function isForeign(cause: unknown): boolean {
  // Only the built site has all its scripts in one folder.
  if (import.meta.env.MODE !== 'production' || !(cause instanceof Error)) return false;
  const { stack = '' } = cause;
  return stack.includes('://') && !stack.includes(new URL('assets/', location.href).href);
}
