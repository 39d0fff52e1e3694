// The output types of the guidance computer for the way home.

import type { PilotCommand } from '../../../sim/telemetry.ts';

/** `ascent` includes the wait on the ground. `approach` is flown by the computer, up to 150 m out. */
export type HomeProgram = 'ascent' | 'coast' | 'burn' | 'approach' | 'docking';

/** `insertion` is the ascent. A `trim` takes back an overshoot, or makes up a shortfall. */
export type BurnName = 'insertion' | 'trim' | 'csi' | 'cdh' | 'tpi' | 'mid-course' | 'braking';

/** Speeds toward Columbia's port and upward, in m/s. */
export interface Pace {
  closing: number;
  sideways: number;
}

export interface HomeGuidance {
  program: HomeProgram;
  /** The present burn, or else the next. */
  burn: BurnName | null;
  /** 0 once it is due. */
  secondsToBurn: number | null;
  /** Left to gain, and negative after an overshoot. */
  burnDeltaV: number | null;
  /** What the autopilot does. */
  command: PilotCommand;
  /** The attitude wanted. */
  angle: number;
  /** The `push` that holding the thrust control gives. It eases off as a burn ends. */
  heldPush: number;
  /** From port to port in a straight line, and how fast that shrinks. */
  range: number;
  closing: number;
  /** In `docking`: the speeds wanted, to set beside those of `dockingFigures`. */
  wanted: Pace | null;
  /** The fastest time warp that is fitting now, from 1 to 1000. */
  maxWarp: number;
}

/** What a program wants. The computer adds the rest. */
export interface Demand extends Partial<
  Pick<HomeGuidance, 'burn' | 'secondsToBurn' | 'burnDeltaV' | 'heldPush' | 'wanted'>
> {
  program: HomeProgram;
  angle: number;
  throttle?: number;
  push?: number;
  side?: number;
  /** The event that this moment would be, if it has not happened yet. */
  phase?: string;
  /** The most warp for this program, and the seconds until a moment that needs true speed. */
  warp: number;
  secondsToEvent: number;
}
