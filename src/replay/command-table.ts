// A flight's commands as a run-length encoded table. A row is a tick count, then each channel's
// level.

import * as v from 'valibot';
import { IDLE } from '../sim/command.ts';
import type { CommandLog, Runs } from './commands.ts';
import type { Format } from './format.ts';
import { checkLength } from './limits.ts';
import { exactly, integerIn, rowsOf } from './validate.ts';

interface CommandTable {
  columns: string[];
  rows: number[][];
}

export function tableOf(log: CommandLog, format: Format): CommandTable {
  const rows = log.map((run, index) => [
    run.until - (log[index - 1]?.until ?? 0),
    ...format.channels.map(({ name, levels }) => Math.round((run[name] ?? 0) * levels)),
  ]);
  return { columns: columnsOf(format), rows };
}

export function tableSchema(format: Format): v.GenericSchema<unknown, Runs> {
  const row = v.strictTuple([
    // Too long a run is left for the check of the whole flight's length, which says more.
    integerIn([1, Infinity]),
    ...format.channels.map(({ least, levels }) => integerIn([least * levels, levels])),
  ]);
  return v.pipe(
    v.object({ columns: exactly(columnsOf(format)), rows: rowsOf(row) }),
    v.transform(({ rows }) => runsOf(rows, format)),
  );
}

/** Packs the rows into one typed array, which takes an eighth of the memory of a log. */
function runsOf(rows: number[][], { channels }: Format): Runs {
  const ticks = rows.reduce((sum, [length = 0]) => sum + length, 0);
  const isChange = (row: number[], index: number): boolean =>
    row.some((cell, column) => column > 0 && cell !== rows[index - 1]?.[column]);
  const runCount = rows.reduce((count, row, index) => count + Number(isChange(row, index)), 0);
  checkLength(ticks, runCount);
  const width = 1 + channels.length;
  const cells = new Int32Array(rows.length * width);
  rows.forEach((row, index) => cells.set(row, index * width));
  return runsIn(cells, ticks, channels);
}

/** A separate function, so that its closure does not keep the rows in memory. */
function runsIn(cells: Int32Array, ticks: number, channels: Format['channels']): Runs {
  return {
    at: () => ({ until: ticks }),
    *[Symbol.iterator]() {
      for (let next = 0, until = 0; next < cells.length;) {
        until += cells[next++] ?? 0;
        const run = { until, ...IDLE };
        for (const { name, levels } of channels) run[name] = (cells[next++] ?? 0) / levels;
        yield run;
      }
    },
  };
}

function columnsOf({ channels }: Format): string[] {
  return ['ticks', ...channels.map(({ name, levels }) => `${name}/${levels}`)];
}
