import { expect, test } from 'vitest';
import { approachByHand, correctionFor } from '../../../../src/modes/eagle/flight-director.ts';
import { createComputer } from '../../../../src/modes/eagle/guidance/computer.ts';
import { holdSinkRate } from '../../../../src/modes/eagle/guidance/p66.ts';
import { findMission } from '../../../../src/modes/modes.ts';
import { createRecorder } from '../../../../src/replay/recorder.ts';
import { briefingOf } from '../../../../src/sim/flight.ts';
import { STEPS_PER_SECOND } from '../../../../src/sim/params.ts';
import { turnToward } from '../../../../src/sim/steering.ts';

/** The sink rate that the whole travel of the lever spans. */
const LEVER_SPAN = 9.76;

/** What a stick's tilt becomes, on being told to lean one way (-1 or 1) or told nothing (0). */
const HABITS = {
  'nudges the stick': (tilt, way) => tilt + 3 * way,
  'shoves the stick and lets go': (_tilt, way) => 12 * way,
};

/** Flies the low gate in P66 on corrections alone, obeying each when the next is read. */
function obey(habit, { secondsPerReading, secondsFrozen }) {
  const recorder = createRecorder(findMission('eagle-low-gate').setup(1));
  const { flight } = recorder;
  const briefing = briefingOf(flight);
  const computer = createComputer(briefing);
  const hand = { tilt: flight.telemetry.angle, sink: -flight.telemetry.vy };
  let read = { correction: null, sink: 0 };

  for (let now = flight.telemetry; now.status === 'flying'; now = flight.telemetry) {
    const guidance = computer(now);
    if (now.time >= secondsFrozen && now.tick % (secondsPerReading * STEPS_PER_SECOND) === 0) {
      hand.tilt = habit(hand.tilt, { left: -1, right: 1 }[read.correction] ?? 0);
      if (read.correction === 'level') hand.tilt = 0;
      if (read.correction?.startsWith('lever')) hand.sink = read.sink;
      const { angle, sink } = approachByHand(briefing, now, guidance);
      const held = { angle: now.angle, lever: -hand.sink / LEVER_SPAN };
      const wanted = { angle, lever: -sink / LEVER_SPAN };
      read = { sink, correction: correctionFor(held, wanted, now.altitude) };
    }
    const throttle = holdSinkRate(now, briefing.params, hand.sink);
    recorder.step({ throttle, turn: turnToward(hand.tilt, now, briefing.params) });
  }
  return flight.telemetry;
}

test.each(Object.entries(HABITS))('the gold marks land a late hand that %s', (_name, habit) => {
  for (const secondsPerReading of [0.25, 0.5, 1]) {
    for (const secondsFrozen of [0, 15]) {
      const hand = { secondsPerReading, secondsFrozen };
      expect(obey(habit, hand), JSON.stringify(hand)).toMatchObject({ status: 'landed' });
    }
  }
});

test('the correction is for whichever control is further out', () => {
  const wanted = { angle: 178, lever: 0.5 };
  expect(correctionFor({ angle: -179, lever: 0.52 }, wanted, 100)).toBeNull();
  expect(correctionFor({ angle: -179, lever: 0.52 }, wanted, 1)).toBe('level');
  expect(correctionFor({ angle: 160, lever: 0.6 }, wanted, 100)).toBe('right');
  expect(correctionFor({ angle: 170, lever: 0.1 }, wanted, 100)).toBe('leverUp');
});
