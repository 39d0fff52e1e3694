// The autopilot for flat worlds. It keeps plenty in hand, and lands softly on the middle of its aim.

import type { Briefing, Controller } from '../sim/telemetry.ts';
import { chooseAim } from './aim.ts';
import { createSteersman, type Style } from './steersman.ts';
import type { Wishes } from './wishes.ts';

const CAREFUL: Style = {
  maxLean: 26,
  leanEasing: 0.2,
  clearance: 7,
  brakingShare: 0.93,
  travellingShare: 0.6,
  sidewaysShare: 0.7,
  softSink: 0.7,
  firmShare: 0.8,
  driftLag: 0.6,
  turnLag: 1,
  fade: 1.2,
  flare: 4,
  tiltShare: 3,
  slack: 1,
  driftWeight: 2,
  patience: 2,
  sinkLag: 0.6,
};

export function autopilot(briefing: Briefing, wishes: Wishes = {}): Controller {
  const steer = createSteersman(briefing, CAREFUL);
  let aim: { x: number; wish: number | undefined } | undefined;

  return (now) => {
    if (!aim || aim.wish !== wishes.aimX) {
      aim = { x: chooseAim(briefing, now.x, wishes.aimX), wish: wishes.aimX };
    }
    return steer(now, aim.x);
  };
}
