import { expect, test } from 'vitest';
import { createQualityGovernor, FIRST_QUALITY } from '../../../src/stage/quality.ts';

const RISE = [0.25, 0.5, 0.75, 1];

/** Each quality that is set, on a device whose frame takes `frameAt(quality, time)` seconds. */
function changesOver(seconds, frameAt) {
  const changes = [];
  const govern = createQualityGovernor((quality) => changes.push(quality));
  for (let time = 0; time < seconds;) {
    const frame = frameAt(changes.at(-1) ?? FIRST_QUALITY, time);
    govern(frame);
    time += frame;
  }
  return changes;
}

test.each([60, 144])(
  'a device that keeps up at %d Hz has the finest within 1.5 s, for good',
  (hertz) => {
    for (const seconds of [1.5, 120]) expect(changesOver(seconds, () => 1 / hertz)).toEqual(RISE);
  },
);

test('one stall changes nothing', () => {
  expect(changesOver(10, (_, time) => (time > 2 && time < 2.05 ? 0.1 : 1 / 60))).toEqual(RISE);
});

test('late frames lower the quality only as far as is needed', () => {
  expect(changesOver(20, (quality) => (quality > 0.5 ? 1 / 30 : 1 / 60))).toEqual([
    0.25, 0.5, 0.75, 0.5,
  ]);
});

test('the quality comes back once the load has passed', () => {
  expect(changesOver(120, (_, time) => (time > 1.3 && time < 4.3 ? 1 / 30 : 1 / 60))).toEqual([
    ...RISE,
    0.75,
    0.5,
    0.75,
    1,
  ]);
});

test('a 30 Hz display gets the full picture, and keeps it', () => {
  expect(changesOver(120, () => 1 / 30)).toEqual(RISE);
});

test('a device that is late even at its plainest, but quicker for it, stays plain', () => {
  expect(changesOver(30, (quality) => 0.03 + 0.03 * quality)).toEqual([0.25, 0]);
});

test('a slow start is forgiven', () => {
  expect(changesOver(10, (_, time) => (time < 2 ? 0.1 : 1 / 60))).toEqual(RISE);
});
