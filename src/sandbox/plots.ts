// A pilot's own values, which it gives as `plot` in a command. They are no part of the flight.

import type { Pilot } from '../sim/telemetry.ts';

const MOST = { names: 8, nameLength: 40 };

/** For each name, its value at each tick. A tick at which it was not a number is left empty. */
export type Plots = Map<string, number[]>;

/** The same pilot, which adds to `plots` as it flies. */
export function withPlots(pilot: Pilot, plots: Plots): Pilot {
  return (briefing) => {
    const control = pilot(briefing);
    return (now) => {
      const command = control(now);
      if (typeof command.plot !== 'object') return command;
      for (const [given, value] of Object.entries(command.plot ?? {})) {
        if (!Number.isFinite(value)) continue;
        const name = given.slice(0, MOST.nameLength);
        if (!plots.has(name) && plots.size < MOST.names) plots.set(name, []);
        const values = plots.get(name);
        if (values) values[now.tick] = value;
      }
      return command;
    };
  };
}
