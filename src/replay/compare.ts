// Compares two flights: where their paths diverge, and by how much.

import { magnitude, shortestWay } from '../sim/maths.ts';
import type { Telemetry } from '../sim/telemetry.ts';
import { stateAt } from './playback.ts';
import type { Track } from './recording.ts';

/** Metres. Landers nearer than this would be drawn as one. */
export const PARTING_DISTANCE = 0.1;

/** The two landers at one moment. One whose flight is over stays where it ended. */
export interface Gap {
  time: number;
  distance: number;
  a: Telemetry;
  b: Telemetry;
}

export interface Comparison {
  /** Whether they end in the same state, bit for bit. */
  identical: boolean;
  /** The first stored moment at which they are over PARTING_DISTANCE apart, if any. */
  parting: Gap | null;
  widest: Gap;
  end: Gap;
}

export function compareRecordings(a: Track, b: Track): Comparison {
  const gapAt = (time: number): Gap => {
    const pair = { a: stateAt(a, time), b: stateAt(b, time) };
    const across = shortestWay(pair.a.x, pair.b.x, a.setup.terrain.width);
    return { time, distance: magnitude(across, pair.b.height - pair.a.height), ...pair };
  };
  const times = new Set([...a.states, ...b.states].map(({ time }) => time));
  const gaps = [...times].sort((first, second) => first - second).map(gapAt);
  return {
    identical: a.result.hash === b.result.hash,
    parting: gaps.find(({ distance }) => distance > PARTING_DISTANCE) ?? null,
    widest: gaps.reduce((widest, gap) => (gap.distance > widest.distance ? gap : widest)),
    end: gapAt(Math.max(a.result.final.time, b.result.final.time)),
  };
}
