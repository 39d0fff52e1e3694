// The ace flies for time: the autopilot's law, with little kept in hand.

import type { Briefing, Controller } from '../sim/telemetry.ts';
import { chooseAim } from './aim.ts';
import { createSteersman, type Style } from './steersman.ts';

export const BOLD: Style = {
  maxLean: 30,
  leanEasing: 0.05,
  clearance: 3,
  brakingShare: 0.97,
  travellingShare: 0.7,
  sidewaysShare: 0.85,
  softSink: 100,
  firmShare: 0.88,
  driftLag: 0.3,
  turnLag: 1,
  fade: 0.8,
  flare: 10,
  tiltShare: 2,
  slack: 2,
  driftWeight: 1.5,
  patience: 2,
  sinkLag: 0.6,
};

export function ace(briefing: Briefing): Controller {
  const steer = createSteersman(briefing, BOLD);
  let aimX: number | undefined;
  return (now) => steer(now, (aimX ??= chooseAim(briefing, now.x)));
}
