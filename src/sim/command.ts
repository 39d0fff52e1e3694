// What a pilot tells the lander each step: one byte for each channel.

import { clamp, roundTo } from './maths.ts';

export interface Command {
  /** 0 to 1. */
  throttle: number;
  /** -1 (left) to 1 (right), of the turn rate. */
  turn: number;
  /** -1 to 1, of the thrusters, toward the roof. Left out, or with no thrusters, it is 0. */
  push?: number;
  /** The same, toward the craft's own right. */
  side?: number;
}

export interface Channel {
  /** It runs from here to 1. */
  least: number;
  /** The steps from 0 to 1. */
  levels: number;
}

/** Each version of files and links has a frozen copy of the channels that it stores. */
export const CHANNELS: Record<keyof Command, Channel> = {
  throttle: { least: 0, levels: 255 },
  turn: { least: -1, levels: 127 },
  push: { least: -1, levels: 127 },
  side: { least: -1, levels: 127 },
};

export const IDLE: Command = { throttle: 0, turn: 0 };

/** The engine only ever sees what a recording can hold, so playing back is the same as flying. */
export function quantise({ throttle, turn, push, side }: Command): Command {
  // This runs on every step, so it names each channel and does not loop over the table.
  const command: Command = {
    throttle: nearest(throttle, CHANNELS.throttle),
    turn: nearest(turn, CHANNELS.turn),
  };
  // A thruster at rest is left out, so that equal commands look alike.
  const pushLevel = push && nearest(push, CHANNELS.push);
  const sideLevel = side && nearest(side, CHANNELS.side);
  if (pushLevel) command.push = pushLevel;
  if (sideLevel) command.side = sideLevel;
  return command;
}

export function isSameCommand(a: Command, b: Command): boolean {
  return (
    a.throttle === b.throttle &&
    a.turn === b.turn &&
    (a.push ?? 0) === (b.push ?? 0) &&
    (a.side ?? 0) === (b.side ?? 0)
  );
}

function nearest(wanted: number, { least, levels }: Channel): number {
  return roundTo(clamp(wanted, least, 1), levels);
}
