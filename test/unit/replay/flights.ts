// Flights and checks that the tests of recordings share.

import { expect } from 'vitest';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { InputError } from '../../../src/replay/errors.ts';
import { createRecorder } from '../../../src/replay/recorder.ts';
import { recordingOf } from '../../../src/replay/recording.ts';
import { briefingOf } from '../../../src/sim/flight.ts';
import { SMALL_CRAFT } from '../sim/flights.ts';

/** It uses all that version 1 has no room for. */
export const hopperSetup = () => ({
  ...CLASSIC.setup(1),
  vehicle: SMALL_CRAFT,
  goals: [{ kind: 'land', pad: 1 }],
});

export function record(setup = CLASSIC.setup(1), pilot = PILOTS.auto, maxTicks = Infinity) {
  const recorder = createRecorder(setup);
  const { flight } = recorder;
  const control = pilot(briefingOf(flight));
  while (flight.telemetry.status === 'flying' && flight.telemetry.tick < maxTicks) {
    recorder.step(control(flight.telemetry));
  }
  return recordingOf(recorder);
}

export const bytesOf = (text) => new TextEncoder().encode(text);

/** The code and message with which an action refuses its input. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return `${error.code}: ${error.message}`;
  }
  return 'accepted';
}
