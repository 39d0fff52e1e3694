import { describe, expect, test } from 'vitest';
import { EXERCISES } from '../../../src/exercises/exercises.ts';
import { PROGRAMS } from '../../../src/exercises/programs.ts';
import { findTask, sitesOf, starterOf } from '../../../src/exercises/tasks.ts';
import { flyTrial, TEST } from '../../../src/exercises/trial.ts';
import { MISSIONS } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { decodeLink, encodeLink } from '../../../src/replay/link.ts';
import { runToEnd } from '../../../src/replay/recorder.ts';
import { resimulate } from '../../../src/replay/resimulate.ts';
import { hashFlight } from '../../../src/sim/hash.ts';
import { canonicalForm } from '../../../src/sites/id.ts';

/** Natively, which is quicker. The sandbox's own tests show that it flies the same. */
const pilotOf = async (source) =>
  (await import(`data:text/javascript,${encodeURIComponent(source)}`)).default;

async function passes(id, code, sites = TEST.sites) {
  const task = findTask(id);
  const pilot = typeof code === 'string' ? await pilotOf(code) : code;
  return sitesOf(task, 1, sites)
    .map((setup) => runToEnd(flyTrial(setup, pilot, task.mission.timeLimit)))
    .filter(({ failure }) => failure === null).length;
}

describe.each(EXERCISES.map(({ id }, at) => [id, EXERCISES[at - 1]?.id]))('%s', (id, before) => {
  test('its solution passes on every site', async () => {
    expect(await passes(id, PROGRAMS[id].solution)).toBe(TEST.sites);
  });

  test('its starter fails, and so does the solution of the one before', async () => {
    const sources = [PROGRAMS[id].starter, ...(before ? [PROGRAMS[before].solution] : [])];
    for (const source of sources) expect(await passes(id, source, 20)).toBeLessThan(5);
  });

  test('its flight fits in a link', async () => {
    const { mission } = findTask(id);
    const pilot = await pilotOf(PROGRAMS[id].solution);
    const { script, hash } = runToEnd(flyTrial(mission.setup(3), pilot, mission.timeLimit, true));
    expect(hashFlight(resimulate(decodeLink(encodeLink(script))).flight)).toBe(hash);
  });
});

// A learner's first guess at a number should work, so that the idea is what is tested.
test.each([
  [1, 'vy < -2', ['vy < -1', 'vy < -0.5', 'vy < -2.3']],
  [2, '0.5 * error', ['error', '0.2 * error', '2 * error']],
  [3, 'error + sum', ['error + 0.2 * sum', 'error + 0.5 * sum', 'error + 1.5 * sum']],
  [4, '0.05 * spin', ['0.03 * spin', '0.1 * spin']],
  [5, '0.15 * toGo', ['0.1 * toGo', '0.2 * toGo']],
  [5, '15 * (', ['10 * (', '20 * (', '40 * (']],
])('exercise %i passes with other numbers than %s', async (number, theirs, others) => {
  const id = `exercise-${number}`;
  expect(PROGRAMS[id].solution).toContain(theirs);
  for (const other of others)
    expect.soft(await passes(id, PROGRAMS[id].solution.replace(theirs, other), 20), other).toBe(20);
});

test('a pilot that is nothing like the solution passes if it does the job', async () => {
  for (const number of [1, 5, 6, 8])
    expect(await passes(`exercise-${number}`, PILOTS.auto, 10), String(number)).toBe(10);
});

test('landing is no way out of hovering', async () => {
  expect(await passes('exercise-3', PROGRAMS['exercise-1'].solution, 10)).toBe(0);
});

test('the briefing does not give the load away', () => {
  const told = new Set();
  const pilot = ({ params }) => (told.add(params.enginePower), () => ({ throttle: 0, turn: 0 }));
  const setups = sitesOf(findTask('exercise-3'), 1, 5);
  for (const setup of setups) runToEnd(flyTrial(setup, pilot, 1));
  expect([...told]).toEqual([3.24]);
  expect(new Set(setups.map(({ params }) => params.enginePower)).size).toBeGreaterThan(3);
});

test.each(MISSIONS.map(({ id }) => id))('%s has sites that differ, and a starter', async (id) => {
  const task = findTask(id);
  const sites = sitesOf(task, 1, 3);
  expect(new Set(sites.map(canonicalForm)).size).toBe(3);
  const trial = runToEnd(flyTrial(sites[0], await pilotOf(starterOf(task)), 1));
  expect(trial.hash).toMatch(/^[\da-f]{16}$/);
});
