// An error that nobody expected still leaves the player a way on.

import { text } from '../i18n/text.ts';
import { button } from '../ui/dom.ts';
import { showMessage } from '../ui/screens/message.ts';
import type { Game } from './game.ts';
import { closePage, goTo } from './navigation.ts';

export function catchFaults(game: Game): void {
  function onFault(cause: unknown): void {
    try {
      // Leaving saves a long flight, just as it would if the player had left.
      closePage(game);
    } finally {
      game.stage.play(null);
      const detail = cause instanceof Error ? cause.message : String(cause);
      const reload = button(text.fault.reload, () => location.reload());
      showMessage(text.fault.title, [text.fault.kept, detail], () => goTo('#/'), reload);
    }
  }
  // An event with no error is a notice from the browser or from an extension's script.
  addEventListener('error', (event) => event.error && onFault(event.error));
  addEventListener('unhandledrejection', (event) => onFault(event.reason));
}
