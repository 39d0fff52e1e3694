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
const SITES = [11, 12, 14, 15, 16, 17];
const tasks = CAMPAIGN.map(({ setup }) => taskOf(setup(1)));

describe('the errands', () => {
  it('are twelve, with each task at least twice, and at least four in the hopper', () => {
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

describe.each(ERRANDS)('$id', (mission) => {
  const setup = mission.setup(1);
  const steady = record(setup);
  const bold = record(setup, PILOTS.ace);

  it('takes the autopilot 20 to 75 s, and the ace less', () => {
    const [slow, quick] = [steady, bold].map(({ result }) =>
      timeOf({ ...result, telemetry: result.final }),
    );
    expect(slow).toBeLessThanOrEqual(75);
    expect(quick).toBeLessThan(slow);
    expect(quick).toBeGreaterThan(20);
  });

  it('is not finished by holding the throttle open', () => {
    expect(fly(setup, () => () => ({ throttle: 1, turn: 0 }), 400).telemetry.status).not.toBe(
      'landed',
    );
  });

  it('is finished by the model novice often enough', () => {
    const least = mission === ERRANDS[0] ? 0.7 : 0.2;
    expect(landingRate(mission.setup, PILOTS.novice, 10)).toBeGreaterThanOrEqual(least);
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
