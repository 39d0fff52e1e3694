// window.apollo11: a read-only view of the flight on screen, for scripts, overlays and tests.

import type { Briefing, Telemetry } from '../sim/telemetry.ts';
import type { Game } from './game.ts';

export function exposeApi({ router }: Game): void {
  const api = {
    briefing: (): Briefing | null => router.page.flight?.().briefing ?? null,
    telemetry(): Telemetry | null {
      const flight = router.page.flight?.();
      return flight ? { ...flight.telemetry } : null;
    },
  };
  Object.defineProperty(window, 'apollo11', { value: Object.freeze(api) });
}
