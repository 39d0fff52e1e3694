import { expect, test } from 'vitest';
import { applyOverrides } from '../../../src/experiments/overrides.ts';
import { findMission } from '../../../src/modes/modes.ts';
import { PILOTS } from '../../../src/modes/pilots.ts';
import { checkFlight, judgeClass } from '../../../src/progress/class.ts';
import { listLinks } from '../../../src/replay/link-list.ts';
import { decodeLink, encodeLink } from '../../../src/replay/link.ts';
import { recordFlight, runToEnd } from '../../../src/replay/recorder.ts';
import { recordingOf } from '../../../src/replay/recording.ts';
import { makeSite } from '../../../src/sites/site.ts';

const siteOf = (setup) => makeSite({ title: '', briefing: '', look: 'classic' }, setup).setup;
const exercise = siteOf(findMission('apollo11-1').setup(1));
const low = applyOverrides(exercise, {
  'start.altitude': 3,
  'start.x': exercise.targetX,
  'start.vx': 0,
});
const flown = (setup, pilot = PILOTS.auto) => recordingOf(recordFlight(setup, pilot, 120));

const known = new Map();
const handedIn = (name, recording) => ({ name, flight: runToEnd(checkFlight(recording, known)) });
const ada = handedIn('Ada', flown(exercise));
const bo = handedIn('Bo', flown(exercise, PILOTS.ace));
const setLow = handedIn('set', flown(low));
const editedSite = handedIn('edited', flown(siteOf(low), PILOTS.ace));

const judged = (...given) =>
  Object.fromEntries(
    judgeClass(...given).map(({ entry, rank, problems }) => [entry.name, [rank, ...problems]]),
  );

test('with no exercise named, a changed flight is ranked, with a warning', () => {
  const { set, edited, ...honest } = judged([ada, bo, setLow, editedSite]);
  expect(honest).toEqual({ Bo: [3], Ada: [4] });
  expect([set[1], edited[1]]).toEqual(['changed', 'not-like-the-rest']);
});

test('once the exercise is named, a flight that changed it cannot place, though most did', () => {
  const crashed = handedIn('crashed', flown(exercise, PILOTS.idle));
  expect(judged([{ name: 'unread' }, setLow, editedSite, crashed, ada], exercise)).toEqual({
    Ada: [1],
    set: [null, 'changed'],
    edited: [null, 'not-the-exercise'],
    crashed: [null],
    unread: [null],
  });
});

test('another seed is other ground in Classic, and the same on a site', () => {
  const classic = (seed) => handedIn(`seed ${seed}`, flown(findMission('classic').setup(seed)));
  expect(judged([classic(1), classic(1), classic(2)])['seed 2'][1]).toBe('not-like-the-rest');
  expect(judged([handedIn('Cy', flown({ ...exercise, seed: 9 }))], exercise)).toEqual({ Cy: [1] });
});

test('the same flight is pointed out under both names, as a file or as a link', () => {
  const copy = handedIn('Di', { ...decodeLink(encodeLink(flown(exercise))), assisted: false });
  expect(judgeClass([ada, bo, copy]).map(({ sameAs }) => sameAs?.name)).toEqual([
    undefined,
    'Di',
    'Ada',
  ]);
});

test('the pilots fly a site once for the whole class', () => {
  const fresh = new Map();
  const slicesOf = (pilot) => [...checkFlight(flown(exercise, pilot), fresh)].length;
  expect(slicesOf(PILOTS.auto)).toBeGreaterThan(10);
  expect(slicesOf(PILOTS.ace)).toBe(0);
});

test('each link of a list is found, however it is written', () => {
  const codeIn = (text) => encodeLink(decodeLink(text));
  const [a, b] = [PILOTS.auto, PILOTS.ace].map((pilot) =>
    codeIn(encodeLink(flown(exercise, pilot))),
  );
  const found = (text) => listLinks(text).map((link) => [link.line, codeIn(link.text)]);
  const [urlA, urlB] = [a, b].map((code) => `https://example.org/#/replay/${code}`);
  for (const text of [
    `${a}\r${b}`,
    `Ada,"${urlA}"\r\nBo,"${urlB}"`,
    `<a href="${urlA}">${urlA}</a>\n${encodeURIComponent(urlB)}`,
  ])
    expect(found(text)).toEqual([
      [1, a],
      [2, b],
    ]);
  expect(found(`${urlA} ${urlB}`.replace(/.{30}/g, '$&\n> ')).map(([, code]) => code)).toEqual([
    a,
    b,
  ]);
  expect(found(`${urlA}\nYou wrote:\n> ${urlA}`)).toEqual([[1, a]]);
});
