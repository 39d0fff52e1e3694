import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from '../../../src/modes/campaign/campaign.ts';
import { CLASSIC } from '../../../src/modes/classic.ts';
import { findMission, isCustom, MISSIONS } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { SCHOOL } from '../../../src/modes/school.ts';
import { fuelBurned } from '../../../src/scoring/score.ts';
import { starsOf } from '../../../src/scoring/stars.ts';
import { fly } from '../../../src/sim/fly.ts';
import { changed, landingRate, TIME_LIMIT } from '../experiments/surveys.ts';

const RELEASED = CAMPAIGN.filter(({ id }) => /^apollo1[124567]-[123]$/.test(id));
const flyWith = (pilot, mission) => fly(mission.setup(1), pilot, TIME_LIMIT);

describe('the list of missions', () => {
  it.each(MISSIONS)('finds $id, whose setup is not custom', (mission) => {
    const setup = JSON.parse(JSON.stringify(mission.setup(7)));
    expect(findMission(setup.mission)).toBe(mission);
    expect(isCustom(setup)).toBe(false);
  });

  it('has no id twice', () => {
    expect(new Set(MISSIONS.map(({ id }) => id)).size).toBe(MISSIONS.length);
  });

  it('finds nothing for an unknown id', () => {
    expect(findMission('apollo13-1')).toBeUndefined();
  });
});

describe('a setup', () => {
  it('is not custom on a later leg or a retry of Classic', () => {
    expect(isCustom(CLASSIC.setup(3, { leg: 9, fuel: 31.25 }))).toBe(false);
    expect(isCustom(CLASSIC.setup(3, { leg: 1, fuel: 84 }))).toBe(false);
  });

  it('is not custom for the order of its keys', () => {
    expect(isCustom(Object.fromEntries(Object.entries(CLASSIC.setup(3)).toReversed()))).toBe(false);
  });

  const setup = CLASSIC.setup(3);
  it.each([
    ['parameters', changed(setup, { params: { gravity: 1.7 } })],
    ['start', changed(setup, { start: { altitude: 5 } })],
    ['ground', { ...setup, terrain: { ...setup.terrain, shapes: [] } }],
    ['leg', { ...setup, leg: 2 }],
    ['mission', { ...setup, mission: 'unknown' }],
    ['fuel, outside Classic', changed(findMission('apollo11-3').setup(1), { start: { fuel: 99 } })],
  ])('is custom with other %s', (_, other) => {
    expect(isCustom(other)).toBe(true);
  });
});

describe.each([...SCHOOL, ...CAMPAIGN])('$id', (mission) => {
  it('gives the autopilot three stars', () => {
    expect(starsOf(mission, flyWith(PILOTS.auto, mission))).toEqual([true, true, true]);
  });

  it('does not land itself', () => {
    expect(fly(mission.setup(1), PILOTS.idle, 100).telemetry.status).not.toBe('landed');
  });

  it('is the same flight for every seed', () => {
    expect({ ...mission.setup(2), seed: 1 }).toEqual(mission.setup(1));
  });
});

describe('flight school', () => {
  const holdingSink = (sink) => () => (now) => ({ throttle: -now.vy > sink ? 1 : 0, turn: 0 });
  const carefulDescent = (id) => flyWith(holdingSink(2), findMission(id)).telemetry;

  it('teaches the throttle with a flight that needs nothing else', () => {
    expect(carefulDescent('school-throttle').status).toBe('landed');
  });

  it.each(['school-tilt', 'school-both'])('cannot pass %s without leaning', (id) => {
    expect(carefulDescent(id).reason).toBe('drift');
  });

  it('runs dry on a lander that creeps down instead of burning late', () => {
    expect(carefulDescent('school-burn')).toMatchObject({ reason: 'sink', fuel: 0 });
  });
});

describe('the campaign', () => {
  it('keeps the released missions in the order that they were flown', () => {
    const ids = [11, 12, 14, 15, 16, 17].flatMap((n) => [1, 2, 3].map((i) => `apollo${n}-${i}`));
    expect(CAMPAIGN.map(({ id }) => id).filter((id) => ids.includes(id))).toEqual(ids);
    expect(new Set(RELEASED.map(({ site }) => site)).size).toBe(6);
  });

  it.each(CAMPAIGN)("sets $id's par a quarter above the autopilot's burn", (mission) => {
    const flight = flyWith(PILOTS.auto, mission);
    const wanted = `par should be ${Math.round(1.25 * fuelBurned(flight))}`;
    expect(mission.par / fuelBurned(flight), wanted).toBeCloseTo(1.25, 1);
    expect(mission.par).toBeLessThan(flight.setup.start.fuel + flight.refuelled);
    expect(flight.setup.params.propellantShare).toBeGreaterThan(0);
  });

  it('gets harder for the model novice at every site, from above 80 % to below 30 %', () => {
    const sites = [...new Set(RELEASED.map(({ site }) => site))];
    const rates = sites.map((site) => {
      const missions = RELEASED.filter((mission) => mission.site === site);
      return landingRate((seed) => missions[seed % 3].setup(seed), PILOTS.novice, 60);
    });
    expect(rates).toEqual(rates.toSorted((a, b) => b - a));
    expect(rates[0]).toBeGreaterThan(0.8);
    expect(rates.at(-1)).toBeLessThan(0.3);
  });
});
