// What is at stake in a flight, and what its result says of the days and lessons around it.

import { beforeEach, expect, it } from 'vitest';
import { briefingOf, PILOTS } from '../../../src/engine.ts';
import { MS_PER_DAY } from '../../../src/modes/calendar.ts';
import { saveAttempt } from '../../../src/play/attempt.ts';
import { isAtStake } from '../../../src/progress/progress.ts';
import { isCostlyToGiveUp } from '../../../src/screens/flight/pause.ts';
import { onward, raceAgainst } from '../../../src/screens/result/actions.ts';
import { recordsSet, tomorrowLine } from '../../../src/screens/result/lines.ts';
import { reportOn } from '../../../src/screens/result/report.ts';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, flyOn, land, latest, openTab, resume } from '../storage/tabs.ts';

beforeEach(cleanProfile);

const byHand = ({ recorder }) => ({ pilot: PILOTS.ace(briefingOf(recorder.flight)) });
const reportLanding = (tab, attempt) => reportOn(attempt, land(tab, attempt, PILOTS.ace), null);

it.each([
  ['a landing on the way', 'apollo11-4', true],
  ['a hoop', 'apollo15-4', false],
])('an errand is at stake from %s', async (_, mission, asksOnAgain) => {
  const tab = openTab();
  const attempt = await begin(tab, `#/fly/${mission}`);
  expect([isAtStake(latest(tab)), isCostlyToGiveUp(attempt)]).toEqual([false, false]);
  expect(isAtStake({ ...latest(tab), goalsMet: undefined }), 'as an older release saved it').toBe(
    true,
  );

  const { time } = flyOn(attempt, { ...byHand(attempt), until: (now) => now.done[0] });
  saveAttempt(tab, attempt);
  expect(time).toBeLessThan(30);
  expect([isAtStake(latest(tab)), isCostlyToGiveUp(attempt)]).toEqual([true, asksOnAgain]);
  await expect(begin(tab, `#/fly/${mission}`)).rejects.toThrow('refused');
});

it('a daily landed after midnight names its day, and leads to today’s', async () => {
  let time = Date.UTC(2026, 11, 27, 10);
  const went = [];
  const tab = { ...openTab({}, { now: () => time }), router: { replace: (to) => went.push(to) } };
  await begin(tab, '#/fly/daily');
  time += MS_PER_DAY;
  const late = reportLanding(tab, await resume(tab, latest(tab)));
  expect(tomorrowLine(tab, late)).toBe('That was Daily 3. Today’s is still open.');
  expect(onward(tab, late).label).toBe('Today’s course');
  onward(tab, late).choose();
  raceAgainst(tab, late.plan, 'best');
  expect(went).toEqual(['#/fly/course', '#/fly/daily?seed=20261227&ghost=best']);

  const today = reportLanding(tab, await begin(tab, '#/fly/course'));
  expect([tomorrowLine(tab, today), onward(tab, today)]).toEqual(['A new one in 14 h.', undefined]);
});

it('the lesson that finishes flight school says so', async () => {
  const tab = openTab();
  const tags = [];
  for (const lesson of ['throttle', 'both', 'tilt']) {
    const result = land(tab, await begin(tab, `#/fly/school-${lesson}`));
    tags.push(recordsSet(tab, tab.progress.read().records, { result }));
  }
  expect(tags).toEqual([[], [], ['Flight school finished ✓']]);
});
