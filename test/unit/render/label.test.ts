import { expect, test } from 'vitest';
import { destinationsOf } from '../../../src/render/destinations.ts';
import { follow } from '../../../src/render/camera.ts';
import { drawPin, fitsAt } from '../../../src/render/overlays/label.ts';
import { drawSurface } from '../../../src/render/overlays/surface.ts';
import { begin, frameOf, SCREENS } from './scenes.ts';

const WIDTH = 120;

/** Stands in for a canvas, and notes where each label is written. */
function notingPen() {
  const labels = [];
  const pen = {
    measureText: () => ({ width: WIDTH }),
    fillText: (_text, left, baseline) => labels.push({ left, baseline }),
    createLinearGradient: () => ({ addColorStop() {} }),
  };
  return { labels, ctx: new Proxy(pen, { get: (own, name) => own[name] ?? (() => {}) }) };
}

test('the labels of pads that are seen from far off have a line each', () => {
  const { screen, clear } = SCREENS[0];
  const { scene, lander } = begin('apollo16-4');
  const frame = frameOf({ ...lander, altitude: 600, height: lander.height + 600 });
  const view = follow(null, scene, frame, screen, clear);
  const { ctx, labels } = notingPen();
  const options = { labels: { land: 'Land', fuel: 'Fuel' } };
  drawSurface(ctx, { scene, frame, view, options, covers: [] });
  const lines = labels.map(({ baseline }) => baseline).toSorted((a, b) => a - b);
  expect(lines).toHaveLength(3);
  expect(Math.min(lines[1] - lines[0], lines[2] - lines[1])).toBeGreaterThanOrEqual(18);
});

test.each(SCREENS)('a pin’s label is whole or left out, on $screen', ({ screen, clear }) => {
  const { scene, lander } = begin('classic');
  const view = follow(null, scene, frameOf(lander), screen, clear);
  const { ctx, labels } = notingPen();
  for (let across = -1; across <= 1; across += 0.02) {
    for (let up = -1; up <= 1; up += 0.02) {
      const x = view.x + (across * screen.width) / view.scale;
      const height = view.height + (up * screen.height) / view.scale;
      drawPin(ctx, { scene, view, covers: [] }, { x, height, text: 'Low point', length: -26 });
    }
  }
  const isCut = ({ left, baseline }) =>
    left < 0 || left + WIDTH > screen.width || baseline < 11 || baseline > screen.height;
  expect(labels.length).toBeGreaterThan(1000);
  expect(labels.filter(isCut)).toEqual([]);
});

test('a pad that is half off the screen leaves its name to the arrow', () => {
  const { screen, clear } = SCREENS[0];
  const { scene, lander } = begin('apollo12-5');
  const frame = frameOf(lander);
  const view = follow(null, scene, frame, screen, clear);
  const [{ x, low }] = destinationsOf(scene, frame);
  function labelsWithMiddleAt(pixel) {
    const { ctx, labels } = notingPen();
    const anchor = { x: 300, y: 400 };
    const moved = { ...view, anchor, x: x + (anchor.x - pixel) / view.scale, height: low };
    const options = { labels: { load: 'Load' } };
    drawSurface(ctx, { scene, frame, view: moved, options, covers: [] });
    return labels.length;
  }
  expect([labelsWithMiddleAt(5), labelsWithMiddleAt(-5)]).toEqual([1, 0]);
});

test('a label does not fit under an instrument', () => {
  const state = { view: SCREENS[0], covers: [{ left: 0, top: 0, right: 300, bottom: 60 }] };
  expect([65, 75].map((y) => fitsAt(state, { x: 150, y }, 40))).toEqual([false, true]);
});
