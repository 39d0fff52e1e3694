// The commands of a flight, held as runs: a command that lasts a minute takes one entry.

import { IDLE, type Command } from '../sim/command.ts';
import { firstIndex } from './search.ts';

export interface CommandRun extends Command {
  /** The tick that the flight has reached when this run is over. */
  until: number;
}

export type CommandLog = CommandRun[];

export function tickCount(log: CommandLog): number {
  return log.at(-1)?.until ?? 0;
}

/** The command that took the flight from `tick` to the next. Past the end, it is idle. */
export function commandAt(log: CommandLog, tick: number): Command {
  const { throttle, turn } = log[firstIndex(log, (run) => run.until > tick)] ?? IDLE;
  return { throttle, turn };
}

/** Adds a command, already quantised, that was held for some ticks. */
export function appendCommand(log: CommandLog, { throttle, turn }: Command, ticks = 1): void {
  const last = log.at(-1);
  if (last?.throttle === throttle && last.turn === turn) last.until += ticks;
  else log.push({ until: tickCount(log) + ticks, throttle, turn });
}
