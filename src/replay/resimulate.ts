// Deterministic replay: simulates a script again. A script is untrusted, so its work is limited.

import type { Flight } from '../sim/flight.ts';
import { tickCount, type Runs } from './commands.ts';
import { InputError } from './errors.ts';
import { runToEnd, createRecorder, createSampler, type Recorder } from './recorder.ts';
import { recordingOf, type Script, type Track } from './recording.ts';

/** Work is the number of terrain queries, times the shapes and pads that each goes through. */
const MAX_WORK = 1e9;
/** A few milliseconds' worth. */
const SLICE_WORK = 50_000;
const ORBIT_STEP_WORK = 25;
/** A test against rock passes quickly over most of its corners. */
const CORNER_WORK = 0.25;

/** Flies until the flight ends or the commands do. `watch` sees it at the start and after each step. */
export function resimulate(script: Script, watch?: (flight: Flight) => void): Recorder {
  return runToEnd(resimulateInSlices(script, createRecorder(script.setup), watch));
}

/** The same, but it keeps no second copy of the commands. */
export function trackOf(script: Script<Runs>, watch?: (flight: Flight) => void): Track {
  return recordingOf(runToEnd(resimulateInSlices(script, createSampler(script.setup), watch)));
}

/** The same as a generator, which yields its progress from 0 to 1. To cancel, stop calling it. */
export function* resimulateInSlices(
  { setup, commands, assisted }: Script<Runs>,
  recorder = createRecorder(setup),
  watch?: (flight: Flight) => void,
): Generator<number, Recorder> {
  recorder.assisted = assisted;
  const { flight } = recorder;
  const meter = attachMeter(flight);
  let nextPause = SLICE_WORK;

  watch?.(flight);
  for (const run of commands) {
    while (flight.telemetry.tick < run.until && flight.telemetry.status === 'flying') {
      recorder.step(run);
      watch?.(flight);
      // In orbit a step makes no terrain query, and would otherwise count as no work.
      if (flight.other) meter.work += ORBIT_STEP_WORK;
      if (meter.work < nextPause) continue;
      if (meter.work > MAX_WORK) {
        throw new InputError('too-long', 'The flight would take too long to fly again.');
      }
      nextPause = meter.work + SLICE_WORK;
      yield flight.telemetry.tick / tickCount(commands);
    }
  }
  return recorder;
}

/** Counts queries of the ground and of rock. A tick that skims the ground can cost a thousand times one high up. */
function attachMeter({ terrain, setup }: Flight): { work: number } {
  const meter = { work: 0 };
  const cost = 1 + setup.terrain.shapes.length + setup.terrain.pads.length;
  for (const name of ['heightAt', 'postHeight'] as const) {
    const look = terrain[name];
    terrain[name] = (place) => {
      meter.work += cost;
      return look(place);
    };
  }
  const { rocks } = terrain;
  const rockCost = CORNER_WORK * (setup.terrain.rocks ?? []).flat().length;
  if (rockCost > 0)
    Object.defineProperty(terrain, 'rocks', { get: () => ((meter.work += rockCost), rocks) });
  return meter;
}
