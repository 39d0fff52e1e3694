// An error that nobody expected still leaves the player a way on.

import type { Game } from '../game/game.ts';
import { messagePage } from './message.ts';

export function catchFaults(game: Game): void {
  function onFault(cause: unknown): void {
    const { fault } = game.locale.text;
    const detail = cause instanceof Error ? cause.message : String(cause);
    const reload = { label: fault.reload, choose: () => location.reload() };
    // Closing the page saves a flight in the air, just as it would if the player had left.
    game.router.show(() => {
      game.stage.stop();
      return { ...messagePage(game, fault.title, [fault.kept, detail], reload), hasOwnScene: true };
    });
  }
  // An event with no error is a notice from the browser or from an extension's script.
  addEventListener('error', (event) => event.error && onFault(event.error));
  addEventListener('unhandledrejection', (event) => onFault(event.reason));
}
