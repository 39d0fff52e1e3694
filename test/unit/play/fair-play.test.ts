// A flight that was helped or changed wins no race, on either side, and is promised no award.

import { beforeEach, expect, it, vi } from 'vitest';
import { encodeLink, findMission, PILOTS } from '../../../src/engine.ts';
import { raceAddress } from '../../../src/navigation/addresses.ts';
import { recordFlight } from '../../../src/replay/recorder.ts';
import { scriptOf } from '../../../src/replay/recording.ts';
import { raceLine } from '../../../src/screens/result/lines.ts';
import { reportOn } from '../../../src/screens/result/report.ts';
import { changed } from '../experiments/surveys.ts';
import { cleanProfile } from '../storage/logbooks.ts';
import { begin, land, openTab } from '../storage/tabs.ts';

// A progress bar needs a page, so long jobs run here without one.
vi.mock('../../../src/game/busy.ts', async () => {
  const { runToEnd } = await import('../../../src/replay/recorder.ts');
  return { withProgress: async (_game, job) => runToEnd(job) };
});

beforeEach(cleanProfile);

const SETUP = findMission('apollo11-1').setup(1);

async function fly(tab, address, { assisted = false } = {}) {
  const attempt = await begin(tab, address);
  attempt.recorder.assisted = assisted;
  return reportOn(attempt, land(tab, attempt), null);
}

it.each([
  ['lost', {}],
  ['ghostAssisted', { theirs: true }],
  ['assisted', { mine: true }],
  ['custom', { params: { gravity: 1.5 } }],
])('a race against a quicker friend ends as “%s”', async (ending, { mine, theirs, params }) => {
  const tab = openTab();
  const friend = recordFlight(changed(SETUP, { params }), PILOTS.ace, 180);
  const link = encodeLink({ ...scriptOf(friend), assisted: Boolean(theirs) });
  const report = await fly(tab, raceAddress(link), { assisted: mine });

  const { text, format } = tab.locale;
  const gap = format.seconds(report.result.time - report.plan.ghost.time);
  const lost = text.race.lost(text.race.rivals.friend, gap);
  expect(raceLine(tab, report)).toBe(ending === 'lost' ? lost : text.race[ending]);
});

it('only a fair landing is told what would win its wings', async () => {
  const adviceAfter = async (...flight) => (await fly(openTab(), ...flight)).advice.kind;
  expect(await adviceAfter('#/fly/apollo11-1')).toBe('quicker');
  expect(await adviceAfter('#/fly/apollo11-1', { assisted: true })).not.toBe('quicker');
  expect(await adviceAfter('#/fly/apollo11-1?set=gravity=1.6')).not.toBe('quicker');
});
