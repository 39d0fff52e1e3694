// Proximity operations: the speeds that lead to the docking port over the last few hundred metres.

import type { Command } from '../../../sim/command.ts';
import type { Relative } from '../../../sim/docking/capture.ts';
import { clamp, cos, sin } from '../../../sim/maths.ts';
import type { Pace } from './guidance.ts';

/** The approach ends here, on the axis, and the docking begins. */
export const DOCKING_GAP = 150;
/** Metres and m/s from a standstill at that place. */
const ARRIVED = { metres: 8, speed: 0.6 };

/** Each `gain` is the speed for each metre to go. Far off, the approach cruises, to save propellant. */
const APPROACH = { gain: 0.08, cruise: 2, farGain: 0.004 };
const CLOSING = { gain: 0.06, most: 2.5, atContact: 0.15, backing: 1 };
const SIDEWAYS = { gain: 0.15, most: 1 };
/** Off the axis by more than `slack`, it stands off so many metres for each metre, up to `most`. */
const STAND_OFF = { slack: 0.12, metres: 20, most: 12 };
/** Beside Columbia or beyond it, the way back to the port keeps this far from the axis. */
const KEEP_OUT = 20;

export function hasArrived({ gap, above, closing, rising }: Relative): boolean {
  const isOnAxis = Math.abs(above) < ARRIVED.metres && Math.abs(rising) < ARRIVED.speed;
  return (
    isOnAxis && Math.abs(gap - DOCKING_GAP) < ARRIVED.metres && Math.abs(closing) < ARRIVED.speed
  );
}

export function approachPace(relative: Relative): Pace {
  const speedFor = (metres: number): number => {
    const most = APPROACH.cruise + APPROACH.farGain * Math.abs(metres);
    return clamp(APPROACH.gain * metres, -most, most);
  };
  const pace = {
    closing: speedFor(relative.gap - DOCKING_GAP),
    sideways: speedFor(-relative.above),
  };
  return relative.gap < 0 ? roundColumbia(relative, pace.closing) : pace;
}

export function dockingPace(relative: Relative): Pace {
  const { gap, above } = relative;
  if (gap < -0.5) return roundColumbia(relative, -CLOSING.backing);
  const standOff = clamp(STAND_OFF.metres * (Math.abs(above) - STAND_OFF.slack), 0, STAND_OFF.most);
  return {
    closing: clamp(
      CLOSING.atContact + CLOSING.gain * (gap - standOff),
      -CLOSING.backing,
      CLOSING.most,
    ),
    sideways: clamp(-SIDEWAYS.gain * above, -SIDEWAYS.most, SIDEWAYS.most),
  };
}

/** Out to the side first, and only then back. */
function roundColumbia({ above }: Relative, closing: number): Pace {
  const keepOut = above < 0 ? -KEEP_OUT : KEEP_OUT;
  return {
    closing: Math.abs(above) > KEEP_OUT / 2 ? closing : 0,
    sideways: clamp(SIDEWAYS.gain * (keepOut - above), -SIDEWAYS.most, SIDEWAYS.most),
  };
}

/** A thrust that is given along the horizon and upward, on the craft's own two channels. */
export function inCraftFrame(
  forward: number,
  up: number,
  angle: number,
): Required<Pick<Command, 'push' | 'side'>> {
  return {
    push: forward * sin(angle) + up * cos(angle),
    side: forward * cos(angle) - up * sin(angle),
  };
}
