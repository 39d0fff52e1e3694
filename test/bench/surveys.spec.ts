// The long surveys of the autopilot and the model novice. They print the tables in docs/missions.md.

import { expect, test } from '@playwright/test';
import { autopilot } from '../../src/pilot/autopilot.ts';
import { PILOTS } from '../../src/pilot/pilots.ts';
import { CAMPAIGN } from '../../src/rules/campaign/index.ts';
import { daily } from '../../src/rules/challenge.ts';
import { classic } from '../../src/rules/classic.ts';
import { dailySeed } from '../../src/rules/daily.ts';
import { SCHOOL } from '../../src/rules/school.ts';
import { fuelBurned } from '../../src/rules/score.ts';
import { fly } from '../../src/sim/fly.ts';
import { changed, landingRate, TIME_LIMIT } from '../unit/rules/surveys.ts';

const percent = (rate) => Number((100 * rate).toFixed(2));

test.describe.configure({ timeout: 1_800_000 });

test('the autopilot in Classic', () => {
  const retuned = (seed) =>
    changed(classic.setup(seed), { params: { gravity: 1.3, enginePower: 3.1 } });
  const toNarrowPad = (briefing) => autopilot(briefing, { aimX: briefing.pads[1].x });
  const rates = {
    classic: landingRate(classic.setup, PILOTS.auto, 10_000),
    retuned: landingRate(retuned, PILOTS.auto, 2000),
    narrowPad: landingRate(classic.setup, toNarrowPad, 2000),
  };
  console.table(rates);
  expect(rates.classic).toBeGreaterThanOrEqual(0.999);
  expect(rates.retuned).toBeGreaterThanOrEqual(0.99);
  expect(rates.narrowPad).toBeGreaterThanOrEqual(0.999);
});

test('both pilots along a Classic run', () => {
  const rows = [1, 3, 6, 12, 1000].map((leg) => {
    const setup = (seed) => classic.setup(seed, { leg, fuel: 100 });
    const rate = (pilot) => percent(landingRate(setup, pilot, 1000));
    return { leg, autopilot: rate(PILOTS.auto), modelNovice: rate(PILOTS.novice) };
  });
  console.table(rows);
  expect(rows[0]!.modelNovice).toBeGreaterThanOrEqual(60);
  expect(rows[0]!.modelNovice).toBeLessThanOrEqual(90);
});

test('both pilots in school and the campaign', () => {
  const rows = [...SCHOOL, ...CAMPAIGN].map(({ id, par, setup }) => ({
    id,
    autopilotBurn: fuelBurned(fly(setup(1), PILOTS.auto, TIME_LIMIT)).toFixed(1),
    par,
    modelNovice: percent(landingRate(setup, PILOTS.novice, 500)),
  }));
  console.table(rows);
  expect(rows[SCHOOL.length]!.modelNovice).toBeGreaterThan(80);
  expect(rows.at(-1)!.modelNovice).toBeLessThan(30);
});

test('both pilots in the daily challenge', () => {
  const onDay = (day) => daily.setup(dailySeed(Date.UTC(2026, 11, 24 + day)));
  const rates = {
    autopilotTwoYears: landingRate(onDay, PILOTS.auto, 732),
    modelNoviceTwoYears: landingRate(onDay, PILOTS.novice, 732),
    autopilotOtherSeeds: landingRate(daily.setup, PILOTS.auto, 5000),
  };
  console.table(rates);
  expect(rates).toMatchObject({ autopilotTwoYears: 1, autopilotOtherSeeds: 1 });
});
