// What a pilot tells the lander each step: one byte of throttle and one of turn.

import { clamp, roundTo } from './maths.ts';

export interface Command {
  /** 0 to 1. */
  throttle: number;
  /** -1 (left) to 1 (right), of the turn rate. */
  turn: number;
}

export const THROTTLE_LEVELS = 255;
export const TURN_LEVELS = 127;

export const IDLE: Command = { throttle: 0, turn: 0 };

/** The engine only ever sees what a recording can hold, so playing back is the same as flying. */
export function quantise({ throttle, turn }: Command): Command {
  return {
    throttle: roundTo(clamp(throttle, 0, 1), THROTTLE_LEVELS),
    turn: roundTo(clamp(turn, -1, 1), TURN_LEVELS),
  };
}
