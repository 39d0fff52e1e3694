// The built-in pilots, by the names that the command line and the lab use.

import { IDLE } from '../sim/command.ts';
import type { Pilot } from '../sim/telemetry.ts';
import { autopilot } from './autopilot.ts';
import { guidance } from './eagle/computer.ts';
import { novice } from './novice.ts';

export const PILOTS: Record<'auto' | 'novice' | 'idle', Pilot> = {
  auto: (briefing) => (briefing.params.radius > 0 ? guidance(briefing) : autopilot(briefing)),
  novice,
  idle: () => () => IDLE,
};
