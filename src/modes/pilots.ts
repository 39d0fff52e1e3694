// The built-in pilots, by the names that the command line and the lab use.

import { IDLE } from '../sim/command.ts';
import type { Pilot } from '../sim/telemetry.ts';
import { ace } from '../pilot/ace.ts';
import { autopilot } from '../pilot/autopilot.ts';
import { guidance } from './eagle/guidance/computer.ts';
import { homeGuidance } from './eagle/home/computer.ts';
import { novice } from '../pilot/novice.ts';

export const PILOTS: Record<'auto' | 'ace' | 'novice' | 'idle', Pilot> = {
  auto: orGuidance(autopilot),
  ace: orGuidance(ace),
  novice,
  idle: () => () => IDLE,
};

/** Only Eagle's computers can dock or come down from orbit, whichever mission the round world is from. */
function orGuidance(pilot: Pilot): Pilot {
  return (briefing) => {
    if (briefing.thrusters) return homeGuidance(briefing);
    return (briefing.params.radius > 0 ? guidance : pilot)(briefing);
  };
}
