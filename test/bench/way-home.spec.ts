// The long surveys of the way home. They print the figures in docs/pilots/built-in-pilots.md.

import { expect, test } from '@playwright/test';
import { survey } from '../../src/experiments/survey.ts';
import { disperse } from '../../src/modes/eagle/dispersion.ts';
import { PILOTS } from '../../src/modes/pilots.ts';
import { byCues, missionOf, sloppyHand } from '../unit/modes/eagle/home-flights.ts';

const FLIGHTS = 200;
const sloppy = (briefing) => byCues(sloppyHand(briefing.seed))(briefing);

test.describe.configure({ timeout: 1_800_000 });

for (const [name, pilot, least] of [
  ['the autopilot', PILOTS.auto, 0.99],
  ['a sloppy hand on the cues', sloppy, 0.9],
] as const) {
  test(`${name} docks from dispersed lift-offs`, () => {
    const { setup, timeLimit } = missionOf('eagle-liftoff');
    const result = survey({
      setup: (seed) => disperse(setup(seed)),
      pilot,
      firstSeed: 1,
      flights: FLIGHTS,
      maxTime: timeLimit,
    });
    console.log(name, result);
    expect(result.identical).toBe(false);
    expect(result.rate).toBeGreaterThanOrEqual(least);
  });
}
