import { expect, test } from 'vitest';
import { follow } from '../../../src/render/camera.ts';
import { pointersOf } from '../../../src/render/overlays/pointers.ts';
import type { RenderState } from '../../../src/render/state.ts';
import { begin, frameOf, SCREENS } from './scenes.ts';

const { screen, clear } = SCREENS[2]!;
const options = {
  labels: { site: 'Site', aim: 'Aim' },
  language: 'en',
  units: 'metres',
};

/** From just above the ground, some metres to the right of the mission's target. */
function pointersAt(id: string, offset: number, aimOffset?: number, covers = []) {
  const { scene, lander } = begin(id);
  const x = scene.targetX + offset;
  const low = { ...lander, x, vx: 0, altitude: 5, height: scene.terrain.heightAt(x) + 5 };
  const frame = { ...frameOf(low), aimX: aimOffset && scene.targetX + aimOffset };
  return pointersOf({
    scene,
    frame,
    options,
    covers,
    view: follow(null, scene, frame, screen, clear),
  } as RenderState);
}

test('only a pad that is out of sight has an arrow', () => {
  expect(pointersAt('classic', 0).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^×3 \d+\u00a0m$/),
  ]);
});

test('two arrows have a line each, in the clear area', () => {
  const [first, second] = pointersAt('classic', 250);
  expect(first).toMatchObject({ side: -1, x: clear.left, text: '×1 250\u00a0m' });
  expect(first!.y - second!.y).toBeGreaterThanOrEqual(20);
  expect(second!.y).toBeGreaterThan(clear.top);
  expect(first!.y).toBeLessThan(clear.bottom);
});

test('arrows keep a line each in a low clear area', () => {
  const low = { ...clear, bottom: clear.top + 70 };
  const { scene, lander } = begin('apollo16-4');
  const frame = frameOf({ ...lander, x: 100 });
  const view = follow(null, scene, frame, screen, low);
  const pointers = pointersOf({ scene, frame, options, covers: [], view } as RenderState);
  expect(pointers.map(({ y }) => Math.round(y - low.top))).toEqual([66, 44, 22, 0]);
});

test('an arrow points the short way round the world', () => {
  expect(pointersAt('classic', 600)[0]).toMatchObject({
    side: 1,
    x: clear.right,
    text: '×1 200\u00a0m',
  });
});

test('with no pads it points to the site, or to an aim point that has been moved', () => {
  expect(pointersAt('eagle-pdi', -900)[0]?.text).toBe('Site 900\u00a0m');
  expect(pointersAt('eagle-pdi', -900, 300)[0]?.text).toBe('Aim 1,200\u00a0m');
});

test('a lone pad goes by its distance alone', () => {
  expect(pointersAt('apollo11-1', 200)[0]?.text).toBe('200\u00a0m');
});

test('a pad that a control covers has an arrow, unless the lander is over it', () => {
  const everywhere = [{ left: 0, top: 0, right: screen.width, bottom: screen.height }];
  expect(pointersAt('apollo11-1', 20)).toEqual([]);
  expect(pointersAt('apollo11-1', 20, undefined, everywhere)).toHaveLength(1);
  expect(pointersAt('apollo11-1', 2, undefined, everywhere)).toEqual([]);
});

test('an arrow points sideways to a place off the side, and down to one that is hidden below', () => {
  const everywhere = [{ left: 0, top: 0, right: screen.width, bottom: screen.height }];
  expect(pointersAt('apollo11-1', 200)[0].angle).toBe(Math.PI);
  expect(pointersAt('apollo11-1', -200)[0].angle).toBe(0);
  expect(Math.sin(pointersAt('apollo11-1', 20, undefined, everywhere)[0].angle)).toBeGreaterThan(
    0.1,
  );
});
