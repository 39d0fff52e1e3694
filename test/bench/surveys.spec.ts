// The long surveys of the built-in pilots. They print the tables in docs/pilots/built-in-pilots.md.

import { expect, test } from '@playwright/test';
import { dailySeed } from '../../src/modes/calendar.ts';
import { CAMPAIGN } from '../../src/modes/campaign/campaign.ts';
import { CLASSIC } from '../../src/modes/classic.ts';
import { DAILY } from '../../src/modes/daily.ts';
import { PILOTS } from '../../src/modes/pilots.ts';
import { SCHOOL } from '../../src/modes/school.ts';
import { autopilot } from '../../src/pilot/autopilot.ts';
import { fuelBurned } from '../../src/scoring/score.ts';
import { fly } from '../../src/sim/fly.ts';
import { changed, landingRate, seeds, TIME_LIMIT } from '../unit/experiments/surveys.ts';
import { medianShare, race, twoYearsOfDailies } from '../unit/pilot/races.ts';

const percent = (rate) => Number((100 * rate).toFixed(2));

test.describe.configure({ timeout: 1_800_000 });

test('the autopilot in Classic', () => {
  const retuned = (seed) =>
    changed(CLASSIC.setup(seed), { params: { gravity: 1.3, enginePower: 3.1 } });
  const toNarrowPad = (briefing) => autopilot(briefing, { aimX: briefing.pads[1].x });
  const rates = {
    classic: landingRate(CLASSIC.setup, PILOTS.auto, 10_000),
    retuned: landingRate(retuned, PILOTS.auto, 2000),
    narrowPad: landingRate(CLASSIC.setup, toNarrowPad, 2000),
  };
  console.table(rates);
  expect(rates.classic).toBeGreaterThanOrEqual(0.999);
  expect(rates.retuned).toBeGreaterThanOrEqual(0.99);
  expect(rates.narrowPad).toBeGreaterThanOrEqual(0.999);
});

test('both pilots along a Classic run', () => {
  const rows = [1, 3, 6, 12, 1000].map((leg) => {
    const setup = (seed) => CLASSIC.setup(seed, { leg, fuel: 100 });
    const rate = (pilot) => percent(landingRate(setup, pilot, 1000));
    return { leg, autopilot: rate(PILOTS.auto), modelNovice: rate(PILOTS.novice) };
  });
  console.table(rows);
  expect(rows[0]!.modelNovice).toBeGreaterThanOrEqual(60);
  expect(rows[0]!.modelNovice).toBeLessThanOrEqual(90);
});

test('both pilots in school and the campaign', () => {
  const rows = [...SCHOOL, ...CAMPAIGN.filter(({ setup }) => !setup(1).goals)].map(
    ({ id, par, setup }) => ({
      id,
      autopilotBurn: fuelBurned(fly(setup(1), PILOTS.auto, TIME_LIMIT)).toFixed(1),
      par,
      modelNovice: percent(landingRate(setup, PILOTS.novice, 500)),
    }),
  );
  console.table(rows);
  expect(rows[SCHOOL.length]!.modelNovice).toBeGreaterThan(80);
  expect(rows.at(-1)!.modelNovice).toBeLessThan(30);
});

test('both pilots in the daily challenge', () => {
  const onDay = (day) => DAILY.setup(dailySeed(Date.UTC(2026, 11, 24 + day)));
  const rates = {
    autopilotTwoYears: landingRate(onDay, PILOTS.auto, 732),
    modelNoviceTwoYears: landingRate(onDay, PILOTS.novice, 732),
    autopilotOtherSeeds: landingRate(DAILY.setup, PILOTS.auto, 5000),
  };
  console.table(rates);
  expect(rates).toMatchObject({ autopilotTwoYears: 1, autopilotOtherSeeds: 1 });
});

test('the ace against the autopilot', () => {
  const sets = {
    school: SCHOOL.map(({ setup }) => setup(1)),
    campaign: CAMPAIGN.map(({ setup }) => setup(1)),
    dailyTwoYears: twoYearsOfDailies(),
    dailyOtherSeeds: seeds(2000).map((seed) => DAILY.setup(seed)),
    classic: seeds(1000).map((seed) => CLASSIC.setup(seed)),
    classicLeg12: seeds(1000).map((seed) => CLASSIC.setup(seed, { leg: 12, fuel: 100 })),
  };
  const rows = Object.entries(sets).map(([name, setups]) => {
    const races = setups.map(race);
    const landings = races.filter(({ ace }) => ace < Infinity);
    return {
      name,
      flights: races.length,
      landed: landings.length,
      median: medianShare(races).toFixed(3),
      worst: Math.max(...landings.map(({ share }) => share)).toFixed(3),
    };
  });
  console.table(rows);
  for (const { landed, flights } of rows) expect(landed / flights).toBeGreaterThanOrEqual(0.99);
});
