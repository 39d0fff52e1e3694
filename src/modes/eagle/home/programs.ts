// The state machine of the way home: ascent, each burn in turn, approach, then docking.

import { DOCKING_ANGLE, relativeTo, type Relative } from '../../../sim/docking/capture.ts';
import { clamp, magnitude, roundTo } from '../../../sim/maths.ts';
import { apsides } from '../../../sim/orbit.ts';
import type { Briefing, Telemetry } from '../../../sim/telemetry.ts';
import { thrustOf } from '../guidance/situation.ts';
import { ascend, INSERTION } from './ascent.ts';
import { startBurn, type Outcome } from './burning.ts';
import type { Burn } from './burns.ts';
import { approachPace, DOCKING_GAP, dockingPace, hasArrived, inCraftFrame } from './closing.ts';
import type { BurnName, Demand } from './guidance.ts';
import { pairOf } from './kepler.ts';
import { afterInsertion, burnAfter, firstBurn, retryOf, trimOf } from './sequence.ts';

/** In m/s. An engine that is cut nearer than this to the target has reached orbit. */
const SHORT_OF_ORBIT = 8;
/** An orbit that dips below this is still an ascent. */
const SAFE_LOW_POINT = 6000;
/** A flight that is joined nearer than this to the port is already docking. */
const DOCKING_RANGE = 1.2 * DOCKING_GAP;
const APPROACH_WARP = 10;
/** The thrusters close an error of speed in this many seconds, in this many notches. */
const RESPONSE = { seconds: 1.5, notches: 32 };

/** The stage outlasts a trim, which belongs to the burn before it. */
interface PlannedBurn {
  burn: Burn;
  stage: BurnName;
  run: ReturnType<typeof startBurn>;
}

export function createPrograms(briefing: Briefing): (now: Telemetry) => Demand {
  const { params, thrusters = { push: 0, side: 0 } } = briefing;
  const pushOf = (now: Telemetry): number => thrusters.push * thrustOf(params, now.fuel);
  const relativeOf = (now: Telemetry): Relative => relativeTo(now.other ?? now, now, briefing);
  let current: 'ascent' | PlannedBurn | 'approach' | 'docking' | undefined;

  function begin(burn: Burn | null, now: Telemetry, stage?: BurnName): PlannedBurn | 'approach' {
    // Changed values can leave no orbit to work a burn out from.
    if (!burn || !(burn.at > now.time && burn.at < Infinity)) return 'approach';
    return { burn, stage: stage ?? burn.name, run: startBurn(burn, pairOf(briefing, now)) };
  }

  function join(now: Telemetry): NonNullable<typeof current> {
    const { gap, above } = relativeOf(now);
    if (!now.resting && magnitude(gap, above) < DOCKING_RANGE) return 'docking';
    const isInOrbit = !now.resting && apsides(now, params).low > SAFE_LOW_POINT;
    return isInOrbit ? begin(firstBurn(pairOf(briefing, now)), now) : 'ascent';
  }

  function after(
    { burn, stage }: PlannedBurn,
    outcome: Outcome,
    now: Telemetry,
  ): PlannedBurn | 'approach' {
    const pair = pairOf(briefing, now);
    const again = outcome === 'made' ? trimOf(burn, pair) : retryOf(burn, pair);
    if (again) return begin(again, now, again.name === 'trim' ? stage : undefined);
    return begin(
      burnAfter(stage, burn, pair, (speed) => speed / pushOf(now)),
      now,
    );
  }

  function close(now: Telemetry): Demand {
    const relative = relativeOf(now);
    if (hasArrived(relative)) current = 'docking';
    const isDocking = current === 'docking';
    const pace = isDocking ? dockingPace(relative) : approachPace(relative);
    const { push, side } = inCraftFrame(
      pace.closing - relative.closing,
      pace.sideways - relative.rising,
      now.angle,
    );
    const setting = (error: number, share: number): number =>
      roundTo(
        clamp(error / RESPONSE.seconds / (share * thrustOf(params, now.fuel)), -1, 1),
        RESPONSE.notches,
      );
    const program = isDocking ? 'docking' : 'approach';
    return {
      program,
      phase: program,
      angle: DOCKING_ANGLE,
      push: setting(push, thrusters.push),
      side: setting(side, thrusters.side),
      wanted: isDocking ? pace : null,
      warp: isDocking ? 1 : APPROACH_WARP,
      secondsToEvent: Infinity,
    };
  }

  function demand(now: Telemetry): Demand {
    current ??= join(now);
    if (current === 'ascent') {
      const isInserted = now.throttle === 0 && now.vx > INSERTION.vx - SHORT_OF_ORBIT;
      if (!isInserted) return ascend(briefing, now);
      const burn = afterInsertion(pairOf(briefing, now));
      current = begin(burn, now, burn.name === 'trim' ? 'insertion' : undefined);
      return { ...demand(now), phase: 'insertion' };
    }
    if (typeof current === 'string') return close(now);

    // Someone is firing during a coast, so the burn must be sized and aimed again.
    const isDisturbed = now.time < current.burn.at && (now.throttle || now.push || now.side);
    if (isDisturbed) current = { ...current, run: startBurn(current.burn, pairOf(briefing, now)) };
    const result = current.run(now, () => pairOf(briefing, now), pushOf(now));
    if (typeof result !== 'string') return result;
    // Every burn is planned for later than now, so this goes round only once.
    current = after(current, result, now);
    return demand(now);
  }

  return demand;
}
