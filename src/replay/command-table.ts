// A flight's commands as a table of whole numbers: how many ticks, then each channel's level.

import * as v from 'valibot';
import { IDLE } from '../sim/command.ts';
import { appendCommand, tickCount, type CommandLog } from './commands.ts';
import type { Format } from './format.ts';
import { checkLength } from './limits.ts';
import { exactly, integerIn } from './validate.ts';

export interface CommandTable {
  columns: string[];
  rows: number[][];
}

export function tableOf(log: CommandLog, format: Format): CommandTable {
  const rows = log.map((run, index) => [
    run.until - (log[index - 1]?.until ?? 0),
    ...format.channels.map(({ name, levels }) => Math.round(run[name] * levels)),
  ]);
  return { columns: columnsOf(format), rows };
}

export function tableSchema(format: Format): v.GenericSchema<unknown, CommandTable> {
  const row = v.strictTuple([
    // Too long a run is left for the check of the whole flight's length, which says more.
    integerIn([1, Infinity]),
    ...format.channels.map(({ least, levels }) => integerIn([least * levels, levels])),
  ]);
  return v.object({ columns: exactly(columnsOf(format)), rows: v.array(row) });
}

export function logOf({ rows }: CommandTable, { channels }: Format): CommandLog {
  const log: CommandLog = [];
  for (const [ticks, ...cells] of rows) {
    const command = { ...IDLE };
    channels.forEach(({ name, levels }, column) => (command[name] = (cells[column] ?? 0) / levels));
    appendCommand(log, command, ticks);
  }
  checkLength(tickCount(log), log.length);
  return log;
}

function columnsOf({ channels }: Format): string[] {
  return ['ticks', ...channels.map(({ name, levels }) => `${name}/${levels}`)];
}
