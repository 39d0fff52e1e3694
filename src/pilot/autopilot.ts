// The autopilot for flat worlds. It uses wide safety margins, and lands softly on its aim point.

import type { Briefing, Controller } from '../sim/telemetry.ts';
import { chooseAim, type PilotOptions } from './aim.ts';
import { createDescent, type Style } from './descent.ts';
import { flyErrand } from './errands.ts';
import { copeWithFailures } from './failures.ts';

const CAREFUL: Style = {
  maxLean: 26,
  leanPerMetre: 4,
  pushLift: 1,
  fade: 1.2,
  maxClimb: 5,
  slack: 1,
  cruiseHeight: 7,
  brakingShare: 0.93,
  travellingShare: 0.6,
  pace: 2,
  sinkShare: 0,
  firmShare: 0.8,
  gateSpeed: 9,
  lineSpeed: 0.72,
  lineShare: 0.6,
  lineMargin: 3.5,
};

/** With a craft that has failed once, it keeps more thrust in hand. */
const WARY: Style = { ...CAREFUL, brakingShare: CAREFUL.lineShare };

export function autopilot(briefing: Briefing, options: PilotOptions = {}): Controller {
  return copeWithFailures(briefing, (known) =>
    flyCarefully(known, known === briefing ? CAREFUL : WARY, options),
  );
}

function flyCarefully(briefing: Briefing, style: Style, options: PilotOptions): Controller {
  if (briefing.goals || briefing.rocks) return flyErrand(briefing, style);
  const descend = createDescent(briefing, style);
  let aimX: number | undefined;
  return (now) => {
    aimX ??= chooseAim(briefing, now.x, options.aimX);
    return descend(now, aimX);
  };
}
