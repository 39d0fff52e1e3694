// The autopilot for flat worlds. It keeps plenty in hand, and lands softly on the middle of its aim.

import type { Briefing, Controller } from '../sim/telemetry.ts';
import { chooseAim } from './aim.ts';
import { createDescent, type Style } from './descent.ts';
import { flyErrand } from './errands.ts';
import type { Wishes } from './wishes.ts';

const CAREFUL: Style = {
  maxLean: 26,
  leanPerMetre: 4,
  pushLift: 1,
  fade: 1.2,
  maxClimb: 5,
  slack: 1,
  brakingShare: 0.93,
  travellingShare: 0.6,
  pace: 2,
  sinkShare: 0,
  firmShare: 0.8,
  gateSpeed: 9,
};

export function autopilot(briefing: Briefing, wishes: Wishes = {}): Controller {
  if (briefing.goals) return flyErrand(briefing, CAREFUL);
  const descend = createDescent(briefing, CAREFUL);
  let aimX: number | undefined;
  return (now) => descend(now, (aimX ??= chooseAim(briefing, now.x, wishes.aimX)));
}
