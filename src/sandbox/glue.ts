// The code that runs inside the sandbox ahead of the pilot. It gives the pilot a console, a clock and
// random numbers, and unpacks what crosses the boundary. The pilot could tamper with all of it, so
// whatever comes out is checked again outside.

import { LIMITS } from './limits.ts';

/** Every flight has these. They cross in shared memory, and any other readings as JSON, which is slower. */
export const READINGS = [
  'tick',
  'time',
  'x',
  'height',
  'altitude',
  'vx',
  'vy',
  'angle',
  'spin',
  'throttle',
  'fuel',
] as const;

/** The shared memory holds the readings, and then from here the command's four channels. */
export const COMMAND_AT = READINGS.length;

/** The time on a pilot's clock as its flight begins: the day that Eagle landed. */
const EPOCH = Date.UTC(1969, 6, 20);

/** A function of the host's functions. What it returns is described where the sandbox calls it. */
export const GLUE = `(buffer, print, random, groundHeight, plot) => {
  'use strict';
  const shared = new Float64Array(buffer);
  let printed = 0;
  let control;
  let command;

  function show(value, depth = 0) {
    if (typeof value === 'string') return depth > 0 ? JSON.stringify(value) : value;
    if (typeof value === 'function') return 'a function';
    if (value instanceof Promise) return 'a promise';
    if (typeof value !== 'object' || value === null || value instanceof Error || value instanceof Date)
      return String(value);
    if (depth > 2) return '…';
    if (Array.isArray(value))
      return '[' + value.slice(0, 30).map((each) => show(each, depth + 1)).join(', ') + ']';
    const fields = Object.keys(value).slice(0, 30).map((key) => key + ': ' + show(value[key], depth + 1));
    return fields.length > 0 ? '{ ' + fields.join(', ') + ' }' : '{}';
  }
  const short = (text) => text.slice(0, ${LIMITS.lineLength});
  function log(...values) {
    if (printed++ < ${LIMITS.printedLines}) print(short(values.map((each) => show(each)).join(' ')));
  }
  globalThis.console = { log, info: log, debug: log, warn: log, error: log };
  Math.random = random;

  const RealDate = Date;
  const now = () => ${EPOCH} + Math.round(1000 * shared[${READINGS.indexOf('time')}]);
  globalThis.Date = function (...parts) {
    const date = new RealDate(parts.length > 1 ? RealDate.UTC(...parts) : (parts[0] ?? now()));
    return new.target ? date : String(date);
  };
  const { prototype } = RealDate;
  Object.assign(Date, { prototype, now, UTC: RealDate.UTC, parse: RealDate.parse });
  // Local time is UTC, so that the machine's time zone cannot change a flight.
  for (const name of Object.getOwnPropertyNames(prototype))
    if (name.includes('UTC')) prototype[name.replace('UTC', '')] = prototype[name];
  Object.assign(prototype, { constructor: Date, getTimezoneOffset: () => 0 });

  // QuickJS builds an object's hidden class one field at a time, and frees each stage that no object has.
  // Holding an object at every stage saves building them all again on each step.
  const stagesOf = (names) => names.map((_, last) => Object.fromEntries(names.slice(0, last + 1).map((name) => [name, 0])));
  const stages = [${JSON.stringify([...READINGS, 'status', 'reason'])}, ['throttle', 'turn', 'plot']].map(stagesOf);

  return {
    stages,
    describe: (thrown) =>
      JSON.stringify([short(show(thrown)), thrown instanceof Error ? String(thrown.stack).slice(0, 2000) : '']),
    start(pilot, briefing) {
      control = pilot({ ...JSON.parse(briefing), groundHeight });
      return typeof control === 'function' ? undefined : short(show(control, 1));
    },
    step(others) {
      const telemetry = {
        ${READINGS.map((name, at) => `${name}: shared[${at}]`).join(', ')},
        status: 'flying',
        reason: null,
      };
      if (others) Object.assign(telemetry, JSON.parse(others));
      command = control(telemetry);
      const { throttle, turn, push = 0, side = 0 } = command ?? {};
      shared[${COMMAND_AT}] = typeof throttle === 'number' ? throttle : NaN;
      shared[${COMMAND_AT + 1}] = typeof turn === 'number' ? turn : NaN;
      shared[${COMMAND_AT + 2}] = typeof push === 'number' ? push : NaN;
      shared[${COMMAND_AT + 3}] = typeof side === 'number' ? side : NaN;
      if (plot && command?.plot)
        plot(JSON.stringify(command.plot, (key, value) => key === '' || typeof value === 'number' ? value : undefined));
    },
    showCommand: () => short(show(command?.plot ? { throttle: command.throttle, turn: command.turn } : command, 1)),
  };
}`;
