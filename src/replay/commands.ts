// A flight's commands, run-length encoded: a command that is held for a minute takes one entry.

import { IDLE, isSameCommand, quantise, type Command } from '../sim/command.ts';
import { firstIndex } from './search.ts';

export interface CommandRun extends Command {
  /** The tick that the flight has reached when this run is over. */
  until: number;
}

export type CommandLog = CommandRun[];

/** The part of a log that simulation needs. Being an iterable, it can be stored packed. */
export interface Runs extends Iterable<CommandRun> {
  at(last: -1): { until: number } | undefined;
}

export function tickCount(log: Runs): number {
  return log.at(-1)?.until ?? 0;
}

/** The command that took the flight from `tick` to the next. Past the end, it is idle. */
export function commandAt(log: CommandLog, tick: number): Command {
  const run = log[firstIndex(log, ({ until }) => until > tick)];
  const { until: _until, ...command } = run ?? { until: 0, ...IDLE };
  return command;
}

/** A new log of the runs, as far as a tick. */
export function logOf(runs: Runs, lastTick = Infinity): CommandLog {
  const log: CommandLog = [];
  for (const { until, ...command } of runs) {
    const ticks = Math.min(until, lastTick) - tickCount(log);
    if (ticks > 0) appendCommand(log, command, ticks);
  }
  return log;
}

/** Adds a command that was held for some ticks. It must be quantised, or equal runs will not join. */
export function appendCommand(log: CommandLog, command: Command, ticks = 1): void {
  const last = log.at(-1);
  if (last && isSameCommand(last, command)) last.until += ticks;
  else log.push({ until: tickCount(log) + ticks, ...quantise(command) });
}
