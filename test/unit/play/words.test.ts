// A briefing has at most 20 words, and a result at most 25. result.test.ts counts many more results.

import { beforeEach, expect, it } from 'vitest';
import { briefingOf, MISSIONS, PILOTS } from '../../../src/engine.ts';
import { nextAwardLine } from '../../../src/i18n/next-award.ts';
import { shortStarLabels } from '../../../src/i18n/star-terms.ts';
import { claimText } from '../../../src/play/challenge.ts';
import { reportOn } from '../../../src/screens/result/report.ts';
import { wordingOf } from '../../../src/screens/result/wording.ts';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, finish, openTab } from '../storage/tabs.ts';
import { countWords, MOST_WORDS, mostWordsOf, withRivals } from './words.ts';

beforeEach(cleanProfile);

const CAMPAIGN = MISSIONS.filter(({ kind }) => kind === 'campaign');
const HOLDINGS = [
  { stars: [true, false, false], time: 999 },
  { stars: [true, true, false], time: 999 },
  { stars: [true, true, true], time: 999 },
  { stars: [true, true, true], time: 100 },
];

it.each(CAMPAIGN)('$id is briefed in 20 words, whatever is left to earn', ({ id, setup, par }) => {
  const { locale } = openTab();
  const { missions, devices, hud, race } = locale.text;
  const { name, brief } = missions[id];
  const plan = { targets: { par, ace: 100 }, setup: setup(1) };
  const briefings = [
    ...HOLDINGS.map((best) => [name, nextAwardLine(locale, plan, best)]),
    [name, brief, ...shortStarLabels(locale, plan.setup)],
    [name, brief, claimText(locale, { by: '', time: 20 })],
    [hud.racing(race.rivals.autopilot), brief, race.toBeat(locale.format.seconds(20))],
  ];
  for (const words of briefings)
    expect(countWords(words, devices.touch().start, hud.autopilot)).toBeLessThanOrEqual(20);
});

const HANDS = {
  ace: PILOTS.ace,
  falling: () => (now) => ({ throttle: Number(now.time < 3), turn: 0 }),
  leaning: () => (now) => ({ throttle: Number(now.time < 3), turn: 1 }),
  'burning it all': () => (now) => ({ throttle: Number(now.time < 3 || now.vy < 0), turn: 0 }),
};

async function fly(tab, id, hand) {
  const attempt = await begin(tab, `#/fly/${id}`);
  const pilot = hand(briefingOf(attempt.recorder.flight));
  const result = finish(tab, attempt, { pilot, until: ({ time }) => time > 400 });
  return reportOn(attempt, result, tab.progress.read().run);
}

const WITHOUT_EAGLE = MISSIONS.filter(({ kind }) => kind !== 'eagle');

it.each(WITHOUT_EAGLE)('$id has a short result, however it is flown', async ({ id }) => {
  for (const [name, hand] of Object.entries(HANDS)) {
    const tab = openTab();
    expect(mostWordsOf(tab, await fly(tab, id, hand)), name).toBeLessThanOrEqual(MOST_WORDS);
  }
});

it('three stars are praised, even in a race that is lost', async () => {
  const tab = openTab();
  const report = await fly(tab, 'apollo11-1', PILOTS.auto);
  const lines = [report, ...withRivals(report)].map((each) => wordingOf(tab, each).line);
  expect(report.stars).toEqual([true, true, true]);
  expect(lines.map((line) => line.replaceAll('\u00a0', ' '))).toEqual([
    'Bronze! Silver is 16.87 s.',
    'Three stars! Time to beat: 1.00 s',
    'Three stars! A friend claims 1.00 s.',
    'You beat the autopilot by 978.90 s.',
    'A friend claims 999.00 s. You were 978.90 s quicker.',
  ]);
});

it('a slower flight is not cheered for a lesser medal than the one that is held', async () => {
  const tab = openTab();
  const report = await fly(tab, 'apollo11-1', PILOTS.auto);
  const again = {
    ...report,
    earned: { ...report.earned, medal: null },
    best: { ...report.best, time: 16 },
  };
  expect(wordingOf(tab, again).line).toBe('Three stars! Gold is 15.40\u00a0s.');
});
