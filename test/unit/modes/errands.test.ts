import { describe, expect, it } from 'vitest';
import { adviceFor } from '../../../src/coach/advice.ts';
import {
  decodeLink,
  encodeLink,
  fly,
  formatRecording,
  parseRecording,
  PILOTS,
  verify,
} from '../../../src/engine.ts';
import { CAMPAIGN } from '../../../src/modes/campaign/campaign.ts';
import { recordFlight } from '../../../src/replay/recorder.ts';
import { stateAt } from '../../../src/replay/playback.ts';
import { createLeadTimer } from '../../../src/scoring/race.ts';
import { starsOf, taskOf } from '../../../src/scoring/stars.ts';
import { timeOf } from '../../../src/scoring/targets.ts';
import { createFlight } from '../../../src/sim/flight.ts';
import { worldOf } from '../../../src/sim/forecast.ts';
import { landingRate } from '../experiments/surveys.ts';
import { bytesOf, record } from '../replay/flights.ts';

const ERRANDS = CAMPAIGN.filter(({ setup }) => setup(1).goals);
/** The rest are fast or under rock. The model novice knows nothing of either. */
const SLOW_ERRANDS = ERRANDS.filter(({ id }) => /^apollo\d\d-[45]$/.test(id));
const SITES = [11, 12, 14, 15, 16, 17];
const tasks = CAMPAIGN.map(({ setup }) => taskOf(setup(1)));

describe('the errands', () => {
  it('are two at each site, with each task at least twice, and at least four in the hopper', () => {
    expect(ERRANDS.map(({ id }) => id)).toEqual(
      expect.arrayContaining(SITES.flatMap((site) => [`apollo${site}-4`, `apollo${site}-5`])),
    );
    for (const task of ['hop', 'tour', 'cargo', 'rescue', 'pass']) {
      expect(tasks.filter((each) => each === task).length, task).toBeGreaterThanOrEqual(2);
    }
    expect(ERRANDS.filter(({ setup }) => setup(1).vehicle).length).toBeGreaterThanOrEqual(4);
  });

  it.each(SITES)('leave no three plain landings in a row at site %d', (site) => {
    const here = tasks.filter((_, index) => CAMPAIGN[index].id.startsWith(`apollo${site}`));
    expect(here.join()).not.toContain('land,land,land');
  });
});

it('apollo16-4 can be flown summit first, with no fuel taken on the way', () => {
  const setup = ERRANDS.find(({ id }) => id === 'apollo16-4').setup(1);
  const downhill = { ...setup, anyOrder: false, goals: setup.goals.toReversed() };
  expect(fly(downhill, PILOTS.ace, 400).telemetry.status).toBe('landed');
});

it.each(SLOW_ERRANDS)('$id is finished by the model novice often enough', (mission) => {
  const least = mission === ERRANDS[0] ? 0.7 : 0.2;
  expect(landingRate(mission.setup, PILOTS.novice, 10)).toBeGreaterThanOrEqual(least);
});

describe.each(ERRANDS.filter(({ id }) => id.endsWith('-6')))('the sprint $id', (mission) => {
  const setup = mission.setup(1);
  const { states, result } = record(setup, PILOTS.ace);

  it('is a pass of 500 to 900 m, which the ace flies at 14 m/s', () => {
    const [from, to] = setup.terrain.pads.map(({ x }) => x);
    expect(taskOf(setup)).toBe('pass');
    expect(Math.abs(to - from)).toBeGreaterThanOrEqual(500);
    expect(Math.abs(to - from)).toBeLessThanOrEqual(900);
    const flown = states
      .slice(1)
      .reduce(
        (sum, { x, height }, at) => sum + Math.hypot(x - states[at].x, height - states[at].height),
        0,
      );
    expect(flown / result.touchdown.time).toBeGreaterThanOrEqual(14);
  });

  it('both rises and falls by 40 m', () => {
    const heights = states.map(({ height }) => height);
    const changes = heights.flatMap((height, at) =>
      heights.slice(at).map((later) => later - height),
    );
    expect(changes.some((change) => change >= 40)).toBe(true);
    expect(changes.some((change) => change <= -40)).toBe(true);
  });
});

describe.each(ERRANDS)('$id', (mission) => {
  const setup = mission.setup(1);
  const steady = record(setup);
  const bold = record(setup, PILOTS.ace);

  const longest = SLOW_ERRANDS.includes(mission) ? 75 : 90;

  it(`takes the autopilot 20 to ${longest} s, and the ace less`, () => {
    const [slow, quick] = [steady, bold].map(({ result }) =>
      timeOf({ ...result, telemetry: result.final }),
    );
    expect(slow).toBeLessThanOrEqual(longest);
    expect(quick).toBeLessThan(slow);
    expect(quick).toBeGreaterThan(20);
  });

  it('is not finished by holding the throttle open', () => {
    expect(fly(setup, () => () => ({ throttle: 1, turn: 0 }), 400).telemetry.status).not.toBe(
      'landed',
    );
  });

  it('has one touchdown, at its last contact, and its events in order', () => {
    const { events, result } = steady;
    expect(events.filter(({ name }) => name === 'touchdown')).toEqual([
      { name: 'touchdown', ...result.touchdown },
    ]);
    expect(events).toEqual(events.toSorted((a, b) => a.tick - b.tick));
  });

  it('verifies as a file and as a link, and the file knows how the goals stood', () => {
    const file = parseRecording(bytesOf(formatRecording(steady)));
    for (const claim of [file, decodeLink(encodeLink(steady))]) {
      const { mismatch, flown } = verify(claim);
      expect([mismatch, flown.result.hash]).toEqual([null, steady.result.hash]);
    }
    const goalsIn = ({ states }) => states.map(({ done, resting }) => [done, resting]);
    expect(goalsIn(file)).toEqual(goalsIn(steady));
  });

  it('advises the ace on its second star exactly when it has missed it', () => {
    const flown = recordFlight(setup, PILOTS.ace, mission.timeLimit);
    const advice = adviceFor(flown, { par: mission.par, fuelScore: () => 1 });
    expect(advice.kind === 'precision').toBe(!starsOf(mission, flown.flight)[1]);
  });

  it('shows the ace leading the autopilot near the end', () => {
    const leadOf = createLeadTimer(steady.states, worldOf(createFlight(setup)));
    expect(leadOf(stateAt(bold, bold.result.touchdown.time - 1))).toBeGreaterThan(1);
  });
});
