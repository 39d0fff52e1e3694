import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gapBetween } from '../../../src/render/state.ts';
import { clearestBox } from '../../../src/stage/layout.ts';

const box = (left, top, right, bottom) => ({ left, top, right, bottom });

test('sideways it lies between the thumbs, and upright above them', () => {
  const sideways = [box(10, 10, 834, 54), box(20, 200, 140, 370), box(730, 150, 824, 376)];
  expect(clearestBox({ width: 844, height: 390 }, sideways)).toEqual(box(148, 62, 722, 382));
  const upright = [box(10, 10, 380, 54), box(20, 650, 140, 824), box(280, 600, 370, 830)];
  expect(clearestBox({ width: 390, height: 844 }, upright)).toEqual(box(8, 62, 382, 592));
});

test('under a page that fills the screen, nothing is clear', () => {
  expect(clearestBox({ width: 390, height: 844 }, [box(10, 10, 380, 834)])).toBeNull();
});

test('it touches no cover, wherever they are', () => {
  const cover = fc
    .tuple(fc.nat(800), fc.nat(800), fc.nat(150), fc.nat(150))
    .map(([x, y, width, height]) => box(x, y, x + width, y + height));
  fc.assert(
    fc.property(fc.array(cover, { maxLength: 8 }), (covers) => {
      const clear = clearestBox({ width: 900, height: 900 }, covers);
      return covers.every((each) => gapBetween(clear, each) > 0);
    }),
    { seed: 1969, numRuns: 500 },
  );
});
