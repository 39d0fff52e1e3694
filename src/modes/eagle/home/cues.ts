// Flying by cues: the computer holds the attitude, and the player works the engine or the
// thrusters. In a docking, the cue names the largest error of speed.

import { dockingFigures, type Space } from '../../../sim/docking/capture.ts';
import { clamp, lerp } from '../../../sim/maths.ts';
import type { PilotCommand, Telemetry } from '../../../sim/telemetry.ts';
import { inCraftFrame } from './closing.ts';
import type { HomeGuidance } from './guidance.ts';

export interface Hand {
  /** The engine in the ascent, and the thrusters in a burn. */
  hold: boolean;
  /** For the docking, from -1 to 1: toward Columbia's port, and upward. */
  forward: number;
  up: number;
}

/** The share of the thrusters that a player has. Near the port, full strength would be too much. */
const AUTHORITY = { near: 0.15, far: 0.5, range: 40 };

export function followCues(guidance: HomeGuidance, hand: Hand): PilotCommand {
  const { program, command, heldPush, range, angle } = guidance;
  const steering = { throttle: 0, turn: command.turn, phase: command.phase };
  switch (program) {
    case 'ascent':
      return { ...steering, throttle: hand.hold ? 1 : 0 };
    case 'burn':
      return { ...steering, push: hand.hold ? heldPush : 0 };
    case 'docking': {
      // In whole metres, so that a steady hand gives a steady command, which is cheap to record.
      const share = lerp(
        AUTHORITY.near,
        AUTHORITY.far,
        clamp(Math.round(range) / AUTHORITY.range, 0, 1),
      );
      return { ...steering, ...inCraftFrame(share * hand.forward, share * hand.up, angle) };
    }
    default:
      return command;
  }
}

export type BurnCue = 'relight' | 'cutSoon' | 'cutNow' | 'holdSoon' | 'hold' | 'letGo';

/** The m/s left of the ascent: when the cut-off is announced, and what goes by while a thumb comes down. */
const CUT_OFF = { notice: 60, reaction: 2 };
/** Seconds. */
const BURN_NOTICE = 5;

/** `isOn` is whether the player has the engine lit, or the thrusters firing. */
export function burnCue(guidance: HomeGuidance, isOn: boolean): BurnCue | null {
  const left = guidance.burnDeltaV ?? 0;
  const wait = guidance.secondsToBurn ?? 0;
  switch (guidance.program) {
    case 'ascent':
      if (!isOn) return wait > 0 ? null : 'relight';
      if (left < CUT_OFF.reaction) return 'cutNow';
      return left < CUT_OFF.notice ? 'cutSoon' : null;
    case 'coast':
      return wait < BURN_NOTICE ? 'holdSoon' : null;
    case 'burn':
      if (left > 0) return 'hold';
      return isOn ? 'letGo' : null;
    default:
      return null;
  }
}

export type DockingCue = 'faster' | 'slower' | 'back' | 'up' | 'down';

/** The dead band in m/s: `least` at the port, and more for each metre from it, up to `most`. */
const DEAD_BAND = {
  closing: { least: 0.07, perMetre: 0.015, most: 0.4 },
  sideways: { least: 0.035, perMetre: 0.005, most: 0.2 },
};

export function dockingCue(
  { wanted, range }: HomeGuidance,
  now: Telemetry,
  space: Space,
): DockingCue | null {
  const figures = wanted && dockingFigures(now, space);
  if (!wanted || !figures) return null;
  const [closing = 0, sideways = 0] = (['closing', 'sideways'] as const).map((axis) => {
    const { least, perMetre, most } = DEAD_BAND[axis];
    return (wanted[axis] - figures[axis].value) / Math.min(most, least + perMetre * range);
  });
  if (Math.max(Math.abs(closing), Math.abs(sideways)) < 1) return null;
  if (Math.abs(closing) <= Math.abs(sideways)) return sideways > 0 ? 'up' : 'down';
  if (closing > 0) return 'faster';
  return figures.closing.value > 0 ? 'slower' : 'back';
}
