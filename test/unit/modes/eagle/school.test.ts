import { expect, test } from 'vitest';
import { eagle } from '../../../../src/modes/eagle/eagle.ts';
import { holdSinkRate, SINK_RATE_CLICK } from '../../../../src/modes/eagle/guidance/p66.ts';
import { findMission } from '../../../../src/modes/modes.ts';
import { PILOTS } from '../../../../src/modes/pilots.ts';
import { formatToWrite } from '../../../../src/replay/versions.ts';
import { fly } from '../../../../src/sim/fly.ts';

const { setup, timeLimit } = findMission('eagle-school');
const START_SINK = -setup(1).start.vy;

const onLever =
  (sinkAt) =>
  ({ params }) =>
  (now) => ({ throttle: holdSinkRate(now, params, sinkAt(now)), turn: 0 });

test('the lesson is a version 1 setup', () => {
  expect(formatToWrite(setup(1)).version).toBe(1);
});

test('it does not land itself, with the sink rate held or the throttle left alone', () => {
  const frozen = () => (now) => ({ throttle: now.throttle, turn: 0 });
  for (const pilot of [onLever(() => START_SINK), frozen]) {
    expect(fly(setup(1), pilot, timeLimit).telemetry.reason).toBe('sink');
  }
});

test.each([2, 5, 8])(
  '%i clicks of the lever, four seconds in, land it within a minute',
  (clicks) => {
    const pilot = onLever(({ time }) => START_SINK - (time > 4 ? clicks * SINK_RATE_CLICK : 0));
    expect(fly(setup(1), pilot, 60).telemetry.status).toBe('landed');
  },
);

test('the autopilot lands it, dispersed too', () => {
  for (const each of [setup(1), ...[1, 2, 3, 4, 5].map((seed) => eagle.disperse(setup(seed)))]) {
    expect(fly(each, PILOTS.auto, 60).telemetry.status).toBe('landed');
  }
});
