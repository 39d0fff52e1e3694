// Keeps one long flight that is left in the air, in case the page is discarded.

import { tickCount } from '../../replay/commands.ts';
import { decodeLink } from '../../replay/link.ts';
import type { Script } from '../../replay/recording.ts';
import { savedFlight } from '../../storage/local-progress.ts';
import { linkOf } from '../links.ts';
import type { Sortie } from './sortie.ts';

/** A flight shorter than this is quicker flown again than resumed. */
const LONG_FLIGHT_SECONDS = 45;

/** The sortie that the saved flight is of, if it was saved during this visit. */
let saved: Sortie | null = null;

export function keepFlight(sortie: Sortie): void {
  const { plan, recorder, cockpit, phase } = sortie;
  const { time, tick } = recorder.flight.telemetry;
  if (phase !== 'aloft' || (plan.mission.kind !== 'eagle' && time <= LONG_FLIGHT_SECONDS)) return;

  // A look at another mission must not cost a descent from orbit.
  const held = heldFlight();
  if (held && held.setup.mission !== plan.setup.mission && tickCount(held.commands) > tick) return;
  savedFlight.write({ link: linkOf(recorder), mode: cockpit.mode() });
  saved = sortie;
}

/** Call when a sortie has ended or been given up. A run moves on, so its saved leg is stale too. */
export function forgetFlight(sortie: Sortie): void {
  const { resumed, run, setup } = sortie.plan;
  const isSameLeg = (held: Script | null): boolean =>
    held?.setup.mission === setup.mission && held.setup.leg === setup.leg;
  if (sortie === saved || resumed || (run && isSameLeg(heldFlight()))) savedFlight.write(null);
}

function heldFlight(): Script | null {
  try {
    return decodeLink(savedFlight.read()?.link ?? '');
  } catch {
    return null;
  }
}
