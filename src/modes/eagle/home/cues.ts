// Following the cues: the computer holds the attitude, and the player works the engine or the thrusters.

import { clamp, lerp } from '../../../sim/maths.ts';
import type { PilotCommand } from '../../../sim/telemetry.ts';
import { inCraftFrame } from './closing.ts';
import type { HomeGuidance } from './guidance.ts';

export interface Hand {
  /** The engine in the ascent, and the thrusters in a burn. */
  hold: boolean;
  /** For the docking, from -1 to 1: toward Columbia's port, and upward. */
  forward: number;
  up: number;
}

/** The share of the thrusters that a hand has. Near the port, a tap of their full strength would be too much. */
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
