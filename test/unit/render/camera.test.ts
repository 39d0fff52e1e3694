import { describe, expect, test } from 'vitest';
import { follow } from '../../../src/render/camera.ts';
import type { Box } from '../../../src/render/scene.ts';
import { project, type View } from '../../../src/render/view.ts';
import { type Point } from '../../../src/sim/pose.ts';
import { LUNAR_MODULE } from '../../../src/sim/vehicle.ts';
import { begin, film, frameOf, SCREENS } from './scenes.ts';

const isIn = (box: Box, { x, y }: Point) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

const FLIGHTS = {
  'a Classic landing': film('classic'),
  'a free fall': film('classic', 'idle'),
  'a flight over a ridge': film('apollo14-1'),
  'the descent from orbit': film('eagle-orbit'),
};

describe.each(SCREENS)('at $screen.width × $screen.height', ({ screen, clear }) => {
  describe.each(Object.entries(FLIGHTS))('all through %s', (_, { scene, frames }) => {
    let before: View | null = null;
    const shots = frames.map((frame) => ({
      ...frame.lander,
      view: (before = follow(before, scene, frame, screen, clear)),
    }));

    test('the lander and the ground under it are in the clear area', () => {
      const lost = shots.find(({ view, height, altitude }) =>
        [height + LUNAR_MODULE.reach, height - altitude].some(
          (y) => !isIn(clear, project(view, view.x, y)),
        ),
      );
      expect(lost).toBeUndefined();
    });

    test('the lander is at least 48 pixels wide in the last 15 m', () => {
      const scales = shots.filter(({ altitude }) => altitude <= 15).map(({ view }) => view.scale);
      expect(scales).not.toEqual([]);
      expect(Math.min(...scales) * LUNAR_MODULE.span).toBeGreaterThanOrEqual(48);
    });

    test('the zoom never cuts, outside time warp', () => {
      const cut = shots.slice(1).find(({ view, tick }, index) => {
        const last = shots[index]!;
        return tick - last.tick <= 3 && Math.abs(Math.log(view.scale / last.view.scale)) > 0.12;
      });
      expect(cut).toBeUndefined();
    });
  });

  test('Classic opens with a whole pad in the clear area', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const { scene, lander } = begin('classic', seed);
      const view = follow(null, scene, frameOf(lander), screen, clear);
      const shown = scene.terrain.pads.filter(({ x, width, height }) =>
        [-1, 1].every((side) => isIn(clear, project(view, x + (side * width) / 2, height))),
      );
      expect(shown, `seed ${seed}`).not.toEqual([]);
    }
  });

  test('the parking orbit shows the whole Moon', () => {
    const { scene, lander } = begin('eagle-orbit');
    const view = follow(null, scene, frameOf(lander), screen, clear);
    for (const quarter of [0, 1, 2, 3]) {
      const limb = project(view, view.x + (quarter * scene.terrain.width) / 4, 0);
      expect(isIn(clear, limb)).toBe(true);
    }
  });
});

const { screen, clear } = SCREENS[1]!;

test('the camera runs on where x wraps', () => {
  const { scene, lander } = begin('classic');
  const { width } = scene.terrain;
  const before = follow(null, scene, frameOf({ ...lander, x: width - 1 }), screen, clear);
  expect(follow(before, scene, frameOf({ ...lander, x: 1 }, 0.02), screen, clear).x).toBe(
    width + 1,
  );
});

test('it eases to a new clear area, and holds still while no time passes', () => {
  const { scene, lander } = begin('classic');
  const half = { ...clear, right: 650 };
  const start = follow(null, scene, frameOf(lander), screen, clear);
  const end = follow(null, scene, frameOf(lander), screen, half);
  const progressAfter = (seconds: number) => {
    const { anchor } = follow(start, scene, frameOf(lander, seconds), screen, half);
    return Math.abs((anchor.x - start.anchor.x) / (end.anchor.x - start.anchor.x));
  };
  expect(progressAfter(0)).toBe(0);
  expect(progressAfter(0.02)).toBeLessThan(0.1);
  expect(progressAfter(3)).toBeCloseTo(1);
});

test('it gets the lander out from under a new panel within a quarter of a second', () => {
  const { scene, lander } = begin('apollo11-1');
  const rest = { ...clear, left: 600 };
  let view = follow(null, scene, frameOf(lander), screen, clear);
  expect(isIn(rest, view.anchor)).toBe(false);
  for (let frame = 0; frame < 15; frame++)
    view = follow(view, scene, frameOf(lander, 1 / 60), screen, rest);
  expect(isIn(rest, view.anchor)).toBe(true);
});
