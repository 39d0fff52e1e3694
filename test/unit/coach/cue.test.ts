import { expect, test } from 'vitest';
import { cueFor } from '../../../src/coach/cue.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { createRecorder } from '../../../src/replay/recorder.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { worldOf } from '../../../src/sim/forecast.ts';
import { stepFlight } from '../../../src/sim/step.ts';
import { madeUp, MIDDLE } from '../sim/flights.ts';

const SETUP = CLASSIC.setup(1);
const PAD_X = SETUP.targetX;

/** A flight that starts at rest over the wide pad, but for these changes. */
function startAt(start, hazards: { from: number; to: number }[] = []) {
  const recorder = createRecorder({
    ...SETUP,
    terrain: { ...SETUP.terrain, hazards },
    start: { ...SETUP.start, x: PAD_X, vx: 0, vy: 0, ...start },
  });
  const { flight } = recorder;
  const cue = () => cueFor(worldOf(flight), flight.telemetry);
  return { recorder, flight, cue };
}

const SETTLING = { altitude: 10, vy: -0.3, throttle: 0.75 };

test.each([
  [null, { altitude: 200 }],
  [null, SETTLING],
  ['dry', { fuel: 0 }],
  ['dry', { fuel: 0, altitude: 20_000 }],
  ['dry', { fuel: 0, altitude: 2, vy: -1 }],
  [null, { fuel: 0, altitude: 1, vy: -1 }],
  ['doomed', { altitude: 10, vy: -12 }],
  ['off-pad', { ...SETTLING, x: PAD_X + 12 }],
  ['drift', { ...SETTLING, vx: 2 }],
  [null, { ...SETTLING, vx: 2, angle: -12 }],
  ['tilt', { ...SETTLING, angle: 15 }],
  ['climbing', { vy: 3, throttle: 1 }],
])('the cue is %s for %o', (cue, start) => {
  expect(startAt(start).cue()).toBe(cue);
});

test.each([
  ['off-pad', { x: PAD_X + 12 }],
  ['drift', { vx: 2 }],
])('"%s" is said on the way to a pad, and not on the way to a gate', (cue, start) => {
  const { flight } = startAt({ ...SETTLING, altitude: 2, vy: -0.9, ...start });
  const cueWith = (goal) =>
    cueFor({ ...worldOf(flight), goals: [goal] }, { ...flight.telemetry, done: [false] });
  expect(cueWith({ kind: 'land', pad: 0 })).toBe(cue);
  expect(cueWith({ kind: 'gate', x: PAD_X + 50, altitude: 8, size: 12 })).toBeNull();
});

test.each([
  ['hillside', { vx: 4, vy: 0.2 }],
  [null, { vx: 4, vy: 8 }],
  [null, { vx: -4, vy: 0.2 }],
  [null, { vx: 1, vy: 0.2 }],
])('at the foot of a hill, the cue is %s for %o', (cue, speed) => {
  const terrain = { shapes: [{ kind: 'hill', x: MIDDLE, width: 60, height: 30 }] };
  const flight = createFlight(
    madeUp({ terrain, start: { x: MIDDLE - 34, altitude: 6, ...speed } }),
  );
  expect(cueFor(worldOf(flight), flight.telemetry)).toBe(cue);
});

test.each([4, 9, 16, 25])('at %i m/s, the warning of a lip lasts until it is struck', (vx) => {
  const terrain = { shapes: [{ kind: 'hill', x: MIDDLE, width: 12, height: 8 }] };
  const start = { x: MIDDLE - 10 - 3 * vx, altitude: 7, vx };
  const flight = createFlight(madeUp({ params: { gravity: 0 }, terrain, start }));
  const cues = [];
  for (; !flight.touchdown; stepFlight(flight, { throttle: 0, turn: 0 })) {
    if (flight.telemetry.tick % 6 === 0) cues.push(cueFor(worldOf(flight), flight.telemetry));
  }
  expect(new Set(cues.slice(-25))).toEqual(new Set(['hillside']));
});

test('boulders are called before the ground is reached', () => {
  expect(startAt(SETTLING, [{ from: PAD_X, to: PAD_X + 5 }]).cue()).toBe('boulders');
});

test('a fall is told to get ready, to burn, and only then that it is too late', () => {
  const { recorder, flight, cue } = startAt({ altitude: 100 });
  const cues = new Set();
  while (!flight.touchdown) {
    cues.add(cue());
    recorder.step({ throttle: 0, turn: 0 });
  }
  expect([...cues]).toEqual([null, 'ready', 'burn', 'doomed']);
});

test.each([
  ['burn', 30, true],
  ['doomed', 0, false],
])('full thrust after "%s" and %i more steps stops the fall: %s', (wanted, delay, isSaved) => {
  const { recorder, flight, cue } = startAt({ altitude: 100 });
  while (cue() !== wanted) recorder.step({ throttle: 0, turn: 0 });
  for (let step = 0; step < delay; step++) recorder.step({ throttle: 0, turn: 0 });
  while (!flight.touchdown && flight.telemetry.vy < 0) recorder.step({ throttle: 1, turn: 0 });
  expect(-(flight.touchdown?.vy ?? 0) < SETUP.params.maxSink).toBe(isSaved);
});
