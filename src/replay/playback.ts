// Playback: the state at any time in a recording, interpolated between its stored states.

import { STEPS_PER_SECOND } from '../sim/params.ts';
import { interpolate, type Telemetry } from '../sim/telemetry.ts';
import type { Track } from './recording.ts';
import { firstIndex } from './search.ts';

/** Seconds. States further apart than this have a coast between them. */
const COAST_GAP = 1;

/** Before the start it is the first state, and after the end the last. */
export function stateAt({ states, setup, result }: Track, time: number): Telemetry {
  const next = firstIndex(states, (state) => state.time > time);
  const from = states[next - 1];
  const to = states[next];
  if (!from || !to) return from ?? to ?? result.final;

  const gap = to.time - from.time;
  const state = interpolate(from, to, (time - from.time) / gap, setup.terrain.width);
  state.tick = Math.min(Math.round(time * STEPS_PER_SECOND), to.tick - 1);
  // The engine lights at the end of a coast, not little by little through it.
  if (gap > COAST_GAP) state.throttle = from.throttle;
  // The last state of a burn can be the first of a coast.
  if (gap > COAST_GAP && state.other)
    Object.assign(state, { throttle: to.throttle, push: to.push, side: to.side });
  return state;
}
