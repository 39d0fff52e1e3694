// What a pilot tells the lander each step: one byte for each channel.

import { clamp, roundTo } from './maths.ts';

export interface Command {
  /** 0 to 1. */
  throttle: number;
  /** -1 (left) to 1 (right), of the turn rate. */
  turn: number;
}

export interface Channel {
  /** It runs from here to 1. */
  least: number;
  /** The steps from 0 to 1. */
  levels: number;
}

/** The engine, the recorder, files and links all work from this one table. */
export const CHANNELS: Record<keyof Command, Channel> = {
  throttle: { least: 0, levels: 255 },
  turn: { least: -1, levels: 127 },
};

export const CHANNEL_NAMES = Object.keys(CHANNELS) as (keyof Command)[];

export const IDLE: Command = { throttle: 0, turn: 0 };

/** The engine only ever sees what a recording can hold, so playing back is the same as flying. */
export function quantise({ throttle, turn }: Command): Command {
  // This runs on every step, so it names each channel and does not loop over the table.
  return { throttle: nearest(throttle, CHANNELS.throttle), turn: nearest(turn, CHANNELS.turn) };
}

function nearest(wanted: number, { least, levels }: Channel): number {
  return roundTo(clamp(wanted, least, 1), levels);
}
